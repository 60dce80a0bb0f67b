import make_art


def test_the_sprites_are_what_the_script_draws():
    on_disk = {
        path.relative_to(make_art.SPRITES).as_posix(): path.read_text()
        for path in make_art.SPRITES.rglob("*.svg")
    }
    assert on_disk == make_art.drawings()
