"""A corner of a table that shows its rules, as they will be printed and dealt."""

from decimal import Decimal

from pygame import FRect

from game.engine.cards import parse_cards
from game.engine.rules import Rules
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.table_view.cards import draw_row
from game.ui.table_view.chips import draw_bank
from game.ui.table_view.felt import draw_along_arc, draw_felt_panel
from game.ui.table_view.shoe import draw_placard, draw_shoe
from game.ui.toolkit import rows
from game.ui.wording import rules_text


def draw_preview(canvas: Canvas, box: FRect, colour: str, rules: Rules) -> FRect:
    """Gives a box that is left free at its foot."""
    felt = draw_felt_panel(canvas, box, colour)
    words, things, free = rows.column([104, 146, 62], felt.left + 12, felt.top + 12, felt.w - 24, 5)
    draw_along_arc(
        canvas,
        rules_text.headline(rules).upper(),
        theme.HEADING,
        (words.centerx, words.top + 20),
        1,
        words.w,
    )
    clauses = [rules_text.decks(rules), *rules_text.felt_rules(rules)]
    if len(clauses) > 4:
        canvas.paragraph(
            ". ".join(clauses), words.move(0, 32), theme.FELT_SMALL, theme.LETTERING, "centre"
        )
    else:
        for clause, line in zip(
            clauses,
            rows.column([17] * len(clauses), words.left, words.top + 36, words.w, 0),
            strict=True,
        ):
            canvas.text(clause, line.center, theme.FELT_SMALL, theme.LETTERING, "centre", line.w)
    chips, cards, shoe = rows.side_by_side(things, 3, 0)
    full = 0.2 + 0.1 * rules.decks
    draw_shoe(
        canvas, (shoe.centerx - 2, shoe.centery - 8), full, full * rules.penetration / 100, 0.74
    )
    draw_row(
        canvas, parse_cards("AS KH"), (cards.centerx - 4, cards.centery - 12), 88, cards.w - 10
    )
    if rules.betting:
        draw_bank(canvas, Decimal(rules.starting_chips), (chips.centerx, chips.centery + 4), 32)
        draw_placard(canvas, rules, (things.centerx, things.bottom - 22))
    return free
