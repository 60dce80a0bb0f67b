"""This module renders the shoe, the discard tray and the chip tray into sprites/props/."""

from collections.abc import Iterator, Sequence

from pygame import Surface

from assets import SPRITES
from assets.blender import props, shapes, studio
from game.ui.pieces import discard_tray, shoe

Pictures = Iterator[tuple[str, Surface]]


def _light(side: int) -> shapes.SceneObject:
    """Start a scene that is lit from one `side`, where the table's middle is, and return its felt."""
    studio.clear()
    studio.lamp((side * 260, 60, 700), (0, 0, 0), 330, 0.56)
    studio.lamp((side * 420 - 120, -560, 330), (0, 0, 20), 600, 0.42)
    studio.lamp((side * 680, -220, 400), (0, 0, 20), 380, 0.045)  # it glints in the shoe's mouth
    studio.lamp((-side * 300, 500, 520), (0, 0, 20), 260, 0.14)
    return studio.ground("#43433f")


def shoe_pictures() -> Pictures:
    size = (200, 180)
    felt = _light(-1)
    back, slope, front = (
        shapes.placed(part(), turn=shoe.TURN)
        for part in (props.shoe_back, props.shoe_slope, props.shoe_front)
    )
    yield "shoe-back", studio.render_prop(size, [felt, *back])
    yield "shoe-slope", studio.render_prop(size, slope, back)
    yield "shoe-front", studio.render_prop(size, front, back + slope)
    for name, part in {
        "shoe-cards": lambda: props.shoe_cards(0),
        "shoe-cut": lambda: props.shoe_cards(0, cut=True),
        "shoe-wedge": props.wedge,
    }.items():
        _light(-1)
        yield name, studio.render_prop((80, 100), shapes.placed(part(), turn=shoe.TURN))


def holder_pictures() -> Pictures:
    size = (230, 200)
    felt = _light(1)
    back, front = (
        shapes.placed(part(), turn=discard_tray.TURN)
        for part in (props.holder_back, props.holder_front)
    )
    yield "holder-back", studio.render_prop(size, [felt, *back])
    yield "holder-front", studio.render_prop(size, front, back)
    _light(1)
    cards = shapes.placed(props.discarded(), turn=discard_tray.TURN)
    yield "holder-cards", studio.render_prop((90, 90), cards)


def tray_pictures() -> Pictures:
    felt = _light(0)
    yield "tray", studio.render_prop((216, 70), [felt, *props.tray()])


def make(names: Sequence[str]) -> None:
    """Render the named props, or every prop if none is named."""
    makers = {
        "shoe": shoe_pictures,
        "holder": holder_pictures,
        "tray": tray_pictures,
    }
    for wanted in names or makers:
        for name, picture in makers[wanted]():
            studio.save(picture, SPRITES / "props" / f"{name}.bmp")
