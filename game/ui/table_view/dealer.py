"""The dealer, in a frame beside the house's cards, with their total on a plate."""

from pygame import FRect

from game.engine.state import Outcome
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.table_view import layout
from game.ui.table_view.honours import Mood, draw_portrait
from game.ui.table_view.medallions import Standing, face_and_ink
from game.ui.table_view.timeline import has_bust_alone

DEALERS = ("red", "blue", "green")  # by the felt of their own table in the lobby
_PORTRAIT = 84
_PLATE = 28


def dealer_at(felt: str) -> str:
    return felt if felt in DEALERS else DEALERS[sum(felt.encode()) % len(DEALERS)]


def awaits_the_first_card(view: View) -> bool:
    return not (view.tally.hands or any(hand.cards for hand in view.hands))


def place_of(page: Page, view: View) -> Point:
    """A dealer greets a new game from the middle, and then makes way for the cards."""
    if awaits_the_first_card(view):
        return layout.dealers_cards(page)
    x, y = layout.dealers_edge(page, view)
    return x - 18 - _PORTRAIT / 2, y


def mood_at(view: View) -> Mood:
    """A dealer is glad of a player's win, and winces at anyone's bust."""
    outcomes = {hand.outcome for hand in view.hands}
    if Outcome.DEALER_BUST in outcomes or has_bust_alone(view):
        return "worried"
    return "pleased" if outcomes and all(each and each.sign > 0 for each in outcomes) else "calm"


def draw_face(canvas: Canvas, dealer: str, centre: Point, mood: Mood) -> None:
    draw_portrait(canvas, f"dealer-{dealer}", centre, _PORTRAIT, mood=mood)


@repeatable
def draw_dealer(
    canvas: Canvas, dealer: str, centre: Point, mood: Mood, figure: str, standing: Standing
) -> None:
    """A word before the figure, such as "soft", is smaller."""
    x, y = centre
    draw_face(canvas, dealer, (x, y - 10), mood)
    (face, ink), (word, _, points) = face_and_ink(standing), figure.rpartition(" ")
    word, kind = word.capitalize() if figure else "Dealer", theme.DISPLAY._replace(size=23)
    before = canvas.width_of(word, theme.FELT_SMALL) + 5 * bool(word and points)
    width = before + canvas.width_of(points, kind)
    plate = FRect(0, 0, max(58, width + 24), _PLATE).move_to(center=(x, y + _PORTRAIT / 2 - 3))
    canvas.panel(plate.inflate(4, 4), theme.BEZEL, "#2a1a06", _PLATE / 2 + 2)
    canvas.panel(plate, face, radius=_PLATE / 2)
    with canvas.heard_as(figure):
        canvas.text(word, (x - width / 2, plate.centery), theme.FELT_SMALL, ink)
        canvas.text(points, (x - width / 2 + before, plate.centery), kind, ink)
