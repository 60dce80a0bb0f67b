import pygame

from game.ui.graphics import theme


def test_centred_text_leaves_no_word_alone(game):
    text = "One deck, no betting. Hit, stand and double."
    room = game.canvas.width_of(text, theme.SMALL) - 5
    game.canvas.paragraph(text, pygame.FRect(0, 0, room, 0), theme.SMALL, align="centre")
    lines = [written.text for written in game.canvas.written if written.text]
    assert lines == ["One deck, no betting.", "Hit, stand and double."]


def test_a_frame_is_the_same_from_warm_caches_as_from_cold(game):
    game.practise("classic").frame()
    game.practise("casino", "TS 9H TD 9C  8S 9S 8H TS 3D KS AS").play("enter s enter p d").frame()
    warm = game.pixels()
    game.resize((800, 600))
    assert game.pixels() == warm


def test_repainting_only_what_changed_gives_the_whole_frame(launch):
    game = (
        launch(coach=True, coach_odds=True).practise("casino", "8S 9S 8H TS 3D KS AS").type("200")
    )
    for key in ("enter", "p", "d", "s", "escape", "escape", "enter"):
        game.key(key).finish_jobs()
        for _ in range(16):
            patched = game.wait(110).pixels()
            game.canvas.forget_the_last_frame()
            game.canvas.surface.fill("magenta")
            assert game.pixels() == patched
