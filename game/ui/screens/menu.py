"""This screen is the menu that opens over a table."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.cards import Card
from game.engine.state import total
from game.engine.view import View, view_of
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.pieces.cards import draw_row
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.pieces.icons import draw_icon
from game.ui.pieces.total_coins import OF_SIGN, CoinMetal, draw_total_coin
from game.ui.screens.base import Navigator, Screen, ScreenName
from game.ui.services.container import Services
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_dialog
from game.ui.toolkit.widgets import Button, Look, draw_enamel, draw_key, key_width

_LINE_HEIGHT = 50
_LAST_LINE_GAP = 12
_PICTURE_WIDTH = 230


class _Item(NamedTuple):
    label: str
    icon: str  # the way back to the table has none
    key: str
    press: Callable[[], object]


class MenuScreen(Screen):
    overlay = True

    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        game = services.active.game
        self._table = services.tables.get(game.table) if game and not game.practice else None

    def _edit(self) -> None:
        assert self._table
        self.close()
        self.go.editor(self._table)

    def _counting(self) -> None:
        game = self.services.active.game
        assert game
        self.close()
        self.go.counting_options(
            self.services.tables.get(game.table)._replace(rules=game.state.rules)
        )

    def _items(self) -> list[_Item]:
        active = self.services.active
        items = [
            _Item("Back to the table", "", "escape", self.close),
            _Item("How to play", "learn", "f1", partial(self._open, "help")),
        ]
        if self._table and self._table.is_editable:
            items.append(_Item("Change the rules", "tables", "e", self._edit))
        if active.game and self.settings.counting:
            items.append(_Item("Counting", "practice", "v", self._counting))
        if active.game:
            items.append(_Item("Your record", "record", "r", partial(self._open, "record")))
        to_lobby = partial(active.save_and_leave, self.go.lobby, "Leave anyway")
        quit_game = partial(self._open, "quit") if active.game else self._take_a_break
        return [
            *items,
            _Item("Settings", "settings", "s", partial(self._open, "settings")),
            _Item("Lobby", "lobby", "l", to_lobby),
            _Item("Quit", "quit", "q", quit_game),
        ]

    def _take_a_break(self) -> None:
        self.close()
        self.services.active.take_a_break()

    def _open(self, name: ScreenName) -> None:
        self.close()
        self.go.open(name)

    def _box(self, page: Page) -> FRect:
        return page.centred(
            420 + _PICTURE_WIDTH, 158 + _LAST_LINE_GAP + _LINE_HEIGHT * (len(self._items()) - 1)
        ).move(0, 14)

    def buttons(self, page: Page) -> list[Button]:
        """Return a button for each item. The last two leave the table, and share a line."""
        box = self._box(page)
        items = self._items()
        *lines, last = rows.column(
            [_LINE_HEIGHT - 7] * (len(items) - 1),
            box.left + 44 + _PICTURE_WIDTH,
            box.top + 114,
            box.w - 88 - _PICTURE_WIDTH,
            7,
        )
        lines += rows.side_by_side(last.move(0, _LAST_LINE_GAP), 2, 10)
        return [
            Button(
                item.label,
                line,
                item.label,
                item.press,
                (item.key,),
                picture=partial(_draw_item, item),
            )
            for item, line in zip(items, lines, strict=True)
        ]

    def draw(self, canvas: Canvas) -> None:
        box = self._box(canvas.page)
        draw_dialog(canvas, box, "Menu")
        if taken := self.services.active.current:
            with canvas.heard_as():
                at = (box.centerx, box.top + 85)
                standing = self.services.active.standing()
                canvas.text(standing, at, theme.HEADING, theme.LETTERING, "centre", box.w - 70)
                first, *_, last = (button.box for button in self.buttons(canvas.page))
                kept, ink = "Lobby and Quit both keep your game.", theme.MUTED
                if taken.save_error:
                    kept, ink = "Your latest moves are not saved.", theme.BAD
                at = ((first.left + last.right) / 2, last.bottom + 16)
                canvas.text(kept, at, theme.SMALL, ink, "centre")
                picture = FRect(
                    box.left + 40, first.top, _PICTURE_WIDTH - 12, last.bottom - first.top
                )
                _draw_the_hand(
                    canvas, draw_felt_panel(canvas, picture, self._felt()), view_of(taken.state)
                )

    def _felt(self) -> str:
        active = self.services.active
        if active.match:
            return active.match.contest.felt
        assert active.game
        return self.settings.felt or self.services.tables.get(active.game.table).felt


def _draw_the_hand(canvas: Canvas, felt: FRect, view: View) -> None:
    """Draw the hand that waits on the table, since the menu hides it."""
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
        canvas.text(name, (felt.left + 34, y + 26), theme.FELT_SMALL, align="centre")

    apart = tall / 2 + 9
    showing = total(view.rules, view.dealer_showing).points
    draw_side("Dealer", felt.centery - apart, view.dealer, showing, "waiting")
    standing = OF_SIGN[hand.outcome.sign] if hand.outcome else "playing"
    draw_side(
        "You", felt.centery + apart, hand.cards, total(view.rules, hand.cards).points, standing
    )


def _draw_item(item: _Item, canvas: Canvas, box: FRect, look: Look) -> None:
    label, icon, key, _ = item
    face = draw_enamel(canvas, box, theme.BUTTON if icon else theme.PRIMARY, look)
    place = (face.left + 28, face.centery)
    ink = theme.IVORY if icon else theme.INK
    if icon:
        draw_icon(canvas, icon, place, 26)
    else:
        arrow = f'<path d="M0 0L16 9L0 18Z" fill="{ink}"/>'
        canvas.svg(arrow, FRect(0, 0, 16, 18).move_to(center=place))
    canvas.text(label, (face.left + 58, face.centery), theme.HEADING, ink)
    if look.keyed:
        at = (face.right - 12 - key_width(canvas, key), face.centery)
        draw_key(canvas, key, at, theme.BRASS if icon else ink)
