"""This module says where everything lies on the felt, for both drawing and clicking."""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import copysign, cos, pi, sin

from pygame import FRect

from game.engine.side_bets import Kind
from game.engine.state import Outcome
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Page, Point
from game.ui.pieces.cards import CARD_HEIGHT, CARD_SHAPE, Pose
from game.ui.pieces.perspective import FORESHORTENED, slant_at, squashed
from game.ui.table import seat_layout

DEALER = -1  # stands in for a hand's number
INDEX_WIDTH = 0.26  # the share of a card's width that must show for its corner to be read
HALF_WIDTH = 474  # in the smallest window it runs off both sides, so that the cards stay large
# How far down the table each thing lies.
BACK_EDGE, FRONT_EDGE = 164, 486
BACK_RAIL = 20  # its width
_DEALERS_CARDS = 223
_BANNER = 293
_FOOT_OF_HAND = 404
_HANDS_TOTAL = 419
_BET = 449
_FOOT_OF_A_LONE_HAND = 417
_MESSAGE = 511
DEALERS_CARD_HEIGHT = 100  # they are further away
_TAPER = 0.12  # and so is the dealer's side
# When a lone hand wins, it comes nearer and the dealer's cards fall back.
_WINNERS_HEIGHT, _BEATEN_HEIGHT = 122, 90
_FOOT_OF_A_WINNER = 418
ROUNDNESS = 2.6  # 2 would be an ellipse, which has no room for four hands
SIDE_CIRCLE = (50, 36)
LONG_HAND = 6  # cards; its total goes under it, as a split hand's does
_HEIGHT_OF_A_SPLIT_HAND, _HEIGHT_IN_TWO_ROWS = 108, 100
_PROPPED_UP = 0.4  # how flat two rows of cards lie, so that each index can be read
_BOARD_ON_THE_WALL, _BOARD_ON_THE_FELT = 90, 70  # their heights
_CLEAR_OF_THE_SHOE = 113  # a very long hand of the dealer's spreads further to the left
_SKEWS = (-2, 1, -1, 2, 1, -2, 1.5, -1)

Place = tuple[int, int]  # a hand's number, and a card's place in it


def at(page: Page, right: float, down: float) -> Point:
    """Return the point so far right of the page's middle, and so far down from the table's top."""
    return page.width / 2 + right, page.frame.top + down


def laid_flat(page: Page, pose: Pose) -> Pose:
    """Return a pose in the felt's perspective: flat, unless it is propped up already."""
    flat = pose.lying or 1
    return pose._replace(lying=flat, slant=flat * slant_at(pose.x - page.width / 2))


def outline(page: Page, outwards: float = 0, corners: int = 72) -> list[Point]:
    """Return the curved edge of the felt, or a line beside it, from left to right."""
    wide, deep = HALF_WIDTH + outwards, FRONT_EDGE - BACK_EDGE + outwards
    x, y = at(page, 0, BACK_EDGE)
    return [(x + wide * across, y + deep * down) for across, down in curve(corners)]


@cache
def curve(corners: int, roundness: float = ROUNDNESS, taper: float = _TAPER) -> list[Point]:
    """Return the table's curve as points from -1 to 1 across, and from 0 to 1 down."""
    angles, power = (pi * (1 - n / corners) for n in range(corners + 1)), 2 / roundness
    plan = ((copysign(abs(cos(a)) ** power, cos(a)), abs(sin(a)) ** power) for a in angles)
    return [(across * (1 - taper * (1 - down) ** 2.4), down) for across, down in plan]


def prop_scale(page: Page) -> float:
    return round(min(0.92, 0.88 + (page.width - theme.PAGE[0]) / 900), 2)


def shoe(page: Page) -> Point:
    """Return the centre of the shoe, which is within the dealer's reach."""
    return at(page, 190, 213)


def shoe_mouth(page: Page) -> Pose:
    x, y = shoe(page)
    return Pose(x - 49 * prop_scale(page), y + 6, 66, -70, 1)


