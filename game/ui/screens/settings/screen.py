"""This screen changes the settings, which take effect at once."""

from collections.abc import Mapping
from enum import StrEnum
from functools import partial

from pygame import FRect

from game.language import Texts, mark, tr, trc, trn
from game.matches import standing
from game.storage.settings import USUAL_SPEECH_RATE
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.easing import part
from game.ui.pieces.cards import Pose, draw_small
from game.ui.pieces.cloth import draw_cloth, draw_felt_panel
from game.ui.pieces.colours import deck_inks
from game.ui.pieces.icons import draw_icon_disc
from game.ui.pieces.medals import draw_medal
from game.ui.pieces.portraits import draw_portrait
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.settings import pictures
from game.ui.services import languages
from game.ui.services.container import Services
from game.ui.table.timeline import FACE_UP, PACE
from game.ui.toolkit import rows
from game.ui.toolkit.form import Form, Row
from game.ui.toolkit.panels import draw_dialog, draw_progress
from game.ui.toolkit.widgets import (
    Button,
    as_panel_tab,
    chamfered,
    draw_key,
    key_width,
    tabs,
)

_NOTES = Texts(
    {
        "speed": mark("How fast the cards move. Instant has no motion at all."),
        "volume": mark("How loud the cards and chips are."),
        "sound": mark("M does this at any time."),
        "room_tone": mark("A quiet murmur behind the game."),
        "speech": mark("It reads the game aloud. So does F2."),
        "speech_rate": mark("A screen reader keeps its own rate."),
        "four_colour": mark("Blue diamonds and green clubs."),
        "full_screen": mark("F11 does this at any time."),
        "language": mark("Automatic follows your desktop."),
        "coach": mark("She lights the best move, and says why."),
        "quiet_coach": mark("She keeps quiet until you go wrong."),
    }
)
_SWITCH_LABELS = Texts(
    {
        "coach": mark("Coach"),
        "quiet_coach": mark("Only on mistakes"),
        "room_tone": mark("Room tone"),
        "speech": mark("Speech"),
        "four_colour": mark("Four-colour deck"),
        "full_screen": mark("Full screen"),
    }
)


class _Group(StrEnum):
    """A group of settings has a tab. Its value is the name of that tab's button."""

    PLAY = "Play"
    SOUND = "Sound"
    SPEECH = "Speech"
    DISPLAY = "Display"
    PRIZES = "Prizes"


_GROUPS = {
    _Group.PLAY: ("speed", "coach", "quiet_coach"),
    _Group.SOUND: ("volume", "sound", "room_tone"),
    _Group.SPEECH: ("speech", "speech_rate"),
    _Group.DISPLAY: ("four_colour", "full_screen", "language"),
    _Group.PRIZES: ("card_back", "felt"),
}
_ORDER = [name for names in _GROUPS.values() for name in names]
_ICONS = {
    "speed": "clock",
    "coach": "ada",
    "quiet_coach": "shield",
    "volume": "speaker",
    "sound": "chips",
    "room_tone": "lobby",
    "speech": "speech",
    "speech_rate": "clock",
    "four_colour": "cards",
    "full_screen": "screen",
    "language": "speech",
}
_FORM_WIDTH = 440
_MOST_SIDE_BY_SIDE = 4
_ICON_WIDTH = 70
_RECESS = f'fill="#04080a" fill-opacity="0.45" stroke="{theme.DARK_BRASS}" stroke-opacity="0.6"'
_IN_FOCUS = f'fill="{theme.BRASS}" fill-opacity="0.07" stroke="{theme.BRASS}" stroke-width="1.4"'
_DISABLED_SHADE = "#0a100f99"
_NO_SHADE = "#00000000"
_LOCKED_SHADE = "#060a0950"


