"""This module draws boards of figures: each move's value, the dealer's chances and the count."""

from collections.abc import Callable, Hashable, Mapping

from pygame import FRect

from game.coach.counting.systems import Count, System
from game.coach.decision import BUST, DEALERS_NATURAL
from game.coach.percent import percent
from game.engine.rules import Rules
from game.engine.state import Action
from game.engine.verbs import verb
from game.language import number, tr, trc
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.graphics.lettering import sign_type
from game.ui.table import layout
from game.ui.table.controls.console import GILT, draw_seam
from game.ui.table.controls.move_values import draw_move_value, move_values_of
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_board
from game.ui.wording import numbers
from game.ui.wording.play_text import MOVE_NAMES

_JADE = ("#17573a", "#5cc488", "#c8f5d6", "#5cc488", "#17573a")
_BRASS = ("#6f4e16", "#ecc566", "#fff3c0", "#b98a2e", "#6f4e16")
_CHIP = (24, 3)  # in a stack that stands for a chance
_FIGURE = theme.TITLE._replace(size=32)
_HEADING = 66  # its width, beside the stacks


def _board(canvas: Canvas, box: FRect, key: Hashable, draw: Callable[[FRect], object]) -> None:
    def whole() -> None:
        draw_board(canvas, box)
        draw(box.inflate(-24, -8))

    canvas.layer(key, box.inflate(18, 24), whole)


def _draw_heading(canvas: Canvas, heading: str, inside: FRect) -> None:
    at = inside.move(0, inside.h / 5.5).midtop
    canvas.text(heading, at, sign_type(heading, 16), theme.LETTERING, "centre", inside.w - 16)


def draw_values(
    canvas: Canvas, box: FRect, rules: Rules, values: Mapping[Action, float], stake: int
) -> None:
    """Draw each move's average gain on a board, with the best on gold."""
    heading = tr("Chips, on average") if rules.betting else tr("Wins, on average")
    worths = move_values_of(values, stake)

    def draw(inside: FRect) -> None:
        _draw_heading(canvas, heading, inside)
        places = rows.side_by_side(inside.inflate(10, 0), len(worths), 0)
        for (action, (figure, is_best)), place in zip(worths.items(), places, strict=True):
            window = FRect(0, 0, min(place.w, 66) - 4, 17).move_to(midbottom=place.midbottom)
            window.y -= inside.h / 4 - 12
            name = (place.centerx, window.top - 9)
            canvas.text(MOVE_NAMES[action], name, theme.SMALL_BOLD, align="centre")
            draw_move_value(canvas, window, figure, is_best, place.w)

    said = ", ".join(f"{verb(action)} {worth.figure}" for action, worth in worths.items())
    with canvas.heard_as(f"{heading}: {said}", box.center):
        _board(canvas, box, (heading, *worths.items()), draw)


def _chances(totals: Mapping[int, float]) -> dict[str, float]:
    """Return the chance of each of the dealer's endings by its label, with a bust last."""
    lowest = "17" if min(totals) >= 17 else "≤16"
    chances = {lowest: sum(chance for points, chance in totals.items() if points < 17)}
    chances |= {str(points): totals.get(points, 0.0) for points in range(17, BUST)}
    if DEALERS_NATURAL in totals:
        chances["BJ"] = totals[DEALERS_NATURAL]
    return chances | {trc("dealer's total", "Bust"): totals.get(BUST, 0.0)}


def _draw_stack(canvas: Canvas, box: FRect, count: int, metal: tuple[str, ...]) -> None:
    wide, thick = _CHIP
    chips = "".join(
        f'<rect y="{box.h - thick * (n + 1):.1f}" width="{wide}" height="{thick - 0.5}" '
        'rx="0.9" fill="url(#chip)"/>'
        for n in range(count)
    )
    canvas.svg(images.gradient("chip", metal, across=True) + chips, box)


def draw_dealer_totals(canvas: Canvas, box: FRect, totals: Mapping[int, float]) -> None:
    """Draw the chance of each of the dealer's totals, as a stack of chips."""
    chances = _chances(totals)

    def draw(inside: FRect) -> None:
        for down, words in (
            (-9, trc("first line of: Dealer ends on", "Dealer")),
            (9, trc("second line of: Dealer ends on", "ends on")),
        ):
            at = inside.move(_HEADING / 2 - 3, down).midleft
            canvas.text(words, at, sign_type(words, 16), theme.LETTERING, "centre", _HEADING)
        stacks = FRect(inside.left + _HEADING, inside.top, inside.w - _HEADING + 3, inside.h)
        draw_seam(canvas, stacks.left - 1, inside)
        places, tallest = rows.side_by_side(stacks, len(chances), 0), (inside.h - 36) // _CHIP[1]
        for (name, chance), place in zip(chances.items(), places, strict=True):
            ink, metal = (theme.GOOD, _JADE) if place is places[-1] else (theme.IVORY, _BRASS)
            count = max(round(tallest * chance / max(chances.values())), 1 if chance else 0)
            stack = FRect(0, 0, _CHIP[0], _CHIP[1] * tallest).move_to(
                center=place.move(0, 1).center
            )
            _draw_stack(canvas, stack, count, metal)
            canvas.text(name, stack.move(0, 9).midbottom, theme.SMALL_BOLD, ink, "centre")
            over = (stack.centerx, stack.bottom - _CHIP[1] * count - 7)
            canvas.text(percent(chance), over, theme.SMALL, ink, "centre")

    said = ", ".join(f"{name} {percent(chance)}" for name, chance in chances.items())
    with canvas.heard_as(tr("The dealer ends on: {chances}", chances=said), box.center):
        _board(canvas, box, tuple(totals.items()), draw)


@repeatable
def draw_count(canvas: Canvas, system: System, count: Count, in_full: bool = False) -> None:
    """Draw the count on the wall. `in_full` also rounds the true count, as a counter bets by it."""
    exact = numbers.signed(count.exact, 1)
    meters = [(tr("{system} count", system=system.title), numbers.count(count.running))]
    if system.pivot:
        meters += [(tr("Cards unseen"), str(count.unseen))]
    elif in_full:
        rounded = numbers.count(count.true)
        # Translators: This stands over the true count as it is rounded for betting.
        heading = tr("True {exact}, so", exact=exact)
        meters += [(tr("Cards unseen"), str(count.unseen)), (heading, rounded)]
    else:
        meters += [
            (tr("Decks unseen"), number(count.unseen / 52, ".1f")),
            (tr("True count"), exact),
        ]
    box = layout.wall_board(canvas.page, -1)
    _board(canvas, box, "count", lambda inside: None)  # apart, since every card changes a figure
    places = rows.side_by_side(box.inflate(-14, -8), len(meters), 0)
    for (name, figure), place in zip(meters, places, strict=True):
        canvas.text(name, place.move(0, -18).center, theme.FELT_SMALL, GILT, "centre", place.w)
        canvas.text(figure, place.move(0, 13).center, _FIGURE, theme.LETTERING, "centre")
        if place is not places[0]:
            draw_seam(canvas, place.left, place)


def draw_note(canvas: Canvas, heading: str, text: str, colour: str) -> None:
    def draw(inside: FRect) -> None:
        _draw_heading(canvas, heading, inside)
        words = FRect(inside.left, inside.top + 19, inside.w, inside.h - 20)
        is_short = len(canvas.wrap(text, theme.BODY, words.w)) <= 2
        kind = theme.BODY if is_short else theme.SMALL
        canvas.paragraph_in_the_middle(text, words, kind, colour, "centre")

    _board(canvas, layout.wall_board(canvas.page, -1), (heading, text), draw)
