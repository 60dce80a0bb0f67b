"""This screen is the lobby, with one button to carry on and each table one click away."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import Texts, mark, number, tr, trn
from game.matches import standing
from game.matches.contests import ROOMS
from game.play.tables import FIRST_FOUR, HOUSE, notice_of
from game.storage import files, tournaments
from game.storage.saved_game import played_lately
from game.ui.graphics import fonts, theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal, sign_type
from game.ui.pieces.medals import draw_medal
from game.ui.pieces.sparkles import draw_fans
from game.ui.pieces.trophy import draw_trophy
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.lobby import doors
from game.ui.screens.lobby.room import TABLES_APART, draw_lobby, light_the_arch
from game.ui.screens.saved_tables import SavedTable, saved_table
from game.ui.services.container import Services
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_message, draw_plate
from game.ui.toolkit.widgets import Button, Look, draw_enamel, draw_key
from game.ui.wording import numbers, rules_text

_TAGLINES = Texts(
    {
        "aces-high": mark("Quick, with its own rules"),
        "classic": mark("Just you and the dealer"),
        "casino": mark("The real game, every move"),
    }
)
# How far down the page each row lies.
_WORDMARK_Y = 64
_TABLES_Y = 128
_PLATES_Y = 310
_MAIN_Y = 438
_DESK_Y = 502
_DOORS_Y = 516
_ACHIEVEMENTS_Y = 28
_PLATE_SIZE = (204, 62)
_TAB_HEIGHT = 28  # the tab lies under the plate
_WIDEST_DOORS = 1120
_MAIN_INNER_LINE = "#6b481280"


class _Destination(NamedTuple):
    name: str
    door: doors.Door
    press: Callable[[], None]
    key: str


class _Link(NamedTuple):
    name: str
    box: FRect
    label: str
    press: Callable[[], None]
    key: str
    icon: str


class LobbyScreen(Screen):
    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        usual = services.tables.usual()
        tables = {table.id: table for table in (*map(services.tables.get, FIRST_FOUR), usual)}
        self._places = {name: saved_table(services.home, table) for name, table in tables.items()}
        self._usual = self._places[usual.id]
        if not self._usual.saved:
            self._usual = next(
                (place for place in self._places.values() if place.saved), self._usual
            )
        for place in self._places.values():
            self.stack.say(notice_of(place.table))
        self._progress = standing.read_quietly(services.home)
        self._match = standing.match_to_continue(services.home)
        self._tournaments = tournaments.read_quietly(services.home)
        self._tournament = tournaments.to_continue(services.home, self._tournaments)
        self._has_played = bool(played_lately(services.home) or self._progress.results)
        self._best: Decimal | None = None
        if files.modified(services.home.history) is not None:
            services.history.use(
                lambda recorder: recorder.best_cash_out(), self._note_best, lambda problem: None
            )

    def _note_best(self, best: tuple[Decimal, str] | None) -> None:
        self._best = best[0] if best else None

    @property
    def _best_cash_out(self) -> str:
        return "" if self._best is None else numbers.chips(self._best)

    def _key_of(self, table: str) -> str:
        return str(FIRST_FOUR.index(table) + 1)

    def key(self, name: str) -> bool:
        """Take the house table's key while it has a game, although it is under More tables."""
        is_for_the_house = name == self._key_of(HOUSE) and bool(self._places[HOUSE].saved)
        if is_for_the_house:
            self.go.table(HOUSE)
        return is_for_the_house

    @property
    def _is_new(self) -> bool:
        return not (self.settings.lesson_seen or self._has_played or self._usual.saved)

    def _way_on(self) -> tuple[str, Callable[[], None]]:
        """Return the main button's label, and what it does."""
        usual, to_the_table = self._usual, partial(self.go.table, self._usual.table.id)
        if self._tournament:
            return tr("Continue the tournament"), partial(self.go.tournament, self._tournament)
        if self._match:
            label = tr("Continue against {rival}", rival=self._match.rival.name)
            return label, partial(self.go.match, self._match)
        at_the_table = tr("Continue at {table}", table=usual.table.title)
        if usual.saved:
            return f"{at_the_table}  ·  {usual.status}", to_the_table
        if self._is_new:
            return tr("Learn to play"), self.go.lesson
        is_on_tour = self.settings.lesson_seen or self._progress.results
        if is_on_tour and standing.next_room(self._progress):
            has_begun = self._progress.results
            return tr("Continue the tour") if has_begun else tr("Start the tour"), self.go.tour
        return at_the_table, to_the_table

    def buttons(self, page: Page) -> list[Button]:
        frame = page.frame
        label, press = self._way_on()
        (main,) = rows.centred_row(
            [min(760, 150 + 12 * max(len(label), 16))], frame.centerx, frame.top + _MAIN_Y, 46
        )
        floor = FRect(frame.left, frame.top + _TABLES_Y, frame.w, _floor_depth(page))
        tables = zip(_TAGLINES, rows.side_by_side(floor, len(_TAGLINES), 0), strict=True)
        return [
            Button("main", main, label, press, ("enter",), picture=partial(_draw_main, label)),
            *(
                Button(
                    table,
                    box,
                    "",
                    partial(self.go.table, table),
                    (self._key_of(table),),
                    picture=partial(self._draw_table, self._places[table]),
                )
                for table, box in tables
            ),
            *self._doors(page),
            *self._links(page),
        ]

    def _destinations(self) -> list[_Destination]:
        room = standing.next_room(self._progress)
        played = self.services.today().isoformat() in self._progress.results
        tour = doors.Door(f"rivals/{ROOMS[-1].rival.portrait}", tr("Tour"), tr("You won it all"))
        if self._is_new:
            tour = doors.Door("doors/learn", tr("Tour"), tr("Learn, then win"))
        elif room:
            tour = doors.Door(
                f"rivals/{room.rival.portrait}",
                tr("Tour"),
                tr("Next: {rival}", rival=room.rival.name),
            )
        daily = doors.Door(
            "doors/daily", tr("Daily"), tr("Played today") if played else tr("Today's match")
        )
        tournament = doors.Door("doors/tour", tr("Tournament"), tr("Alone, or friends"))
        tables = doors.Door("doors/tables", tr("More tables"), tr("Vegas, and more"))
        study = doors.Door("doors/practice", tr("Study"), tr("Drills, your record"))
        return [
            _Destination("tour", tour, self.go.tour, "o"),
            _Destination("daily", daily, self.go.daily, "y"),
            _Destination("tournament", tournament, partial(self.go.open, "tournaments"), "n"),
            _Destination("tables", tables, self.go.tables, "t"),
            _Destination("study", study, partial(self.go.open, "study"), "d"),
        ]

    def _doors(self, page: Page) -> list[Button]:
        destinations = self._destinations()
        desk = page.centred(min(page.width - 2 * theme.GAP, _WIDEST_DOORS), 72)
        gap = 4 + (desk.w - 784) / 40
        boxes = rows.side_by_side(
            desk.move_to(top=page.frame.top + _DOORS_Y), len(destinations), gap
        )
        return [
            Button(
                name,
                box,
                f"{door.title}: {door.note}",
                press,
                (key,),
                "boxless",
                picture=partial(self._draw_door, door, key),
            )
            for (name, door, press, key), box in zip(destinations, boxes, strict=True)
        ]

    def _links(self, page: Page) -> list[Button]:
        """Return the small buttons in the top right corner."""
        top = page.frame.top + 8
        settings, help_, last = rows.right_row([58, 44, 44], page.width - theme.GAP, top, 54, 2)
        open_screen = self.go.open
        links = [
            _Link(
                "settings",
                settings,
                tr("Settings"),
                partial(open_screen, "settings"),
                "s",
                "settings",
            ),
            _Link("help", help_, tr("Help"), partial(open_screen, "help"), "f1", "question"),
            _Link("quit", last, tr("Quit"), self.stack.stop, "q", "quit"),
        ]
        return [
            Button(
                name,
                box,
                label,
                press,
                (key,),
                "link",
                picture=partial(doors.draw_link, icon, label, key),
            )
            for name, box, label, press, key, icon in links
        ]

    def _draw_door(
        self, door: doors.Door, key: str, canvas: Canvas, box: FRect, look: Look
    ) -> None:
        shown = key if look.keyed else ""
        doors.draw_door(canvas, box, door, shown, self.services.today(), look)

    def draw(self, canvas: Canvas) -> None:
        frame = canvas.page.frame
        draw_lobby(canvas, (frame.centerx, frame.top + _WORDMARK_Y), frame.top + _DESK_Y)
        self._draw_achievements(canvas)
        self._draw_cups(canvas)

    def spoken(self, written: list[str]) -> list[str]:
        medals = trn("{n:,} medal", "{n:,} medals", len(standing.medals(self._progress)))
        won = self._tournaments.cups
        cups = trn("{n:,} cup", "{n:,} cups", won) if won else ""
        best = self._best_cash_out and tr("Best cash-out {chips}", chips=self._best_cash_out)
        return [
            tr("Blackjack lobby"),
            medals if standing.medals(self._progress) else "",
            cups,
            best,
        ]

    def _draw_achievements(self, canvas: Canvas) -> None:
        """Draw the player's medals and best cash-out in the top left corner, once there are any."""
        medals = standing.medals(self._progress)
        y = canvas.page.frame.top + _ACHIEVEMENTS_Y
        if medals:
            draw_plate(canvas, FRect(theme.GAP, y - 18, 134, 36), 8)
            for place, medal in enumerate(("gold", "silver", "bronze")):
                x = 28.0 + 40 * place
                draw_medal(canvas, medal, (x, y), 24, 1 if medal in medals else 0.4)
                count = number(medals.count(medal))
                canvas.text(count, (x + 11, y), theme.BOLD, theme.LETTERING, room=20)
            y += 42
        if self._best_cash_out:
            plate = FRect(theme.GAP, y - 18, 134, 42)
            draw_plate(canvas, plate, 8)
            x = plate.centerx
            canvas.text(tr("Best cash-out"), (x, y - 6), theme.SMALL, theme.MUTED, "centre", 122)
            canvas.text(
                self._best_cash_out, (x, y + 11), theme.BOLD, theme.LETTERING, "centre", 122
            )

    def _draw_cups(self, canvas: Canvas) -> None:
        """Draw a cup on the desk once one has been won, with their number if there are more."""
        if cups := self._tournaments.cups:
            x, y = 44, canvas.page.frame.top + _DESK_Y
            draw_trophy(canvas, (x, y - 34), 76)
            if cups > 1:
                canvas.text(
                    f"×{number(cups)}", (x, y - 82), theme.BOLD, theme.LETTERING, "centre", 80
                )

    def _draw_table(self, place: SavedTable, canvas: Canvas, box: FRect, look: Look) -> None:
        table = place.table
        plate = _plate(canvas.page, box)
        stands_out = look.hover or place is self._usual
        if stands_out:
            light_the_arch(canvas, list(_TAGLINES).index(table.id) - 1)
            canvas.glow(plate, theme.HALO, 16, 1 if look.hover else 0.7)
        tab = _tab(plate, place)
        draw_plate(canvas, tab.inflate(4, 4), 10)
        doors.draw_name_plate(canvas, plate, table.felt)
        metal = theme.GOLD if stands_out else theme.SILVER
        at = (plate.centerx, plate.top + 22)
        draw_metal(canvas, table.title, at, 27, metal)
        if look.keyed:
            draw_key(canvas, self._key_of(table.id), (tab.right + 8, tab.centery))
        tagline_at = (plate.centerx, plate.bottom - 17)
        canvas.text(
            _TAGLINES[table.id], tagline_at, theme.BODY, theme.IVORY, "centre", plate.w - 24
        )
        canvas.text(
            _status_line(place), tab.center, theme.SMALL_BOLD, theme.LETTERING, "centre", tab.w - 6
        )

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        if notice:
            frame = canvas.page.frame
            draw_message(
                canvas,
                FRect(frame.left, frame.top + _TABLES_Y - 34, frame.w, 26),
                notice,
                theme.LETTERING,
            )