class SettingsScreen(Screen):
    overlay = True

    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self._progress = standing.read_quietly(services.home)
        self.form = Form(self.stack, self._rows, self._places, marks_the_row=False)
        self._dealing = (0.0, 0.0)  # from and until when, to show a new speed

    @property
    def moving(self) -> bool:
        return self.stack.now < self._dealing[1]

    def key(self, name: str) -> bool:
        return self.form.key(name)

    def _box(self, page: Page) -> FRect:
        return page.centred(740, 524).move(0, 14)

    def _rows(self) -> list[Row]:
        now = self.settings
        speeds = {
            "relaxed": trc("speed", "Relaxed"),
            "normal": trc("speed", "Normal"),
            "fast": trc("speed", "Fast"),
            "instant": trc("speed", "Instant"),
        }
        lines = [
            Row(
                "speed",
                tr("Speed"),
                now.speed,
                partial(self._change, "speed"),
                speeds,
            ),
            Row(
                "volume",
                tr("Volume"),
                now.volume,
                partial(self._change, "volume"),
                range(0, 101, 10),
                tr("{volume}%", volume=now.volume),
            ),
            Row(
                "speech_rate",
                trc("of speech", "Rate"),
                now.speech_rate,
                partial(self._change, "speech_rate"),
                range(0, 101, 10),
                _rate_in_words(now.speech_rate),
            ),
            Row(
                "sound",
                tr("Sound"),
                not now.muted,
                lambda on: self._change("muted", not on),
            ),
            *(
                Row(name, label, getattr(now, name), partial(self._change, name))
                for name, label in _SWITCH_LABELS.items()
            ),
        ]
        lines += [
            self._language_row(),
            self._prize_row("card_back", tr("Card back")),
            self._prize_row("felt", tr("Felt")),
        ]
        named = {line.name: line._replace(note=_NOTES.get(line.name, "")) for line in lines}
        if self.services.active.match or self.services.active.tournament:
            note = tr("Here she gives only hints.")
            named["coach"] = named["coach"]._replace(note=note)
        if not now.coach:
            named["quiet_coach"] = named["quiet_coach"]._replace(
                why_not=tr("Turn the coach on first.")
            )
        return [named[name] for name in _ORDER]

    def _language_row(self) -> Row:
        """Return a button for each language, or a slider over them if there are too many for that."""
        names = {"": trc("language", "Automatic")}
        names |= {code: languages.own_name(code) for code in languages.codes()}
        now = self.settings.language if self.settings.language in names else "en"
        choose, codes = partial(self._change, "language"), list(names)
        if len(codes) <= _MOST_SIDE_BY_SIDE:
            return Row("language", tr("Language"), now, choose, names)
        return Row(
            "language",
            tr("Language"),
            codes.index(now),
            lambda place: choose(codes[place]),
            range(len(codes)),
            names[now],
        )

    def _prize_row(self, setting: str, label: str) -> Row:
        now = getattr(self.settings, setting)
        won = standing.prizes(self._progress)
        prizes = [prize for prize in standing.PRIZES if prize.setting == setting]
        locked = {prize.name: prize for prize in prizes if prize not in won and prize.name != now}
        values = {name: _prize_title(name) for name in ("", *(prize.name for prize in prizes), now)}
        return Row(
            setting,
            label,
            now,
            partial(self._change, setting),
            values,
            values[now],
            swatch=partial(_draw_prize, setting, locked),
            barred={name: _why_locked(prize) for name, prize in locked.items()},
        )

    def _draw_next_prize(self, canvas: Canvas, line: FRect) -> None:
        prize = standing.next_prize(self._progress)
        won = len(standing.medals(self._progress))
        draw_medal(canvas, "gold", (line.left + 16, line.centery), 36)
        words = FRect(line.left + 42, line.top, line.w - 50, line.h)
        if not prize:
            canvas.text(tr("You have won every prize."), words.midleft, theme.BOLD, theme.LETTERING)
            return
        count = canvas.text(
            tr("{won} of {needed}", won=won, needed=prize.medals),
            (words.left, words.top + 10),
            theme.BOLD,
            theme.LETTERING,
        )
        bar = FRect(count.right + 10, count.centery - 4, words.right - count.right - 10, 8)
        draw_progress(canvas, bar, won / prize.medals)
        way = tr("Medals from the tour or the daily match win {prize}.", prize=prize.in_words)
        canvas.text(way, (words.left, words.top + 30), theme.SMALL, theme.MUTED, room=words.w)

    @property
    def _group(self) -> _Group:
        return next(group for group, names in _GROUPS.items() if _ORDER[self.form.chosen] in names)

    def _show_group(self, group: str) -> None:
        self.form.choose(_ORDER.index(_GROUPS[_Group(group)][0]))

    def _panels(self, page: Page) -> list[FRect]:
        """Return the rectangles of the rows and of the picture beside them."""
        box = self._box(page)
        return rows.row(
            [_FORM_WIDTH, box.w - _FORM_WIDTH - 76], box.left + 32, box.top + 118, 326, 12
        )

    def _bands(self, page: Page) -> list[tuple[Row, FRect]]:
        """Return the open tab's rows with their rectangles, which share the spare room equally."""
        panel = self._panels(page)[0].inflate(0, -8).move(0, 5)
        lines = [line for line in self._rows() if line.name in _GROUPS[self._group]]
        spare = (panel.h + 6 - sum(line.height for line in lines)) / len(lines) - 6
        heights = [line.height + spare for line in lines]
        return list(zip(lines, rows.column(heights, *panel.topleft, panel.w, 6), strict=True))

    def _places(self, page: Page) -> dict[str, FRect]:
        return {
            line.name: FRect(
                0, 0, band.w - 16 - (_ICON_WIDTH if line.name in _ICONS else 0), line.height
            ).move_to(midright=(band.right - 8, band.centery))
            for line, band in self._bands(page)
        }

    def _change(self, name: str, value: object) -> None:
        self.services.preferences.change(**{name: value})
        if name == "speed":
            self._dealing = (self.stack.now, self.stack.now + 2 * FACE_UP * PACE[str(value)])
        if name in ("volume", "muted"):
            self.services.audio.play("chip")

    def buttons(self, page: Page) -> list[Button]:
        box = self._box(page)
        done = FRect(box.right - 182, box.bottom - 66, 150, 40)
        panel = self._panels(page)[0]
        boxes = rows.side_by_side(
            FRect(panel.left + 6, panel.top - 33, panel.w - 12, 34), len(_GROUPS), 0
        )
        groups = tabs(_group_labels(), boxes, "", self._group, self._show_group)
        return [
            *self.form.buttons(page),
            *map(as_panel_tab, groups),
            Button("done", done, tr("Done"), self.close, ("escape", "enter"), "primary"),
        ]

    def draw(self, canvas: Canvas) -> None:
        box = self._box(canvas.page)
        panel, picture = self._panels(canvas.page)
        draw_dialog(canvas, box, tr("Settings"))
        canvas.panel(FRect(panel.topleft, (panel.w, 3)), theme.PRIMARY, radius=1)
        for line, band in self._bands(canvas.page):
            canvas.svg(chamfered(band, 0.5, _RECESS), band)
            if line.name == _ORDER[self.form.chosen]:
                canvas.svg(chamfered(band, 1, _IN_FOCUS), band)
            if line.name in _ICONS:
                _draw_icon(canvas, band, line)
        self.form.draw(canvas)
        with canvas.heard_as():
            self._draw_picture(
                canvas, FRect(picture.left, picture.top - 32, picture.w, picture.h + 32)
            )
        foot = FRect(panel.left + 4, box.bottom - 66, panel.w, 40)
        if self._group is _Group.PRIZES:
            self._draw_next_prize(canvas, foot)
        else:
            with canvas.heard_as():
                _draw_keys(canvas, foot)

    def _draw_picture(self, canvas: Canvas, box: FRect) -> None:
        felt = draw_felt_panel(canvas, box, self.settings.felt or "green")
        if self._group is _Group.PLAY:
            dealt = part(self.stack.now, *self._dealing) if self.moving else 1
            pictures.draw_play(canvas, felt, self.settings, dealt)
        elif self._group is _Group.SOUND:
            pictures.draw_sound(canvas, felt, self.settings)
        elif self._group is _Group.SPEECH:
            pictures.draw_speech(canvas, felt)
        elif self._group is _Group.DISPLAY:
            pictures.draw_suits(canvas, felt)
        else:
            pictures.draw_prizes(canvas, felt)


