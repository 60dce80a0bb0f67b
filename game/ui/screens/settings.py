"""The settings, which take effect at once."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.engine.cards import parse_cards
from game.matches import standing
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.services.bundle import Services
from game.ui.table_view.cards import Pose, draw_row, draw_small
from game.ui.table_view.colours import deck_inks
from game.ui.table_view.emblems import draw_emblem
from game.ui.table_view.felt import draw_cloth
from game.ui.table_view.timeline import PACE
from game.ui.toolkit import rows
from game.ui.toolkit.form import Form, Row, stacked
from game.ui.toolkit.panels import draw_plate, draw_sheet
from game.ui.toolkit.widgets import Button

_NOTES = {
    "speed": "How fast the cards move. Instant has no motion at all.",
    "volume": "How loud the cards and chips are.",
    "sound": "M does this at any time.",
    "room_tone": "A quiet murmur behind the game.",
    "speech": "It reads the game aloud. F2 does this at any time.",
    "four_colour": "Blue diamonds and green clubs.",
    "full_screen": "F11 does this at any time.",
    "coach": "It lights the best move. C does this at the table.",
    "quiet_coach": "The coach keeps quiet until you go wrong.",
}
_LABELS = {
    "coach": "Coach",
    "quiet_coach": "Only on mistakes",
    "room_tone": "Room tone",
    "speech": "Speech",
    "four_colour": "Four colours",
    "full_screen": "Full screen",
}
_GROUPS = {
    "Play": ("speed", "coach", "quiet_coach"),
    "Sound": ("volume", "sound", "room_tone"),
    "Display and speech": ("speech", "four_colour", "full_screen", "card_back", "felt"),
}
_HEADING, _GROUP = 28, 190


class SettingsScreen(Screen):
    overlay = True

    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self._progress = standing.read_quietly(services.home)
        self.form = Form(self.stack, self._rows, self._places)

    def key(self, name: str) -> bool:
        return self.form.key(name)

    def _box(self, page: Page) -> FRect:
        return page.centred(740, 524).move(0, 14)

    def _rows(self) -> list[Row]:
        now, speeds = self.settings, {speed: speed.title() for speed in PACE}
        lines = [
            Row(
                "speed",
                "Speed",
                now.speed,
                partial(self._change, "speed"),
                speeds,
            ),
            Row(
                "volume",
                "Volume",
                now.volume,
                partial(self._change, "volume"),
                range(0, 101, 10),
                f"{now.volume}%",
            ),
            Row(
                "sound",
                "Sound",
                not now.muted,
                lambda on: self._change("muted", not on),
            ),
            *(
                Row(name, label, getattr(now, name), partial(self._change, name))
                for name, label in _LABELS.items()
            ),
        ]
        lines += [
            self._prize_row("card_back", "Card back"),
            self._prize_row("felt", "Felt"),
        ]
        named = {line.name: line for line in lines}
        if not now.coach:
            named["quiet_coach"] = named["quiet_coach"]._replace(why_not="Turn the coach on first.")
        return [named[name] for names in _GROUPS.values() for name in names]

    def _prize_row(self, setting: str, label: str) -> Row:
        now, won = getattr(self.settings, setting), standing.prizes(self._progress)
        prizes = [prize for prize in standing.PRIZES if prize.setting == setting]
        locked = {prize.name: prize for prize in prizes if prize not in won and prize.name != now}
        values = {
            name: name.title() or "Usual" for name in ("", *(prize.name for prize in prizes), now)
        }
        return Row(
            setting,
            label,
            now,
            partial(self._change, setting),
            values,
            "Medals unlock more" if locked and not now and setting == "card_back" else values[now],
            swatch=partial(_draw_prize, setting, locked),
            barred={name: _price(prize) for name, prize in locked.items()},
        )

    def _next_prize(self) -> str:
        prize = standing.next_prize(self._progress)
        if not prize:
            return "You have won every prize."
        return _price(prize)

    def _corners(self, page: Page) -> list[FRect]:
        """Down the left and then down the right."""
        box = self._box(page)
        sides = rows.side_by_side(FRect(box.left + 36, box.top + 76, box.w - 72, 0), 2, 30)
        return [
            corner
            for side in sides
            for corner in rows.column([_GROUP] * 2, *side.topleft, side.w, 2)
        ]

    def _places(self, page: Page) -> dict[str, FRect]:
        lines, places = self._rows(), dict[str, FRect]()
        for names, corner in zip(_GROUPS.values(), self._corners(page), strict=False):
            group = [line for line in lines if line.name in names]
            places |= stacked(group, corner.left, corner.top + _HEADING, corner.w)
        return places

    def _change(self, name: str, value: object) -> None:
        self.services.preferences.change(**{name: value})
        if name in ("volume", "muted"):
            self.services.audio.play("chip")

    def buttons(self, page: Page) -> list[Button]:
        box = self._box(page)
        done = FRect(box.right - 178, box.bottom - 64, 130, 36)
        return [
            *self.form.buttons(page),
            Button("done", done, "Done", self.close, ("escape", "enter"), "primary"),
        ]

    def draw(self, canvas: Canvas) -> None:
        box = self._box(canvas.page)
        draw_sheet(canvas, box, "Settings")
        *corners, last = self._corners(canvas.page)
        for heading, corner in zip(_GROUPS, corners, strict=True):
            with canvas.heard_as():
                words = canvas.text(
                    heading, (corner.left + 12, corner.top + 14), theme.HEADING, theme.LETTERING
                )
            canvas.fill(
                FRect(words.right + 10, words.centery, corner.right - words.right - 22, 1),
                theme.DARK_BRASS,
            )
        self.form.draw(canvas)
        with canvas.heard_as():
            draw_row(
                canvas,
                parse_cards("AS AH AD AC"),
                (last.right - 146, self._places(canvas.page)["four_colour"].centery),
                36,
                92,
            )
        note = _NOTES.get(self._rows()[self.form.chosen].name) or self._next_prize()
        canvas.text(
            note, (box.left + 48, box.bottom - 46), theme.BODY, theme.MUTED, room=box.w - 240
        )


def _price(prize: standing.Prize) -> str:
    return f"Medals from the tour and the daily match win these: {prize.in_words} takes {prize.medals}."


def _draw_prize(
    setting: str, locked: Mapping[str, standing.Prize], canvas: Canvas, box: FRect, name: str
) -> None:
    """One that is not yet won has a lock, and the number of medals that opens it."""
    if setting == "felt":
        cloth = box.inflate(-12, -10)
        draw_cloth(canvas, cloth, name or "green", 5)
        canvas.blit(canvas.sprite("emblem", 44), cloth.center, 0.8)
    else:
        chosen, canvas.inks = canvas.inks, deck_inks(False, name)
        draw_small(canvas, None, Pose(*box.center, 64))
        canvas.inks = chosen
    if name in locked:
        badge = FRect(0, 0, 36, 20).move_to(bottomright=box.move(0, 1).bottomright)
        draw_plate(canvas, badge)
        draw_emblem(canvas, "locked", (badge.left + 10, badge.centery), 13)
        medals = str(locked[name].medals)
        canvas.text(
            medals, (badge.right - 11, badge.centery), theme.SMALL_BOLD, theme.LETTERING, "centre"
        )
