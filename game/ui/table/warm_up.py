"""This module lists the pictures that a table caches in spare time, so that motion is smooth."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from game.engine.cards import DECK
from game.engine.state import Action
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.cards import card_image
from game.ui.pieces.chips import prepare_chip
from game.ui.pieces.portraits import Mood
from game.ui.pieces.sparkles import small_sunburst, sunburst, throw_gold_leaf
from game.ui.pieces.total_coins import CoinMetal, coin_image
from game.ui.table.controls.move_buttons import hand_signal
from game.ui.table.panels.coach_speech import draw_coach_at_the_table
from game.ui.table.round.shoe_and_tray import draw_shoe_and_discards
from game.ui.table.round.totals import SWOLLEN_WIDTHS
from game.ui.table.scenery.dealer import draw_arms_at_work, draw_dealer
from game.ui.table.scenery.dealer_poses import DealerPose, Face, every_arm
from game.ui.table.scenery.lights import draw_searchlights

_AT_ANY_TABLE: list[Callable[[Canvas], object]] = [
    *(partial(hand_signal, action=action) for action in list(Action)[:5]),
    *(partial(prepare_chip, chip=chip) for chip in ("5", "25", "100", "500", "1", "change")),
    *(partial(card_image, card=card) for card in (None, *DECK)),
    *(partial(coin_image, standing=standing) for standing in get_args(CoinMetal)),
    *(partial(coin_image, standing="won", width=width) for width in SWOLLEN_WIDTHS),
    sunburst,
    small_sunburst,
    draw_searchlights,
    partial(draw_shoe_and_discards, decks=1, left=1, to_cut=0, gone=0.1),
    *(partial(draw_coach_at_the_table, mood=mood) for mood in get_args(Mood)),
    *(
        partial(throw_gold_leaf, centre=(0, 0), progress=thirtieths / 30)
        for thirtieths in range(6, 14)
    ),
]


def first_needed(dealer: str) -> list[Callable[[Canvas], object]]:
    """Return drawings that fill the caches, with those that a first deal needs first."""
    working = [
        *(DealerPose("watching", right=arm) for arm in every_arm()),
        *(DealerPose("watching", left=arm) for arm in every_arm()),
    ]
    return [
        *(
            partial(draw, dealer=dealer, pose=pose)
            for pose in working
            for draw in (draw_dealer, draw_arms_at_work)
        ),
        *_AT_ANY_TABLE,
        *(partial(draw_dealer, dealer=dealer, pose=DealerPose(face)) for face in get_args(Face)),
    ]
