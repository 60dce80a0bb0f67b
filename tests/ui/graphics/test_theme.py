from game.ui.graphics import theme
from game.ui.pieces import colours
from tests.ui.checks import luminance


def test_text_contrast_is_at_least_4_5():
    felts = [felt.lit for felt in theme.FELTS.values()]
    pairs = [(ink, felt) for ink in (theme.IVORY, theme.LETTERING) for felt in felts]
    pairs += [
        (ink, theme.SHEET[0])
        for ink in (theme.MUTED, theme.BRASS, theme.GOOD, theme.BAD, theme.COOL)
    ]
    pairs += [
        (theme.FAINT, theme.BUTTON_DIMMED[0]),
        (theme.MUTED, theme.BUTTON[0]),
        (theme.IVORY, theme.BUTTON_HOVER[0]),
    ]
    pairs += [(theme.INK, fill) for fill in (*theme.PRIMARY_PRESSED, theme.BAD)]
    pairs += [("#ffffff", enamel[0]) for enamel in colours.MOVE_ENAMELS.values()]
    pairs += [
        (ink, theme.PAPER[1]) for ink in (theme.PAPER_MUTED, theme.PAPER_GOOD, theme.PAPER_BAD)
    ]
    for pair in pairs:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


def test_outlines_have_a_contrast_of_3():
    for ground in (
        theme.SHEET[0],
        theme.BUTTON[0],
        theme.WELL,
        theme.PANEL[0][:7],
        theme.QUIET[0][:7],
    ):
        assert (luminance(theme.OUTLINE) + 0.05) / (luminance(ground) + 0.05) >= 3, ground