def _group_labels() -> dict[str, str]:
    return {
        _Group.PLAY: trc("tab of the settings", "Play"),
        _Group.SOUND: trc("tab of the settings", "Sound"),
        _Group.SPEECH: trc("tab of the settings", "Speech"),
        _Group.DISPLAY: trc("tab of the settings", "Display"),
        _Group.PRIZES: trc("tab of the settings", "Prizes"),
    }


def _draw_icon(canvas: Canvas, band: FRect, row: Row) -> None:
    coin = FRect(0, 0, 60, 60).move_to(center=(band.left + _ICON_WIDTH / 2 + 11, band.centery))
    if row.name == "coach":
        draw_portrait(canvas, _ICONS[row.name], coin.center, coin.w + 4)
    else:
        draw_icon_disc(canvas, _ICONS[row.name], coin.center, coin.w)
    canvas.panel(coin, _DISABLED_SHADE if row.why_not else _NO_SHADE, radius=30)


def _draw_keys(canvas: Canvas, line: FRect) -> None:
    x, y = line.midleft
    for keys, words in (
        (("up", "down"), trc("what a key does", "Choose")),
        (("left", "right"), trc("what a key does", "Change")),
    ):
        for key in keys:
            draw_key(canvas, key, (x, y))
            x += key_width(canvas, key) + 4
        x = canvas.text(words, (x + 3, y), theme.BODY, theme.MUTED).right + 22


