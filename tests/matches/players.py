"""Ways to play a match through the real scenes."""

from unittest.mock import patch

from game.coach import advise
from game.coach.decision import best_of
from game.engine import legal_actions
from game.storage.progress import Progress, ProgressFile, Result
from game.ui.wording.play_text import ACTION_KEYS


def best_move(state):
    return best_of(advise(state))


def always_stand(state):
    return "decline" if "decline" in legal_actions(state) else "stand"


def always_hit(state):
    return "decline" if "decline" in legal_actions(state) else "hit"


def enter(game, contest, seed=1):
    with patch("game.matches.live_match.os.urandom", lambda size: bytes([seed]) * size):
        game.app.go.match(contest)
    return game.settle()


def play_a_hand(game, choose=best_move):
    while legal_actions(game.scene.match.state):
        game.play(ACTION_KEYS[choose(game.scene.match.state)])
    return game.finish_jobs()


def play_to_the_end(game, choose=best_move):
    while game.scene_name == "Match":
        play_a_hand(game.settle(), choose).key("enter").finish_jobs()
    return game.wait(600)


def with_results(home, **medals):
    marks = {
        "gold": "+" * 12,
        "silver": "+++++x++++++",
        "bronze": "+x+++?+++x++",
        "": "x+xx+x+xx+x+",
    }
    results = {name: Result(medal, 25, marks[medal], 5) for name, medal in medals.items()}
    ProgressFile(home).store(Progress(results=results))
