"""This module draws a table in miniature, with its rules, for the list of tables and the editor."""

from pygame import BLEND_RGB_MULT, FRect, Surface

from game import language
from game.engine.cards import Card, parse_cards
from game.engine.rules import Rules
from game.language import tr
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.lettering import draw_metal, sign_type
from game.ui.pieces.cards import Pose, draw_resting, draw_small
from game.ui.pieces.chips import draw_column
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.table import layout
from game.ui.table.round.shoe_and_tray import draw_chip_tray, draw_shoe_and_discards
from game.ui.table.scenery.backdrop import draw_backdrop
from game.ui.table.scenery.dealer import dealer_at, draw_dealer
from game.ui.table.scenery.dealer_poses import DealerPose
from game.ui.table.scenery.felt_print import draw_along_an_arc
from game.ui.toolkit.panels import draw_board
from game.ui.wording import rules_text

_LOZENGE = f'<path d="M3 0L6 4L3 8L0 4Z" fill="{theme.BRASS}"/>'
_LINE = 17
_WIDTH_SHOWN = 1030  # of the page, from rail to rail


def draw_preview(
    canvas: Canvas, box: FRect, colour: str, title: str, rules: Rules, status: str
) -> None:
    felt = draw_felt_panel(canvas, box, colour).inflate(-28, -16)
    draw_metal(canvas, title, (felt.centerx, felt.top + 22), 28, room=felt.w)
    stakes = rules_text.limits(rules) if rules.betting else tr("No stakes")
    stakes = "  ·  ".join(filter(None, (stakes, status)))
    canvas.text(
        stakes, (felt.centerx, felt.top + 52), theme.BOLD, theme.LETTERING, "centre", felt.w
    )
    words = rules_text.in_words(rules)
    height = canvas.height_of(words, theme.BODY, felt.w)
    canvas.paragraph(
        words, felt.move_to(top=felt.bottom - height - 4), theme.BODY, theme.IVORY, "centre"
    )
    room = FRect(felt.left, felt.top + 66, felt.w, felt.h - height - 76)
    if (tall := min(150, 4 * round(room.h * 0.21))) >= 56:
        for lean, card in zip((-1, 1), parse_cards("AS KH"), strict=True):
            draw_small(
                canvas, card, Pose(room.centerx + 0.24 * tall * lean, room.centery, tall, -9 * lean)
            )
        for side, chip in ((-1, "25"), (1, "100")) if rules.betting else ():
            draw_column(
                canvas,
                [chip] * 5,
                (room.centerx + side * (0.62 * tall + 32), room.centery + 0.25 * tall),
            )


def draw_rules_on_felt(canvas: Canvas, box: FRect, colour: str, rules: Rules) -> None:
    """Draw the real table in miniature, over its rules in words."""
    table = FRect(box.topleft, (box.w, round(0.5 * box.w)))
    place, shrunk = canvas.pixels(table), table.w / _WIDTH_SHOWN

    def make() -> Surface:
        small = Canvas(Surface((place.w, round(place.w * theme.PAGE[1] / _WIDTH_SHOWN)), 0, 32))
        small.inks = canvas.inks
        _lay_a_table(small, colour, rules)
        image = images.rounded(place.size, canvas.px(8), theme.WHITE)
        image.blit(small.surface, (0, 0), special_flags=BLEND_RGB_MULT)
        return image

    shown = (rules.decks, rules.penetration, rules.betting)  # no other rule changes the picture
    key = ("little table", place.size, colour, shown, canvas.inks, language.current())
    canvas.put(canvas.cached(key, make), place.topleft)
    canvas.outline(table, theme.OUTLINE, 1, 8)
    headline, lowest = rules_text.headline(rules), (box.centerx, box.top + 302 * shrunk)
    kind = sign_type(headline, 15)
    draw_along_an_arc(canvas, headline.upper(), kind, lowest, 1, 0.41 * box.w, 350)
    _draw_placard(canvas, FRect(box.left, table.bottom + 8, box.w, box.h - table.h - 8), rules)


def _draw_placard(canvas: Canvas, box: FRect, rules: Rules) -> None:
    """Draw the rules as a list in one column or two, or as a paragraph if they do not fit."""
    draw_board(canvas, box)
    words, room, clauses = (
        rules_text.in_words(rules),
        box.inflate(-24, -16),
        rules_text.every_rule(rules),
    )

    def widest(kind: theme.Type) -> float:
        return max(canvas.width_of(clause, kind) for clause in clauses) + 12

    columns = 2 if widest(theme.SMALL_BOLD) <= room.w / 2 and len(clauses) > 4 else 1
    lines = -(-len(clauses) // columns)
    if widest(theme.SMALL_BOLD) > room.w / columns or _LINE * lines > room.h:
        canvas.paragraph_in_the_middle(words, room, theme.SMALL_BOLD, theme.IVORY, "centre")
        return
    pitch = min(27, room.h / lines)
    is_roomy = pitch > 20 and widest(theme.BOLD) <= room.w / columns
    kind = theme.BOLD if is_roomy else theme.SMALL_BOLD
    left = room.left + (room.w / columns - widest(kind)) / 2
    with canvas.heard_as(words, box.center):
        for number, clause in enumerate(clauses):
            x = left + room.w / 2 * (number // lines)
            y = room.centery + pitch * (number % lines - (lines - 1) / 2)
            canvas.svg(_LOZENGE, FRect(x, y - 4, 6, 8))
            canvas.text(clause, (x + 11, y), kind)


def _lay_a_table(canvas: Canvas, colour: str, rules: Rules) -> None:
    draw_backdrop(canvas, colour, bar=False)
    draw_shoe_and_discards(canvas, rules.decks, 1, rules.penetration / 100, 0)
    if rules.betting:
        draw_chip_tray(canvas)
    draw_dealer(canvas, dealer_at(colour), DealerPose())
    x, y = layout.at(canvas.page, 0, 420)
    for lean, card, dealers in zip((-1, 1), parse_cards("AS KH"), (Card("9D"), None), strict=True):
        draw_resting(canvas, card, Pose(x + 36 * lean, y - 26, 130, -9 * lean, 1))
        draw_resting(
            canvas, dealers, layout.laid_flat(canvas.page, Pose(x + 40 * lean, y - 197, 100))
        )
    for side, chip in ((-1, "25"), (1, "100")) if rules.betting else ():
        draw_column(canvas, [chip] * 5, (x + 150 * side, y - 10), 64)


def draw_felt_swatch(canvas: Canvas, box: FRect, colour: str) -> None:
    """Draw a small half-moon table, seen from above."""
    wide, tall = box.w - 2, box.h - 2
    canvas.svg(
        f'<path d="M2 2H{wide}A{wide / 2 - 1} {tall - 2} 0 0 1 2 2Z" fill="{theme.felt(colour).lit}" '
        f'stroke="{theme.OUTLINE}" stroke-width="2" stroke-linejoin="round"/>'
        f'<path d="M{box.w / 2 - 8} 8h7v10h-7ZM{box.w / 2 + 1} 8h7v10h-7Z" fill="{theme.IVORY}"/>',
        box,
    )