def _rate_in_words(rate: int) -> str:
    steps = round((rate - USUAL_SPEECH_RATE) / 10)
    if steps > 0:
        return tr("Faster {steps}", steps=steps)
    return tr("Slower {steps}", steps=-steps) if steps else trc("rate of speech", "Usual")


def _prize_title(prize: str) -> str:
    titles = {
        "": trc("prize", "House"),
        "sapphire": trc("prize", "Sapphire"),
        "emerald": trc("prize", "Emerald"),
        "onyx": trc("prize", "Onyx"),
        "midnight": trc("prize", "Midnight"),
        "lagoon": trc("prize", "Lagoon"),
        "amethyst": trc("prize", "Amethyst"),
    }
    return titles.get(prize, prize.title())


def _why_locked(prize: standing.Prize) -> str:
    return tr(
        "Medals from the tour and the daily match win these: {prize} takes {medals}.",
        prize=prize.in_words,
        medals=prize.medals,
    )


def _draw_prize(
    setting: str, locked: Mapping[str, standing.Prize], canvas: Canvas, box: FRect, name: str
) -> None:
    """Draw a prize above its name or, if it is locked, above the medals that it takes."""
    face = FRect(box.left + 10, box.top + 6, box.w - 20, box.h - 32)
    if setting == "felt":
        draw_cloth(canvas, face, name or "green", 5)
        canvas.blit(canvas.sprite("emblem", 64), face.center, 0.8)
    else:
        chosen = canvas.inks
        canvas.inks = deck_inks(False, name)
        draw_small(canvas, None, pose := Pose(*face.center, face.h))
        canvas.inks = chosen
        face = pose.box.inflate(1, 1)
    if name in locked:
        canvas.panel(face, _LOCKED_SHADE, radius=5)
        draw_icon_disc(canvas, "locked", (face.centerx, face.bottom - 12), 24)
    x, y = box.centerx, box.bottom - 13
    with canvas.heard_as():
        if name in locked:
            price = trn("{n:,} medal", "{n:,} medals", locked[name].medals)
            canvas.text(price, (x, y), theme.SMALL_BOLD, theme.MUTED, "centre")
        else:
            canvas.text(_prize_title(name), (x, y), theme.SMALL_BOLD, theme.LETTERING, "centre")
