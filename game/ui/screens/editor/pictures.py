"""This module draws each rule as it would look on the felt."""

from decimal import Decimal
from typing import NamedTuple

from pygame import FRect

from game.engine.cards import Card
from game.engine.rules import Rules
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.cards import CARD_SHAPE, Pose, draw_small
from game.ui.pieces.chips import counted_out, draw_column
from game.ui.pieces.colours import CUT_CARD
from game.ui.table.controls.move_buttons import draw_move_badge

_BACK = "?"
_LOW_CARDS = ("2S", "3H", "2D", "4C", "AH", "3S", "2C")
_SHOE_WOOD = ("#74431f", "#2e180b")
_CARD_EDGE = "#8d8266"
_UNDEALT_SHADE = "#0e1312a0"
_CUT_CARD_RIM = "#fff3c8"


class Picture(NamedTuple):
    cards: str = ""
    stacks: tuple[list[str], ...] = ()
    move: str = ""


def _amount(chips: int) -> Picture:
    pile = counted_out(Decimal(chips), 6)
    return Picture(
        stacks=tuple([kind] * min(pile.count(kind), 6) for kind in dict.fromkeys(pile))[:3]
    )


def _payout(cards: str, odds: str) -> Picture:
    won, staked = map(int, odds.split(":"))
    return Picture(cards, (["25"] * round(4 * won / staked),))


def _pictures(rules: Rules) -> dict[str, Picture]:
    doubles = {"any": "AS 7H", "9-11": "5S 4H"}
    naturals = {"peek": "AS ?", "no_hole": "AS", "instant": "AS KH", "none": "AS KH"}
    return {
        "decks": Picture(" ".join(_BACK * rules.decks)),
        "hits_soft_17": Picture("AS 6H", move="hit" if rules.hits_soft_17 else "stand"),
        "naturals": Picture(
            naturals[rules.naturals], (["25"] * 3,) if rules.naturals == "instant" else ()
        ),
        "original_bets_only": Picture("AS QH", (["5"] * (2 if rules.original_bets_only else 4),)),
        "charlie": Picture(" ".join(_LOW_CARDS[: rules.charlie or 5])),
        "double": Picture(doubles.get(rules.double, "6S 5H"), move="double"),
        "double_after_split": Picture("8S 3H", move="double"),
        "max_hands": Picture(" ".join(f"8{suit}" for suit in "SHCD"[: max(2, rules.max_hands)])),
        "resplit_aces": Picture("AH AC", move="split"),
        "hit_split_aces": Picture("AD 5C", move="hit"),
        "insurance": Picture("AS ?", (["5"] * 2,)),
        "surrender": Picture("TS 6H", move="surrender"),
        "surrender_against_ace": Picture("AH ?", move="surrender"),
        "betting": Picture(stacks=(["5"] * 3, ["25"] * 6, ["100"] * 4)),
        "starting_chips": _amount(rules.starting_chips),
        "min_bet": _amount(rules.min_bet),
        "max_bet": _amount(rules.max_bet or rules.starting_chips),
        "blackjack_pays": _payout("AS KH", rules.blackjack_pays),
        "pairs_pays": Picture("8H 8D"),
        "poker_pays": Picture("7S 8S 9S"),
        "win_pays": _payout("TS QH", rules.win_pays),
        "soft_aces": Picture("AS AH"),
        "dealer_stands_on": Picture(f"TS {rules.dealer_stands_on - 10}H", move="stand"),
        "dealer_draws_once": Picture("9S 3H ?"),
        "both_bust_push": Picture("KS 7H 9C"),
        "upcard": Picture("9S ?" if rules.upcard == "first" else "? 9S"),
    }


def draw_picture(canvas: Canvas, box: FRect, name: str, rules: Rules) -> None:
    if name == "penetration":
        shoe = FRect(0, 0, box.w - 40, 40).move_to(center=box.center)
        draw_shoe_track(canvas, shoe, rules.penetration / 100)
        return
    cards, stacks, move = _pictures(rules)[name]
    names = cards.split()
    tall = min(box.h - 14, 0.54 * box.w)
    wide = tall * CARD_SHAPE
    token = min(34, 0.3 * box.w) if cards else min(46, 0.3 * box.w)
    beside = token * (len(stacks) + (1 if move else 0))
    step = min(0.42 * tall, (box.w - 14 - beside - wide) / max(len(names) - 1, 1))
    fan = wide + step * (len(names) - 1) + 3 if names else 0
    left = box.centerx - (fan + beside) / 2
    for place, card in enumerate(names):
        aside = place - (len(names) - 1) / 2
        lean = round(aside * min(12, 20 / len(names)))
        at = (left + wide / 2 + step * place, box.centery + abs(lean) / 5)
        draw_small(canvas, None if card == _BACK else Card(card), Pose(*at, tall, -lean))
    for place, stack in enumerate(stacks):
        draw_column(canvas, stack, (left + fan + token * (place + 0.5), box.centery + 12), token)
    if move:
        draw_move_badge(canvas, move, (left + fan + token / 2, box.centery + 8), token)


def draw_shoe_track(canvas: Canvas, box: FRect, share: float) -> None:
    """Draw a shoe from the side, with its cut card. The shaded cards behind it are never dealt."""
    cards = box.inflate(14, -8)
    canvas.panel(cards.inflate(6, 6), _SHOE_WOOD, theme.DARK_BRASS, 4)
    canvas.panel(cards, theme.PAPER, radius=1)
    edges = "".join(f"M{x} 0v{cards.h}" for x in range(2, int(cards.w), 3))
    canvas.svg(f'<path d="{edges}" stroke="{_CARD_EDGE}" stroke-width="0.7"/>', cards)
    cut = box.left + box.w * max(share, 0)
    canvas.fill(FRect(cut, cards.top, cards.right - cut, cards.h), _UNDEALT_SHADE)
    card = FRect(0, 0, 9, box.h + 6).move_to(center=(cut, box.centery))
    canvas.panel(card, CUT_CARD, _CUT_CARD_RIM, 2.5)
