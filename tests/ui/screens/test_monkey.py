"""Random input, from every screen."""

import pkgutil
from importlib import import_module
from random import Random

import pygame
import pytest

import game.ui
from game.coach.counting.systems import HI_LO
from game.engine.state import Phase, gain_in_round, in_play
from game.training.chart_cache import ChartCache
from game.training.sheet_cache import SheetCache
from game.ui.services import languages
from game.ui.toolkit import focus
from game.ui.toolkit.narrator import Narrator
from game.ui.toolkit.scene import Scene
from tests.driver import NAMED
from tests.helpers import CASINO, refuse
from tests.screenshots.shots import SHOTS, record

KEYS = [*NAMED, *"abcdefghijlmnopqrstvwxy0123456789.-²", *["enter", "h", "s", "p", "escape"] * 4]
SIZES = [(800, 600), (1, 1), (2000, 50), (600, 900), (1000, 640)]
# Each scene, and a way to it.
STARTS = {
    "BetHint": SHOTS["tournament-hint"],
    "Entrance": SHOTS["tournaments"],
    "Result": SHOTS["tournament-result"],
    "Tournament": SHOTS["tournament-friends"],
    "Chart": SHOTS["indices-chart"],
    "Compare": SHOTS["compare"],
    "Countdown": SHOTS["count-corrected"],
    "CountingLesson": SHOTS["count-lesson"],
    "CountQuestion": SHOTS["count-question"],
    "Daily": SHOTS["daily"],
    "Debrief": SHOTS["debrief"],
    "Propose": SHOTS["planner-propose"],
    "Decks": SHOTS["count-decks"],
    "Dialog": SHOTS["new-game-question"],
    "Drill": SHOTS["drill"],
    "Editor": SHOTS["editor"],
    "Ending": SHOTS["match-won"],
    "Export": lambda game: record(game, "t"),
    "Farewell": SHOTS["saved"],
    "Finale": SHOTS["finale"],
    "Help": SHOTS["help"],
    "IndexDrill": SHOTS["index-drill"],
    "Indices": SHOTS["indices"],
    "LastBet": SHOTS["summary"],
    "Lesson": SHOTS["lesson"],
    "Lobby": SHOTS["lobby-saved"],
    "Match": SHOTS["match"],
    "Menu": SHOTS["menu"],
    "Options": SHOTS["count-options"],
    "Pairs": SHOTS["count-pairs"],
    "Picker": SHOTS["table-picker"],
    "Planner": SHOTS["planner"],
    "Study": SHOTS["study"],
    "Prompt": SHOTS["shorthand"],
    "Record": SHOTS["record-counter"],
    "Replay": SHOTS["replay"],
    "School": SHOTS["school"],
    "Settings": SHOTS["settings-prizes"],
    "Summary": SHOTS["cashier"],
    "Table": SHOTS["count-at-the-table"],
    "Tables": SHOTS["tables-own"],
    "Text": SHOTS["text"],
    "Tour": SHOTS["tour"],
    "TrueCount": SHOTS["count-true"],
    "WhatIf": SHOTS["what-if"],
}
BASES = {
    "",
    "Ceremony",
    "Chooser",
    "Counting",
    "Exercise",
    "Play",
    "CountingAtATable",
    "StakesForm",
    "NumberExercise",
    "TableChooser",
    "_ShoeExercise",
}


def test_the_monkeys_start_from_every_scene():
    def kinds(base):
        return [kind for sub in base.__subclasses__() for kind in (sub, *kinds(sub))]

    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        import_module(module.name)
    assert {kind.__name__.removesuffix("Screen") for kind in kinds(Scene)} - BASES == set(STARTS)


@pytest.fixture
def quick_answers(monkeypatch, kept_charts):
    """Any chart will do for a monkey, and working out each one that it stumbles on takes minutes."""
    sheet = SheetCache(ChartCache(kept_charts)).get(CASINO, HI_LO)
    monkeypatch.setattr(ChartCache, "get", lambda *_: sheet.chart)
    monkeypatch.setattr(SheetCache, "get", lambda *_: sheet)
    monkeypatch.setattr(
        "game.ui.screens.drill.close_calls", lambda rules: list(sheet.chart.moves)[:30]
    )
    monkeypatch.setattr("game.training.simulation.ENOUGH_ROUNDS", 1)
    monkeypatch.setattr("game.training.simulation._BATCH", 2000)
    monkeypatch.setattr("game.ui.strategy.card.card_file", lambda *_: b"")
    monkeypatch.setattr("game.ui.screens.chart.open_in_a_viewer", refuse)


