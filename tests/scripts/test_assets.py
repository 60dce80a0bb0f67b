from assets import SPRITES
from assets.svg import catalogue


def test_the_sprites_are_what_the_script_draws():
    on_disk = {
        path.relative_to(SPRITES).as_posix(): path.read_text() for path in SPRITES.rglob("*.svg")
    }
    assert on_disk == catalogue.drawings()
