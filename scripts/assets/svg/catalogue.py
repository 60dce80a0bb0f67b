"""This module lists every SVG sprite and writes it to sprites/."""

from assets import SPRITES
from assets.svg import (
    backs,
    cards,
    chips,
    doors,
    hand_signals,
    patterns,
    rivals,
    rooms,
    symbols,
    wordmark,
)
from assets.svg.elements import GOLD, document, placed
from game.engine.cards import DECK
from game.ui.pieces.colours import CHIP_COLOURS


def drawings() -> dict[str, str]:
    """Return the text of every SVG file, by its path within sprites/."""
    made = {f"cards/{card}.svg": cards.face(card.rank, card.suit) for card in DECK}
    made["cards/back.svg"] = cards.back()
    made |= {
        f"cards/{name}.svg": cards.on_paper(each) for name, each in backs.prize_backs().items()
    }
    made |= {f"doors/{name}.svg": drawing for name, drawing in doors.doors().items()}
    made["icon.svg"] = cards.icon()
    made["emblem.svg"] = document(
        220, 220, placed(110, 110, 1, cards.emblem("none", GOLD, outlined=True))
    )
    made["spade.svg"] = document(110, 110, placed(55, 56, 1, symbols.suit_shape("S", "#f3cf78")))
    made["wordmark.svg"] = wordmark.wordmark()
    made["props/carpet.svg"] = patterns.carpet()
    made["props/wallpaper.svg"] = patterns.wallpaper()
    made |= {f"signals/{name}.svg": drawing for name, drawing in hand_signals.signals().items()}
    made |= {f"rivals/{name}.svg": drawing for name, drawing in rivals.portraits().items()}
    made |= {f"rooms/{name}.svg": drawing for name, drawing in rooms.rooms().items()}
    for name in CHIP_COLOURS:
        made[f"chips/{name}.svg"] = chips.flat(name)
        made[f"chips/{name}-a.svg"] = chips.lying(name, turned=False)
        made[f"chips/{name}-b.svg"] = chips.lying(name, turned=True)
    return made


def make() -> None:
    for name, drawing in drawings().items():
        (SPRITES / name).parent.mkdir(exist_ok=True)
        (SPRITES / name).write_text(drawing, encoding="utf-8", newline="\n")