def release(page: Page) -> Pose:
    """Return where the dealer lets go of a card."""
    return Pose(*at(page, 50, 214), 88, -30, 1)


def cut_card(page: Page) -> Pose:
    """Return where the cut card lies once it is out."""
    x, y = shoe(page)
    return Pose(x + 112, y + 14, 62 * prop_scale(page), 106, 1)


def cut_in_the_shoe(page: Page) -> Pose:
    x, y = shoe(page)
    return Pose(x + 36 * prop_scale(page), y - 30 * prop_scale(page), 44, 108, 1)


def discards(page: Page) -> Point:
    return at(page, -256, 208)


def bay(page: Page, side: int) -> FRect:
    """Return the wall to one side of the dealer, which holds the bar's shelves or a rival's room."""
    return FRect(0, 0, 270, 109).move_to(midbottom=at(page, side * 347, BACK_EDGE - BACK_RAIL))


def rivals_seat(page: Page) -> Point:
    """Return where a rival sits, behind the table."""
    x, y = bay(page, -1).midbottom
    return max(x, 92), y


def placard(page: Page, side: int, width: float) -> FRect:
    """Return a sign's place on the back rail. A `side` of -1 is the left, and 1 the right."""
    centre = at(page, side * (390 - width / 2), BACK_EDGE - BACK_RAIL / 2 + 0.5)
    return FRect(0, 0, width, BACK_RAIL - 2).move_to(center=centre)


def chip_tray(page: Page) -> Point:
    return at(page, 0, BACK_EDGE - 2)


def dealers_cards(page: Page) -> Point:
    return at(page, 0, _DEALERS_CARDS)


def dealers_words(page: Page) -> FRect:
    """Return the place for a speech balloon beside the dealer's face."""
    return FRect(at(page, 62, 52), (340, 48))


def banner(page: Page) -> Point:
    return at(page, 0, _BANNER)


def result_band(page: Page, view: View) -> FRect:
    """Return the band for a result, between the two sides' cards or else over the chip tray."""
    dealers = _BEATEN_HEIGHT if view.lone_hand_has_won else DEALERS_CARD_HEIGHT
    x, top = at(page, 0, _DEALERS_CARDS + FORESHORTENED * (dealers - DEALERS_CARD_HEIGHT / 2) + 3)
    tops = [
        pose.box.top
        for (hand, _), pose in card_poses(page, view).items()
        if hand != DEALER and abs(pose.x - x) < 215
    ]
    foot = min(tops, default=top + 66) - 3
    if foot - top < 24:
        return FRect(0, 0, 780, 36).move_to(center=at(page, 0, BACK_EDGE - 9))
    return FRect(0, 0, 780, round(min(48, foot - top))).move_to(
        center=(x, round((top + min(foot, top + 60)) / 2))
    )


def middle(page: Page) -> Point:
    """Return the centre of a lone hand."""
    return at(page, 0, _FOOT_OF_A_LONE_HAND - FORESHORTENED * CARD_HEIGHT / 2)


def message_line(page: Page, on_the_felt: bool = False) -> FRect:
    """Return the line for a message, which is on the rail unless the felt is empty."""
    return FRect(0, 0, page.width - theme.MARGIN, 22).move_to(
        center=at(page, 0, _FOOT_OF_HAND + 8 if on_the_felt else _MESSAGE)
    )


def beside_the_stake(page: Page) -> FRect:
    """Return a line for a message to the right of the stake, over the buttons for moves."""
    left, foot = at(page, 66, 512)
    return FRect(left, foot - 27, min(page.width / 2 - 72, 450), 25)


def wall_board(page: Page, side: int) -> FRect:
    """Return a board's place on the wall. A `side` of -1 is the left, and 1 the right."""
    width = min(page.width / 2 - 92, 330)
    right = min(page.width / 2 - 6, 150 + width) - width / 2
    return FRect(0, 0, width, _BOARD_ON_THE_WALL).move_to(center=at(page, side * right, 92))