def opening_chips(state):
    return state.chips + in_play(state) - gain_in_round(state)


def beyond_the_direction_pad(game):
    controls = focus.controls(game.scene.buttons(game.app.stack.page))
    sliders = {button.name for button in controls if button.slide}
    reached, waiting = set(), {focus.nearest(controls, "", way) for way in focus.DIRECTIONS}
    while waiting:
        reached.add(name := waiting.pop())
        ways = ("up", "down") if name in sliders else focus.DIRECTIONS
        waiting |= {focus.nearest(controls, name, way) for way in ways} - reached
    return {button.name for button in controls} - reached


def without_a_spoken_name(game):
    game.frame()
    describe = Narrator(game.app.stack).describe
    controls = focus.controls(game.scene.buttons(game.app.stack.page))
    bare = (button._replace(keys=(), why_not="", style="plain") for button in controls)
    return [button.name for button in bare if not describe(button)]


def poke(game, random):
    chance, buttons = random.random(), game.scene.buttons(game.app.stack.page)
    assert buttons or game.scene_name == "Farewell"
    if chance < 0.15:
        game.send(pygame.CONTROLLERBUTTONDOWN, button=random.randrange(15))
    elif chance < 0.6:
        game.key(random.choice(KEYS))
    elif chance < 0.9 and buttons:
        game.click_at(game.centre_of(random.choice(buttons).name))
    elif chance < 0.99:
        game.click_at((random.randrange(900), random.randrange(700)), random.randint(1, 5))
    else:
        game.resize(random.choice(SIZES))
    game.wait(random.choice([0, 16, 300, 2000]))


@pytest.mark.parametrize("scene", STARTS)
def test_a_monkey_meets_no_exception_no_dead_end_and_no_lost_chip(
    launch, quick_answers, monkeypatch, scene
):
    random = Random(scene)
    for name in (
        "engine.state.SystemRandom",
        "ui.screens.drill.Random",
        "ui.screens.counting.exercise.Random",
    ):
        monkeypatch.setattr(f"game.{name}", lambda: Random(scene))
    STARTS[scene](player := launch(speech=True, language=random.choice(languages.codes())))
    if scene != "Export":  # it closes when its job ends
        player.finish_jobs()
    assert player.scene_name == scene
    assert beyond_the_direction_pad(player) == set()
    assert without_a_spoken_name(player) == []
    start, seat = list(player.app.stack.scenes), player.app.services.active
    taken = seat.current
    for step in range(1000 if scene in ("Lobby", "Table") else 120):
        if (
            step < 80
            and start[-1] not in player.app.stack.scenes
            and player.app.stack.scenes == start[:-1]
            and seat.current is taken
        ):
            player.app.stack.show(*start)  # it has only gone back, so it is sent in again
        before = seat.game and seat.game.snapshot
        poke(player, random)
        if step % 4 == 0 and player.app.stack.running:
            player.finish_jobs().frame()
            player.app.after_frame()
        if not player.app.stack.running:
            player.app.close()
            player = launch().lobby()
            seat = player.app.services.active
        elif seat.game and before and before.game == seat.game.snapshot.game:
            opening, closing = opening_chips(before.state), opening_chips(player.state)
            assert closing == opening or (
                before.state.phase is Phase.BETWEEN_ROUNDS and closing == before.state.chips
            )
    if player.scene_name == "Farewell":
        player.app.close()
        player = launch().lobby()
    for _ in range(12):
        if player.scene_name != "Lobby":
            keys = {
                key for each in player.scene.buttons(player.app.stack.page) for key in each.keys
            }
            onward = {"Menu": "l", "Dialog": "y"}.get(player.scene_name)
            player.wait(600).key(onward if onward in keys else "escape")
    assert player.scene_name == "Lobby", player.says()
    player.send(pygame.QUIT)
    assert not player.app.stack.running
