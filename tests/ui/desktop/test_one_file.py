from pathlib import Path

from game.ui.desktop import one_file
from game.ui.graphics import fonts, images


def test_once_loaded_the_game_needs_none_of_its_files(launch, monkeypatch):
    monkeypatch.setattr(fonts, "_IN_MEMORY", {})
    one_file.load_everything()
    monkeypatch.setattr(images, "SPRITES", Path("gone"))
    monkeypatch.setattr(fonts, "_folder", lambda package: Path("gone"))
    images.sprite_svg.cache_clear()
    game = launch((1111, 777))
    assert "Learn to play" in game.lobby().says()
    assert "YOU WIN" in game.practise("casino", "KS 9H QD 9C").play("enter s").says()
    game.app.after_frame()
    assert game.app.services.audio.is_open
