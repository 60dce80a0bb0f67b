"""This module draws the whole table, and is the only one that knows the order of its parts."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.engine.moves import Event
from game.engine.rules import Rules
from game.ui.graphics.canvas import Canvas
from game.ui.table import layout
from game.ui.table.controls import bet_controls
from game.ui.table.controls.top_bar import Heading, draw_heading
from game.ui.table.panels.bankroll import draw_bankroll
from game.ui.table.round import hands, result, seats, shoe_and_tray, side_bets, stakes, totals
from game.ui.table.round.seats import Seats
from game.ui.table.round.shoe_and_tray import Marks
from game.ui.table.round.shuffle import draw_shuffle
from game.ui.table.round.side_bets import SideCircle
from game.ui.table.scenery import felt_print
from game.ui.table.scenery.backdrop import draw_backdrop
from game.ui.table.scenery.dealer import draw_arms_at_work, draw_dealer
from game.ui.table.scenery.dealer_poses import DealerPose, dealer_pose_at
from game.ui.table.scenery.lights import draw_footlights
from game.ui.table.timeline import Moment

_MOST_HANDS_BESIDE_THE_RULES = 2


class Shoe(Enum):
    """These are the ways in which a table can show its shoe and its trays."""

    HIDDEN = auto()
    AS_DEALT = auto()
    AS_IN_A_CASINO = auto()  # as dealt, with the discards seen from the side
    WITHOUT_CHIP_TRAY = auto()  # as dealt, for a drill
    FULL = auto()  # with no discard tray, where each hand has a shoe of its own
    UNUSED = auto()  # full, beside an empty discard tray


class TableScene(NamedTuple):
    """This describes a table: its look, and which of its optional parts are on show."""

    felt: str
    dealer: str  # empty if the dealer is out of sight
    heading: Heading
    shoe: Shoe = Shoe.HIDDEN
    rival: str = ""  # whose room the table stands in
    marks: Marks | None = None
    next_bet: Sequence[str] = ()  # the chips that wait in the circle for the next deal
    seats: Seats = Seats()
    side_circles: Sequence[SideCircle] = ()  # those on offer for the next deal
    printed_rules: Rules | None = None  # for the felt, where a drill's hands are dealt by others
    is_an_occasion: bool = False  # the lights are down
    shows_arc: bool = True
    shows_totals: bool = True
    shows_rules: bool = True
    shows_emblem: bool = True
    shows_empty_seats: bool = False
    shows_cards_left: bool = False
    shows_bankroll: bool = False
    shows_rack: bool = False


def draw_scene(
    canvas: Canvas,
    moment: Moment | None,
    scene: TableScene,
    draw_panels: Callable[[Canvas], None] = lambda canvas: None,
) -> None:
    """Draw a table at one moment of a round, or with no round at all.

    `draw_panels` adds a screen's own boards, which the cards, the chips and the dealer's arms pass over.
    """
    pose = dealer_pose_at(moment) if moment else DealerPose()
    darkness = 1 if scene.is_an_occasion else result.darkness(moment) if moment else 0
    draw_backdrop(canvas, scene.felt, scene.shows_arc, darkness=darkness, rival=scene.rival)
    draw_heading(canvas, scene.heading)
    if scene.marks:
        shoe_and_tray.draw_marks_on_the_rail(canvas, scene.marks)
    if moment:
        _draw_felt(canvas, moment, scene)
        _draw_shoe(canvas, moment, scene.shoe, in_the_dark=darkness == 1)
    if scene.dealer:
        draw_dealer(canvas, scene.dealer, pose)
    if moment:
        _draw_counters(canvas, moment, scene)
    draw_panels(canvas)
    if moment:
        _draw_round(canvas, moment, scene, pose)


def rules_are_in_sight(moment: Moment, scene: TableScene) -> bool:
    """Return whether the felt's printed rules show. They give way to a result, and to many hands."""
    view = moment.before
    has_room = len(view.hands) <= (0 if view.is_full else _MOST_HANDS_BESIDE_THE_RULES)
    return scene.shows_rules and has_room and not result.covers_the_rules(moment)


def _draw_felt(canvas: Canvas, moment: Moment, scene: TableScene) -> None:
    """Draw what is printed on the felt, and the light of a result, which lie under all else."""
    if rules_are_in_sight(moment, scene):
        felt_print.draw_rules(canvas, scene.printed_rules or moment.before.rules)
    if scene.shows_empty_seats and not moment.after.is_full:
        stakes.draw_empty_seats(canvas, moment)
    is_bare = len(moment.before.dealer) < 2 or moment.event is Event.SWEEP  # or it would peep out
    if scene.shows_emblem and is_bare:
        canvas.blit(canvas.sprite("emblem", 88), layout.dealers_cards(canvas.page), opacity=0.45)
    if scene.is_an_occasion:
        draw_footlights(canvas, 0.5, reach=1, chasing=False)
    result.draw_lights(canvas, moment)


def _draw_shoe(canvas: Canvas, moment: Moment, shoe: Shoe, in_the_dark: bool) -> None:
    decks = moment.before.rules.decks
    if shoe in (Shoe.AS_DEALT, Shoe.WITHOUT_CHIP_TRAY):
        shoe_and_tray.draw_as_dealt(canvas, moment, shoe is Shoe.AS_DEALT, in_the_dark)
    elif shoe is Shoe.AS_IN_A_CASINO:
        shoe_and_tray.draw_as_dealt(canvas, moment, True, in_the_dark, from_the_side=True)
    elif shoe is Shoe.FULL:
        shoe_and_tray.draw_full_shoe_and_chip_tray(canvas, decks, in_the_dark)
    elif shoe is Shoe.UNUSED:
        shoe_and_tray.draw_shoe_and_discards(canvas, decks, 1, 0, 0, in_the_dark)
        shoe_and_tray.draw_chip_tray(canvas)


def _draw_counters(canvas: Canvas, moment: Moment, scene: TableScene) -> None:
    if scene.shows_cards_left:
        shoe_and_tray.draw_cards_left(canvas, moment)
    if scene.shows_bankroll:
        draw_bankroll(canvas, moment)
    if scene.shows_rack:
        bet_controls.draw_rack(canvas, moment.after.rules)


def _draw_round(canvas: Canvas, moment: Moment, scene: TableScene, pose: DealerPose) -> None:
    result.draw_gold_leaf(canvas, moment)
    is_full = moment.after.is_full
    if is_full:
        seats.draw_seats(canvas, moment, scene.seats)
    else:
        stakes.draw_resting_chips(canvas, moment, scene.next_bet)
    side_bets.draw_circles(canvas, moment, scene.side_circles)
    cards = hands.cards_at(canvas.page, moment)
    hands.draw_cards(canvas, cards.on_the_felt)
    if moment.event is Event.SHUFFLE:
        draw_shuffle(canvas, moment.progress, brief=not moment.after.rules.penetration)
    if scene.shows_totals:
        totals.draw_totals(canvas, moment)
        if is_full:
            seats.draw_totals(canvas, moment)
    if cards.dealt:  # it flies over the totals
        hands.draw_dealt_card(canvas, cards.dealt, moment.progress)
    if scene.dealer:
        draw_arms_at_work(canvas, scene.dealer, pose)
    if is_full:
        seats.draw_moving_chips(canvas, moment)
    else:
        stakes.draw_moving_chips(canvas, moment, scene.next_bet)
    side_bets.draw_moving_chips(canvas, moment)
    result.draw_banner(canvas, moment)
