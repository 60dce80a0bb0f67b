"""This module draws the record's page of results: what was won, and why."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from pygame import FRect

from game.engine.cards import parse_cards
from game.language import number, tr, trc
from game.storage.history.records import Record, Totals
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.cards import Pose, draw_small
from game.ui.pieces.chips import draw_column
from game.ui.pieces.colours import SIGN_COLOURS
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.plot import Line, draw_plot, round_ticks
from game.ui.wording import numbers

_FEWEST_FOR_LUCK = 20  # rounds
_TALLY_CHIPS = ("tally-win", "tally-push", "tally-loss")
_MISTAKES_INK = "#f5a35c"
_LUCK_INK = "#c9a8ff"
_SIDE_BETS_INK = "#ff9ecb"


class _Tile(NamedTuple):
    name: str
    figure: str
    colour: str = theme.IVORY
    chips: tuple[str, ...] = ()  # its picture; with none, a blackjack
    share: float = 1.2  # of the row's width


def sign_as_shown(value: float) -> int:
    """Return the sign of a value as it is shown, to one decimal place."""
    return numbers.sign_of(value) if abs(value) >= 0.05 else 0


def parts_of(record: Record) -> dict[str, float]:
    """Return the gain in named parts, rounded so that they add up to it as shown."""
    return _parts_besides_luck(record) | {tr("Luck"): _luck(record)}


def _parts_besides_luck(record: Record) -> dict[str, float]:
    totals = record.totals
    parts = {
        tr("The table's edge"): round(totals.edge, 1),
        tr("Your mistakes"): round(totals.mistakes, 1),
    }
    if totals.bets:  # only a counter's bets are judged
        parts[tr("Your betting")] = round(totals.betting, 1)
    if totals.side_staked:
        parts[tr("Side bets")] = totals.side_gain
    return parts


def _luck(record: Record) -> float:
    return float(record.totals.gain) - sum(_parts_besides_luck(record).values())


def luck_in_words(record: Record) -> str:
    """Say how rare the player's luck is, unless the rounds are too few to fit a bell curve."""
    totals = record.totals
    luck = _luck(record)
    if totals.rounds < _FEWEST_FOR_LUCK or not totals.squares:
        return ""
    share = NormalDist().cdf(-abs(luck) / sqrt(totals.squares))
    if share > 0.4:
        return tr("Your luck has been about even")
    one_in = number(float(f"{1 / share:.2g}"), ",.0f") if share > 1e-6 else tr("a million or more")
    if luck > 0:
        return tr("1 player in {players} runs this well", players=one_in)
    return tr("1 player in {players} runs this badly", players=one_in)


def side_bets_in_words(totals: Totals) -> str:
    return tr(
        "You have staked {staked} on side bets. On average that comes to {expected}; "
        "you got {gain}.",
        staked=numbers.chips(totals.side_staked),
        expected=numbers.signed(totals.side_expected, 1),
        gain=numbers.signed(totals.side_gain),
    )


def draw_results(canvas: Canvas, box: FRect, record: Record, betting: bool) -> None:
    graph = FRect(box.topleft, (box.w, box.h - 112))
    _draw_graph(canvas, graph, record, betting)
    below = FRect(box.left, graph.bottom + theme.GAP, box.w, 104)
    _draw_counts(canvas, draw_section(canvas, below), record, betting)


