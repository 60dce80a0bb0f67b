"""Where everything lies on the table. Drawing and hit-testing both use it."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Page, Point
from game.ui.table_view.cards import CARD_SHAPE, Pose
from game.ui.toolkit.rows import centred_row, right_row, row

CARD_HEIGHT = 136
DEALER = -1  # stands in for a hand's number
INDEX_WIDTH = 0.26  # the share of a card's width that must show for its corner to be read
_HEIGHT_IN_TWO_ROWS = 105
_PILE_HEIGHT = 80
_BANK_WIDTH = 190

Place = tuple[int, int]  # a hand's number, and a card's place in it


def felt_top(page: Page) -> float:
    return (page.height - theme.PAGE[1]) / 2


def rail_top(page: Page) -> float:
    return page.height - 100


def _at(page: Page, right: float, down: float) -> Point:
    return page.width / 2 + right, felt_top(page) + down


def _side(page: Page) -> float:
    return min(page.width / 2 - 58, 440)


def shoe(page: Page) -> Pose:
    return Pose(*_at(page, _side(page), 122), _PILE_HEIGHT)


def discards(page: Page) -> Pose:
    return Pose(*_at(page, -_side(page), 116), _PILE_HEIGHT)


def dealer_plaque(page: Page) -> Point:
    return _at(page, 0, 203)


def dealer_rack(page: Page) -> Point:
    """Where the dealer's chips come from and go to."""
    return _at(page, 0, 205)


def coach_panel(page: Page, side: int) -> FRect:
    """Beside the dealer's two cards: -1 for the left and 1 for the right."""
    width = min(_side(page) - 160, 230)
    return FRect(0, 0, width, 134).move_to(center=_at(page, side * (_side(page) + 64) / 2, 120))


def hand_room(page: Page, hands: int) -> float:
    return min((page.width - 2 * theme.MARGIN) / hands, 480 if hands == 1 else 310)


def _hand_centre(page: Page, hand: int, hands: int, down: float) -> Point:
    return _at(page, (hand - (hands - 1) / 2) * hand_room(page, hands), down)


def hand_plaque(page: Page, hand: int, hands: int) -> Point:
    return _hand_centre(page, hand, hands, 431)


def bet_spot(page: Page, hand: int = 0, hands: int = 1) -> Point:
    x, y = _hand_centre(page, hand, hands, 475)
    return x, y - 11 * (2 * x / page.width - 1) ** 2  # the spots follow the rail's curve


def insurance_spot(page: Page) -> Point:
    return _at(page, -120, 474)


def card_poses(page: Page, view: View) -> dict[Place, Pose]:
    held = len(view.dealer)
    poses = _spread(DEALER, held, _at(page, 0, 122), CARD_HEIGHT, 440, widest=1.06, in_row=held)
    hands = len(view.hands)
    for number, hand in enumerate(view.hands):
        room = hand_room(page, hands) - 12
        height = min(CARD_HEIGHT, room * 0.58)
        centre = _hand_centre(page, number, hands, 415 - height / 2)
        if hand.doubled:
            poses |= _doubled(number, len(hand.cards), centre, height)
        else:
            poses |= _fanned(number, len(hand.cards), centre, height, room)
    return poses


def _fanned(hand: int, count: int, centre: Point, height: float, room: float) -> dict[Place, Pose]:
    """Before any index is hidden, the cards shrink, and then go on to a second row."""
    bottom = centre[1] + height / 2

    def fit() -> bool:
        return height * CARD_SHAPE * (1 + INDEX_WIDTH * (count - 1)) <= room

    if not fit():
        height = min(height, _HEIGHT_IN_TWO_ROWS)
    in_row = count if fit() else -(-count // 2)
    return _spread(hand, count, (centre[0], bottom - height / 2), height, room, 0.74, in_row)


def _spread(
    hand: int, count: int, centre: Point, height: float, room: float, widest: float, in_row: int
) -> dict[Place, Pose]:
    width = height * CARD_SHAPE
    step = min(widest * width, (room - width) / max(in_row - 1, 1))
    left = centre[0] - step * (in_row - 1) / 2
    raised = 0.33 * height * (in_row < count)
    return {
        (hand, n): Pose(left + step * (n % in_row), centre[1] - raised * (n < in_row), height)
        for n in range(count)
    }


def _doubled(hand: int, count: int, centre: Point, height: float) -> dict[Place, Pose]:
    width = height * CARD_SHAPE
    step = 0.42 * width
    left = centre[0] - (2 * step + height) / 2
    poses = [Pose(left + n * step + width / 2, centre[1], height) for n in range(2)]
    poses.append(Pose(left + 2 * step + height / 2, centre[1] + 0.1 * height, height, 90))
    return {(hand, n): pose for n, pose in enumerate(poses[:count])}


def message_line(page: Page) -> FRect:
    return FRect(theme.MARGIN, rail_top(page) + 2, page.width - 2 * theme.MARGIN, 26)


def bank(page: Page) -> Point:
    return page.frame.left + 44, page.height - 34


def console(page: Page, widths: Sequence[float]) -> list[FRect]:
    """Buttons below the rail: in the middle, or as near to it as the player's chips allow."""
    boxes = centred_row(widths, page.width / 2, page.height - 58)
    push = max(0, page.frame.left + _BANK_WIDTH - boxes[0].left)
    return [box.move(push, 0) for box in boxes]


def bar(page: Page, widths: Sequence[float], right: bool = False) -> list[FRect]:
    """Small buttons at one end of the top bar."""
    if right:
        return right_row(widths, page.width - theme.GAP, 7, 30, theme.GAP / 2)
    return row(widths, theme.GAP, 7, 30, theme.GAP / 2)