def beside_the_hand(page: Page, view: View, width: float) -> FRect:
    """Return a board's place to the right of the hand, or on the rail if the hand is long."""
    board = FRect(at(page, 106, 334), (width, _BOARD_ON_THE_FELT))
    cards = [pose.box.inflate(8, 0) for pose in card_poses(page, view).values()]
    return board.move(0, 114) if board.collidelist(cards) >= 0 else board


def hand_room(page: Page, hands: int) -> float:
    """Return the width that each of so many hands may take."""
    across = min(page.width - 56, 2 * HALF_WIDTH - 186)
    return min(across / max(hands, 1), 480 if hands == 1 else 330)


def _place_of_hand(page: Page, hand: int, hands: int, down: float) -> Point:
    """Return a point in line with one of several hands, which follow the curve of the rail."""
    right = (hand - (hands - 1) / 2) * hand_room(page, hands)
    depth = (1 - abs(right / HALF_WIDTH) ** ROUNDNESS) ** (1 / ROUNDNESS)
    return at(page, right, down - 0.36 * (FRONT_EDGE - BACK_EDGE) * (1 - depth))


def hand_centre(page: Page, hand: int, hands: int) -> Point:
    return _place_of_hand(
        page, hand, hands, _FOOT_OF_HAND - FORESHORTENED * _HEIGHT_OF_A_SPLIT_HAND / 2
    )


def under_the_hand(page: Page, hand: int, hands: int) -> Point:
    return _place_of_hand(page, hand, hands, _HANDS_TOTAL)


def bet_spot(page: Page, hand: int = 0, hands: int = 1) -> Point:
    x, y = _place_of_hand(page, hand, hands, _BET + 4 if hands > 2 else _BET)  # below their totals
    if hands == 4 and hand in (0, 3):  # the rail would cut their circles
        x += 0.12 * (page.width / 2 - x)
    return x, y


def other_seats(page: Page) -> list[Point]:
    """Return the betting circles of the empty seats."""
    wide, deep = HALF_WIDTH, FRONT_EDGE - BACK_EDGE
    return [
        at(page, side * wide * across, BACK_EDGE + deep * down)
        for side in (-1, 1)
        for across, down in ((0.5, 0.7), (0.72, 0.5))
    ]


def circle(page: Page, view: View, seat: int) -> Point:
    """Return the centre of a seat's betting circle. A lone player has more room than the rest."""
    if view.is_full:
        return seat_layout.circle(page, seat)
    near_left, far_left, near_right, far_right = other_seats(page)
    return (far_right, near_right, bet_spot(page), near_left, far_left)[seat]


def side_spot(page: Page, view: View, kind: Kind) -> Point:
    """Return the centre of a side bet's circle, which lies beside the player's first bet."""
    x, y = circle(page, view, view.own_seats[0])
    aside, up = (58, 4) if view.is_full else (84, 14)
    return x + (aside if kind == "poker" else -aside), y - up


def insurance_spot(page: Page) -> Point:
    return at(page, -128, _BET - 6)


def card_poses(page: Page, view: View) -> Mapping[Place, Pose]:
    """Return the pose of every card on the table, by its hand and its place in that hand."""
    if view.is_full:
        return _poses_by_seat(page, len(view.dealer), seat_layout.rows_of(view), len(view.discards))
    hands = tuple(
        (len(hand.cards), hand.doubled, hand.outcome is Outcome.NATURAL) for hand in view.hands
    )
    return _poses(page, len(view.dealer), hands, len(view.discards), view.lone_hand_has_won)


@lru_cache(maxsize=12)
def _poses_by_seat(
    page: Page, held: int, rows: tuple[seat_layout.Row, ...], discards: int
) -> Mapping[Place, Pose]:
    return {**_poses(page, held, (), discards, False), **dict(seat_layout.card_poses(page, rows))}