def _floor_depth(page: Page) -> float:
    """Return a table's height down to the foot of its plate. A wider page has larger tables."""
    return _PLATES_Y - _TABLES_Y + _PLATE_SIZE[1] + (page.frame.w - 768) / 96


def _plate(page: Page, table: FRect) -> FRect:
    """Return the rectangle of a table's name plate.

    It is on the table's base, and the outer tables' bases lie further in than their tops.
    """
    inwards = 0.025 * (page.width / 2 - table.centerx)
    return FRect((0, 0), _PLATE_SIZE).move_to(midbottom=table.move(inwards, 0).midbottom)


def _status_line(place: SavedTable) -> str:
    rules = place.table.rules
    return place.status or (rules_text.limits(rules) if rules.betting else tr("No stakes"))


def _tab(plate: FRect, place: SavedTable) -> FRect:
    width = 24 + fonts.width(_status_line(place), theme.SMALL_BOLD.face, theme.SMALL_BOLD.size)
    width = min(max(width, 120), TABLES_APART - 56)
    return FRect(0, 0, width, _TAB_HEIGHT).move_to(midtop=plate.move(0, 6).midbottom)


def _draw_main(label: str, canvas: Canvas, box: FRect, look: Look) -> None:
    canvas.glow(box, theme.HALO, 16, 0.5 if look.hover else 0.25)
    draw_fans(canvas, box.center, box.w / 2 - 8)
    face = draw_enamel(canvas, box, theme.PRIMARY, look)
    canvas.outline(face.inflate(-8, -8), _MAIN_INNER_LINE, 1, 6)
    words = canvas.text(
        label,
        (face.centerx - 24, face.centery),
        sign_type(label, 28),
        theme.INK,
        "centre",
        face.w - 90,
    )
    draw_key(canvas, "enter", (words.right + 12, face.centery), theme.INK)
