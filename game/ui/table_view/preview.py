"""A table in little, with its rules as they will be printed."""

from math import tanh

from pygame import FRect

from game.engine.rules import Rules
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.table_view.small_table import SHAPE, draw_small_table
from game.ui.toolkit import rows
from game.ui.wording import rules_text


def draw_preview(canvas: Canvas, box: FRect, colour: str, rules: Rules) -> FRect:
    """Gives a box that is left free at its foot."""
    table, words, free = rows.column([box.h - 158, 76, 76], *box.topleft, box.w, 3)
    picture = FRect(0, 0, table.h / SHAPE, table.h).move_to(center=table.center).scale_by(1.08)
    canvas.glow(picture.inflate(-80, -110).move(0, 16), "#ffc970", 50, 0.4)
    draw_small_table(canvas, picture, colour)
    headline = rules_text.headline(rules).upper()
    canvas.text(headline, (words.centerx, words.top + 10), theme.HEADING, theme.LETTERING, "centre")
    clauses = [rules_text.decks(rules), *rules_text.felt_rules(rules)]
    if rules.betting:
        clauses.insert(0, rules_text.limits(rules))
    text = ". ".join(clauses) + "."
    kind = theme.BODY if len(canvas.wrap(text, theme.BODY, words.w)) <= 2 else theme.SMALL
    canvas.paragraph(text, words.move(0, 25), kind, theme.IVORY, "centre")
    return free


def draw_edge_gauge(canvas: Canvas, box: FRect, edge: float) -> None:
    """A fair game is in the middle. The scale is widest there, where real tables lie."""
    canvas.text("You", box.midleft, theme.SMALL, theme.MUTED)
    canvas.text("House", box.midright, theme.SMALL, theme.MUTED, "right")
    box = box.inflate(-88, 0)
    canvas.svg(
        images.gradient("edge", ("#3fbf7a", theme.BRASS, "#d6453d"), across=True)
        + f'<rect width="{box.w}" height="{box.h}" rx="{box.h / 2}" fill="url(#edge)"/>',
        box,
    )
    canvas.fill(FRect(box.centerx, box.top, 1, box.h), theme.INK)
    marker = FRect(0, 0, 5, 13).move_to(
        center=(box.centerx + box.w / 2 * tanh(edge / 0.05), box.centery)
    )
    canvas.panel(marker, theme.IVORY, theme.INK, 2)
