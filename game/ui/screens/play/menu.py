"""This screen is the menu that opens over a table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.cards import Card
from game.engine.state import Phase, total
from game.engine.view import View
from game.language import Texts, mark, tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.pieces.cards import draw_row
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.pieces.icons import draw_icon
from game.ui.pieces.total_coins import OF_SIGN, CoinMetal, draw_total_coin
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.play.base import Command, PlayScreen
from game.ui.screens.play.top_buttons import NOT_BETWEEN_ROUNDS, ask_about_a_break
from game.ui.services.container import Services
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_dialog
from game.ui.toolkit.widgets import Button, Look, draw_enamel, draw_key, key_width

_LINE_HEIGHT = 50
_MOST_FOR_THE_LINES = 310
_WAYS_OUT = Texts(
    {
        "lobby": mark("keeps your game"),
        "cash out": mark("ends your game"),
        "break": mark("saves and closes"),
    }
)
_PICTURE_WIDTH = 230
_ROOM_FOR_NAMES = 160


class MenuScreen(Screen):
    overlay = True

    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        assert isinstance(self.stack.top, PlayScreen)
        self._played = self.stack.top
        game = services.active.game
        self._table = services.tables.get(game.table) if game and not game.practice else None

    def _counting(self) -> None:
        game = self.services.active.game
        assert game
        self.go.counting_options(
            self.services.tables.get(game.table)._replace(rules=game.state.rules)
        )

    def _items(self) -> list[Command]:
        items = [
            Command("back", tr("Keep playing"), "", "escape", lambda: None),
            Command("help", tr("How to play"), "learn", "f1", partial(self.go.open, "help")),
            *self._played.commands(),
        ]
        if self._table and self._table.is_editable:
            edit = partial(self.go.editor, self._table)
            items.append(Command("edit", tr("Change the rules"), "tables", "e", edit))
        if self.services.active.game and (self.settings.counting or self.settings.has_counted):
            items.append(Command("counting", tr("Counting"), "practice", "v", self._counting))
        settings = partial(self.go.open, "settings")
        return [*items, Command("settings", tr("Settings"), "settings", "s", settings)]

    def _ways_out(self) -> list[tuple[Command, str]]:
        """Return each way to leave the table, with the reason if it is not open now."""
        active = self.services.active
        to_lobby = partial(active.save_and_leave, self.go.lobby)
        ways = [(Command("lobby", tr("Lobby"), "lobby", "l", to_lobby), "")]
        if active.game:
            cash_out = Command(
                "cash out", tr("Cash out"), "chips", "c", partial(self.go.open, "summary")
            )
            is_open = active.game.state.phase is Phase.BETWEEN_ROUNDS
            ways.append((cash_out, "" if is_open else tr(NOT_BETWEEN_ROUNDS)))
        if active.current:
            ask = partial(ask_about_a_break, self._played)
            ways.append((Command("break", tr("Break"), "quit", "b", ask), ""))
        return ways

    def key(self, name: str) -> bool:
        if name != "b" or not self.services.active.current:
            return False
        self._choose(self.services.active.take_a_break)
        return True

    def _choose(self, press: Callable[[], object]) -> None:
        self.close()
        press()

    def _line_height(self) -> float:
        return min(_LINE_HEIGHT, _MOST_FOR_THE_LINES / len(self._items()))

    def _box(self, page: Page) -> FRect:
        lines = self._line_height() * len(self._items())
        return page.centred(420 + _PICTURE_WIDTH, 222 + lines).move(0, 14)

    def _lines(self, page: Page) -> list[FRect]:
        box = self._box(page)
        heights = [self._line_height() - 6] * len(self._items())
        left = box.left + 44 + _PICTURE_WIDTH
        return rows.column(heights, left, box.top + 110, box.right - 44 - left, 6)

    def buttons(self, page: Page) -> list[Button]:
        """Return a line for each item, above the ways out, each of which keeps its own place."""
        box, lines = self._box(page), self._lines(page)
        last = FRect(box.left + 40, lines[-1].bottom + 16, box.w - 84, _LINE_HEIGHT - 6)
        places = dict(zip(_WAYS_OUT, rows.side_by_side(last, len(_WAYS_OUT), 10), strict=True))
        placed = [(item, line, "") for item, line in zip(self._items(), lines, strict=True)]
        placed += [(way, places[way.name], why_not) for way, why_not in self._ways_out()]
        return [
            Button(
                item.name,
                place,
                item.label,
                partial(self._choose, item.press),
                (item.key,),
                why_not=why_not,
                picture=partial(_draw_item, item),
            )
            for item, place, why_not in placed
        ]

    def draw(self, canvas: Canvas) -> None:
        box, active = self._box(canvas.page), self.services.active
        draw_dialog(canvas, box, tr("Menu"))
        first, *_, last = self._lines(canvas.page)
        picture = FRect(box.left + 40, first.top, _PICTURE_WIDTH - 12, last.bottom - first.top)
        with canvas.heard_as():
            felt = draw_felt_panel(canvas, picture, self._played.felt)
            _draw_the_hand(canvas, felt, self._played.view_on_show())
            standing, ink = (
                active.standing() if active.current else tr("The lesson"),
                theme.LETTERING,
            )
            is_unsaved = bool(active.current and active.current.save_error)
            if is_unsaved:
                standing, ink = tr("Your latest moves are not saved."), theme.BAD
            at = (box.centerx, box.top + 85)
            canvas.text(standing, at, theme.HEADING, ink, "centre", box.w - 70)
            for button in self.buttons(canvas.page):
                if active.current and not is_unsaved and (note := _WAYS_OUT.get(button.name)):
                    at = button.box.move(0, 14).midbottom
                    canvas.text(note, at, theme.SMALL, theme.MUTED, "centre", button.box.w)


def _draw_the_hand(canvas: Canvas, felt: FRect, view: View) -> None:
    """Draw the hand that waits on the table, since the menu hides it."""
    view = view.own_part
    if not view.hands:
        canvas.blit(canvas.sprite("emblem", 150), felt.center, 0.8)
        return
    tall = min(96, 2 * round(0.19 * felt.h))
    hand = view.hand_in_play

    def draw_side(
        name: str, y: float, cards: tuple[Card | None, ...], points: int, standing: CoinMetal
    ) -> None:
        draw_row(canvas, cards, (felt.centerx + 26, y), tall, felt.w - 76)
        draw_total_coin(canvas, (felt.left + 34, y - 9), str(points), standing, 42)
        if felt.h >= _ROOM_FOR_NAMES:
            canvas.text(name, (felt.left + 34, y + 26), theme.FELT_SMALL, align="centre")

    apart = tall / 2 + 9
    showing = total(view.rules, view.dealer_showing).points
    draw_side(tr("Dealer"), felt.centery - apart, view.dealer, showing, "waiting")
    standing = OF_SIGN[hand.outcome.sign] if hand.outcome else "playing"
    draw_side(
        tr("You"), felt.centery + apart, hand.cards, total(view.rules, hand.cards).points, standing
    )


def _draw_item(item: Command, canvas: Canvas, box: FRect, look: Look) -> None:
    _, label, icon, key, _ = item
    face = draw_enamel(canvas, box, theme.BUTTON if icon else theme.PRIMARY, look)
    place = (face.left + 28, face.centery)
    ink = theme.FAINT if not look.live else theme.IVORY if icon else theme.INK
    if icon:
        draw_icon(canvas, icon, place, 26, 1 if look.live else 0.4)
    else:
        arrow = f'<path d="M0 0L16 9L0 18Z" fill="{ink}"/>'
        canvas.svg(arrow, FRect(0, 0, 16, 18).move_to(center=place))
    canvas.text(label, (face.left + 58, face.centery), theme.HEADING, ink, room=face.w - 60)
    if look.keyed:
        at = (face.right - 12 - key_width(canvas, key), face.centery)
        draw_key(canvas, key, at, theme.BRASS if icon else ink)