def _draw_graph(canvas: Canvas, graph: FRect, record: Record, betting: bool) -> None:
    totals = record.totals
    points = record.points
    inside = draw_section(
        canvas,
        graph,
        tr("Chips won or lost, and why") if betting else tr("Wins less losses, and why"),
    )
    lines = [
        Line(trc("graph", "Edge"), theme.COOL, [(p.hands, p.edge) for p in points], dashes="9 5"),
        Line(tr("Mistakes"), _MISTAKES_INK, [(p.hands, p.mistakes) for p in points], 2, "2 3"),
        Line(
            tr("Luck"),
            _LUCK_INK,
            [(p.hands, p.gain - p.edge - p.mistakes - p.betting - p.side_bets) for p in points],
            1.1,
        ),
        Line(tr("In all"), theme.IVORY, [(p.hands, p.gain) for p in points], 2.8),
    ]
    if totals.bets:
        lines.insert(
            2,
            Line(
                trc("graph", "Betting"),
                theme.GOOD,
                [(p.hands, p.betting) for p in points],
                2,
                "7 3 2 3",
            ),
        )
    if totals.side_staked:
        side_bets = [(p.hands, p.side_bets) for p in points]
        lines.insert(-2, Line(trc("graph", "Side bets"), _SIDE_BETS_INK, side_bets, 2, "1 4"))
        cost = FRect(inside.left, graph.bottom - 30, inside.w, 20)
        canvas.text(
            side_bets_in_words(totals), cost.midleft, theme.SMALL, _SIDE_BETS_INK, room=cost.w
        )
        inside.h -= 20
    canvas.text(
        luck_in_words(record), (inside.right, graph.top + 22), theme.BOLD, _LUCK_INK, "right"
    )
    values = [y for line in lines for _, y in line.points]
    plot = FRect(inside.topleft, (inside.w - 176, inside.h))
    draw_plot(
        canvas,
        plot,
        lines,
        round_ticks(min(values), max(values)),
        lambda tick: numbers.signed(tick, 0),
        totals.hands,
    )
    _draw_legend(canvas, inside, record, lines)


def _draw_legend(canvas: Canvas, inside: FRect, record: Record, lines: list[Line]) -> None:
    legend = parts_of(record) | {tr("In all"): float(record.totals.gain)}
    pitch = {4: 60, 5: 50, 6: 43}[len(lines)]
    for place, ((name, value), line) in enumerate(zip(legend.items(), lines, strict=True)):
        x, y = inside.right - 160, inside.top + 8 + pitch * place + (8 if line is lines[-1] else 0)
        canvas.svg(f'<path d="M0 3H26" {line.pen}/>', FRect(x, y - 3, 26, 6))
        canvas.text(name, (x + 34, y), theme.SMALL, theme.MUTED)
        ink = SIGN_COLOURS[sign_as_shown(value)]
        canvas.text(
            numbers.signed(value, 1),
            (x + 34, y + 22),
            theme.TITLE if line is lines[-1] else theme.FIGURE,
            ink,
            room=126,
        )
    canvas.fill(
        FRect(inside.right - 160, inside.top + pitch * (len(lines) - 1) - 2, 160, 1), theme.RULE
    )


def _draw_counts(canvas: Canvas, box: FRect, record: Record, betting: bool) -> None:
    totals = record.totals
    x = box.left
    counts = {
        trc("tally", "Wins"): (totals.wins, theme.GOOD),
        trc("tally", "Pushes"): (totals.pushes, theme.MUTED),
        trc("tally", "Dealer wins"): (totals.losses, theme.BAD),
    }
    for count, colour in counts.values():
        width = box.w * count / totals.hands
        if count:
            canvas.panel(FRect(x, box.top + 8, max(2, width - 2), 12), colour, radius=3)
        x += width
    tiles = [
        _Tile(name, number(count), colour, (chip,) * 3)
        for (name, (count, colour)), chip in zip(counts.items(), _TALLY_CHIPS, strict=True)
    ]
    tiles.append(_Tile(tr("Blackjacks"), number(totals.naturals)))
    if betting:
        several = len(record.cash_outs) > 1
        cash_outs = " · ".join(map(numbers.chips, record.cash_outs)) or tr("None yet")
        tiles += [
            _Tile(
                tr("Highest chips"),
                numbers.chips(totals.highest_chips),
                chips=("500",) * 5,
                share=1.4,
            ),
            _Tile(
                tr("Best cash-outs") if several else tr("Best cash-out"),
                cash_outs,
                chips=("100",) * 5,
                share=2.3 if several else 1.4,
            ),
        ]
    x = box.left
    unit = box.w / sum(tile.share for tile in tiles)
    for tile in tiles:
        if tile.chips:
            draw_column(canvas, tile.chips, (x + 17, box.top + 62), 32)
        else:
            for place, card in enumerate(parse_cards("AS KH")):
                draw_small(
                    canvas, card, Pose(x + 11 + 11 * place, box.top + 55, 34, 8 - 16 * place)
                )
        canvas.text(tile.name, (x + 41, box.top + 42), theme.SMALL, theme.MUTED)
        room = unit * tile.share - 45
        canvas.text(tile.figure, (x + 41, box.top + 65), theme.FIGURE, tile.colour, room=room)
        x += unit * tile.share