@lru_cache(maxsize=12)
def _poses(
    page: Page, held: int, shapes: tuple[tuple[int, bool, bool], ...], discards: int, won: bool
) -> Mapping[Place, Pose]:
    hands = len(shapes)
    height: float = _BEATEN_HEIGHT if won else DEALERS_CARD_HEIGHT
    room = max(2 * _CLEAR_OF_THE_SHOE, height * CARD_SHAPE * (1 + INDEX_WIDTH * (held - 1)))
    down = _DEALERS_CARDS - FORESHORTENED * (DEALERS_CARD_HEIGHT - height) / 2
    centre = at(page, _CLEAR_OF_THE_SHOE - room / 2, down)
    poses = _spread(DEALER, held, centre, height, room, 1.07, held)
    for number, (count, doubled, natural) in enumerate(shapes):
        room = hand_room(page, hands) - 20
        has_its_total_below = hands > 1 or count >= LONG_HAND
        height = min(_HEIGHT_OF_A_SPLIT_HAND if has_its_total_below else CARD_HEIGHT, room * 0.64)
        foot = _FOOT_OF_HAND if has_its_total_below else _FOOT_OF_A_LONE_HAND
        if won and not has_its_total_below:
            height, foot = _WINNERS_HEIGHT, _FOOT_OF_A_WINNER
        centre = _place_of_hand(page, number, hands, foot - FORESHORTENED * height / 2)
        if doubled:
            poses |= _doubled(number, count, centre, height)
        elif natural:
            poses |= _shown_off(number, centre, height)
        else:
            poses |= _fanned(number, count, centre, height, room)
    return {
        place: laid_flat(page, pose._replace(angle=pose.angle + _skew(discards, place)))
        for place, pose in poses.items()
    }


def _skew(discards: int, place: Place) -> float:
    """Return a card's small angle, from facts that tell nothing about a hidden card."""
    return _SKEWS[(discards + 3 * place[0] + place[1]) % len(_SKEWS)]


def _fanned(hand: int, count: int, centre: Point, height: float, room: float) -> dict[Place, Pose]:
    """Return a hand's poses. Before any index is hidden, its cards shrink and take a second row."""
    bottom = centre[1] + FORESHORTENED * height / 2

    def fit() -> bool:
        return height * CARD_SHAPE * (1 + INDEX_WIDTH * (count - 1)) <= room

    if not fit():
        height = min(height, _HEIGHT_IN_TWO_ROWS)
    if fit():
        centre = (centre[0], bottom - FORESHORTENED * height / 2)
        return _spread(hand, count, centre, height, room, 0.74, count)
    centre = (centre[0], bottom - squashed(_PROPPED_UP) * height / 2)
    rows = _spread(hand, count, centre, height, room, 0.74, -(-count // 2))
    return {place: pose._replace(lying=_PROPPED_UP) for place, pose in rows.items()}


def _spread(
    hand: int, count: int, centre: Point, height: float, room: float, widest: float, in_row: int
) -> dict[Place, Pose]:
    width = height * CARD_SHAPE
    step = min(widest * width, (room - width) / max(in_row - 1, 1))
    left = centre[0] - step * (in_row - 1) / 2
    back_row = centre[1] - 0.31 * height if in_row < count else centre[1]
    return {
        (hand, n): Pose(left + step * (n % in_row), back_row if n < in_row else centre[1], height)
        for n in range(count)
    }


def _shown_off(hand: int, centre: Point, height: float) -> dict[Place, Pose]:
    """Return the poses of a blackjack, which is spread like a fan."""
    x, y = centre
    return {
        (hand, n): Pose(x + 0.27 * height * side, y, height, -5 * side)
        for n, side in enumerate((-1, 1))
    }


def _doubled(hand: int, count: int, centre: Point, height: float) -> dict[Place, Pose]:
    width = height * CARD_SHAPE
    step = 0.4 * width
    left = centre[0] - (2 * step + height) / 2
    poses = [Pose(left + n * step + width / 2, centre[1], height) for n in range(2)]
    poses.append(Pose(left + 2 * step + height / 2, centre[1] + 0.1 * height, height, 90))
    return {(hand, n): pose for n, pose in enumerate(poses[:count])}
