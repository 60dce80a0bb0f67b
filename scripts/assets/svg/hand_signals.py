"""This module draws the hand signals of a real table, as icons for the moves."""

from assets.svg.elements import circle, document, path, placed

_SKIN = "#fbf1d8"
_LINE = "#2b1d10"
_CUFF = "#e2bd6b"
_MOTION = "#fbf1d8"


def _finger(line: str, width: float = 6.2) -> str:
    return path(line, stroke=_LINE, width=width + 2) + path(line, stroke=_SKIN, width=width)


def _hand(*raised: str, thumb_out: bool = False) -> str:
    """Draw the back of a hand, pointing up. `raised` has the first fingers' paths; the rest curl."""
    curled = ("M-9 0V-7", "M-2.5 0V-8", "M4 0V-7", "M10.3 1V-4.5")
    fingers = "".join(map(_finger, reversed((*raised, *curled[len(raised) :]))))
    thumb = _finger("M-8 13L-16 6L-20-1" if thumb_out else "M-7 14L-14.5 7L-14.5 1")
    back = "M-12.1-1V8Q-12 16-7 21H9Q13.4 14 13.4 7V-1"
    palm = path(back + "Z", _SKIN) + path("M14.2-1V7Q14.2 14 9.8 21", stroke=_LINE, width=1.1)
    return thumb + fingers + palm + path("M-9 20H11V26H-9Z", _CUFF, _LINE, 1.1)


def _motion(line: str) -> str:
    return path(line, stroke=_MOTION, width=2)


def signals() -> dict[str, str]:
    open_hand = _hand("M-9 0V-19", "M-2.5 0V-23", "M4 0V-21", "M10.3 1V-15", thumb_out=True)
    pointing = _hand("M-9 0V-23")
    chip = circle(0, 0, 10, "#c22a32", _LINE, 1.1) + circle(0, 0, 5, _SKIN)
    chip += '<circle r="8" fill="none" stroke="#fbf1d8" stroke-width="2.6" stroke-dasharray="3.2 5.18"/>\n'
    drawings = {
        "hit": placed(39, 24, 0.92, pointing, -140) + _motion("M16 54H46M23 48L17 45M40 48L46 45"),
        "stand": placed(37, 29, 0.92, open_hand)
        + _motion("M10 20L4 26L10 32M4 26H13M62 20L68 26L62 32M68 26H58"),
        "double": placed(47, 30, 0.92, pointing)
        + placed(19, 42, 1, chip)
        + placed(19, 27, 1, chip),
        "split": placed(
            37, 30, 0.92, _hand("M-9 0L-16-21", "M-2.5 0L3-23") + _finger("M-11 10L3 1")
        ),
        "surrender": placed(40, 24, 0.85, pointing, -160) + _motion("M10 53H62M16 48L10 53L16 58"),
    }
    return {name: document(72, 60, body) for name, body in drawings.items()}
