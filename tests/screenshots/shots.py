"""Each screenshot, as a script of real input."""

from dataclasses import replace
from itertools import cycle
from random import Random
from unittest.mock import patch

from game.engine import TABLES, Action, Deal, legal_actions, new_table, shorthand
from game.engine.moves import Event
from game.matches.contests import ROOMS
from game.play.live_game import LiveGame
from game.storage.tournaments import Party
from tests.matches import entrants, players

CASINO = TABLES["casino"]
# Four hands of eight cards.
CROWDED = (
    "2S 6D 2H TC 2D 2C"
    + "".join(f" 3{a} 2{b} 3{b} 2{a} A{a} A{b} 4{a}" for a, b in ("SH", "DC", "HS", "CD"))
    + " 2S"
)
CROWDING = "25 enter p p p" + " h h h h h h s" * 3 + " h h h h h h"
LESSON_UP_TO_THE_BET = "enter s enter h s enter s enter h h s enter d enter p s s enter"


def play_some_hands(home, rounds=60, cash_out=True):
    """A player who hits to 15 and splits whatever can be split, at a fixed time."""
    live = LiveGame(home, "casino")
    live.start("casino", new_table(CASINO, seed=5))
    for number in range(rounds):
        with patch("time.time_ns", return_value=(1_800_000_000 + 40 * number) * 10**9):
            live.play(Deal(10 + 5 * (number % 4)))
            while legal := legal_actions(live.state):
                low = sum(card.value for card in live.state.hands[live.state.active].cards)
                wanted = (Action.DECLINE, Action.SPLIT, Action.HIT if low < 15 else Action.STAND)
                live.play(next((action for action in wanted if action in legal), Action.STAND))
    if cash_out:
        live.cash_out()
    live.close()


def record(game, keys=""):
    play_some_hands(game.app.services.home)
    game.record().play(keys)


def drill(game, keys=""):
    with patch("game.ui.screens.drill.Random", lambda: Random(4)):
        game.lobby().app.go.open("drill")
    game.finish_jobs().play(keys)


def drill_progress(game):
    drill(game)
    for key in "hs" * 30:
        game.key(key).finish_jobs().key("enter").finish_jobs()
    game.key("t")


def differences(game):
    with patch("game.ui.screens.drill.Random", lambda: Random(4)):
        game.lobby().play("t space down down down down space c enter")


def lobby_with_saves(game):
    for name in ("classic", "house", "casino"):
        live = LiveGame(game.app.services.home, name)
        rules = TABLES.get(name, CASINO)
        live.start(name, new_table(rules, 1, "AS 9H KS 9D"))
        live.play(Deal(25 if rules.betting else None))
        live.close()
    game.lobby()


def at(table, cards, keys, rules=None):
    return lambda game: game.practise(table, cards, rules).play(keys)


def mid_deal(game):
    game.practise("casino", "KH 7S 9D 4C").type("60").key("enter").wait(700)


def natural(game):
    game.practise("casino", "AS 7S KH 4C").type("60").key("enter").wait(2080)


def shuffle(game):
    game.practise("classic", "KH 7S 9D QC").play("enter s").key("enter").wait(430)


def riffle(game):
    rules = replace(CASINO, decks=1, penetration=10)
    game.practise("casino", "2S 3S 4S 5S 6S 2H 3H 4H", rules).play("enter h").key("s")
    while (
        moment := game.scene.timeline.moment(game.now)
    ).event is not Event.SHUFFLE or moment.progress < 0.5:
        game.wait(10)


def paying(cards, bet, key, share):
    """Part of the way through the payout."""

    def shot(game):
        game.practise("casino", cards).play(f"{bet} enter").key(key)
        while (game.scene.timeline.moment(game.now).result_progress or 0) < share:
            game.wait(10)

    return shot


def deep_in_the_shoe(game):
    state = new_table(CASINO, seed=3)
    game.app.go.practice(
        "casino", replace(state, shoe=replace(state.shoe, dealt=231, discarded=231))
    )
    game.play("c o 130 enter")


def cashier(game):
    play_some_hands(game.app.services.home, 25, cash_out=False)
    game.lobby().play("3").click("cash out").settle()


def four_colour(game):
    game.app.services.preferences.change(four_colour=True)
    game.practise("casino", "2D KC 3C 7S 4H JD").play("30 enter h h")


def quiet_coach(game):
    game.app.services.preferences.change(quiet_coach=True)
    game.practise("casino", "TS KH 3D 9C").play("c 25 enter s")


def text(game):
    game.app.go.text("Move       Gain per chip bet\nhit        -0.534676  best")


def own_tables(game, keys=""):
    tables = game.app.services.tables
    tables.add("Friday at the Riverboat", shorthand.read("8D H17 DAS RSA 6:5 80%"))
    game.lobby().play(f"t {keys}")


def full_table(game, cards="", keys="", own=(1, 2)):
    """Two hands of your own among three rivals."""
    game.practise("casino", cards)
    for seat in set(own) - {2}:
        game.click(f"seat {seat}").click("you").settle()
    return game.play(f"f {keys}")


# Mabel, two hands of yours, Rex and Gus.
FIVE_SEATS = "TS 8H AD 9S 5C 6D 4H 8D 7C 9H 6H TC"
SPLITS = FIVE_SEATS + " 8S 8C 3D 2S 4C TD 2H 3S AH 5D KS 4D 9D 9C 3C 2D QS JH 7S"


def as_in_a_casino(game):
    state = new_table(CASINO, seed=3)
    game.app.services.preferences.change(counting=True, casino_pace="normal")
    game.app.go.practice(
        "casino", replace(state, shoe=replace(state.shoe, dealt=130, discarded=130))
    )
    game.finish_jobs().play("f 10 enter")


def side_bet_won(game):
    game.practise("casino", "8H 7S 8H TC").type("25").click("circle pairs").key("enter")
    while game.scene.timeline.moment(game.now).progress_of(Event.SIDE_BET) < 0.5:
        game.wait(10)


def among_friends(game):
    entrants.enter(game, "friends", Party(3, ("Anna", "Björn", "", "", "")))
    for bet in (50, 120, 10):
        entrants.take_a_turn(game, lambda table, bet=bet: bet)


def some_medals(game, rooms=3):
    medals = dict(zip((room.id for room in ROOMS[:rooms]), cycle(("gold", "bronze", "silver"))))
    days = {"2026-03-02": "gold", "2026-03-05": "", "2026-03-16": "bronze", "2026-03-17": "silver"}
    players.with_results(game.app.services.home, **medals, **days)
    return game.lobby()


def honoured_lobby(game):
    play_some_hands(game.app.services.home, 25)
    game.record()
    some_medals(game)


def after_hands(room, hands, choose=players.best_move):
    def shot(game):
        players.play_a_hand(players.enter(game, ROOMS[room]), choose)
        for _ in range(hands - 1):
            players.play_a_hand(game.play("enter"), choose)

    return shot


def ending(room, choose, keys=""):
    def shot(game):
        some_medals(game, room)
        players.play_to_the_end(players.enter(game, ROOMS[room]), choose).settle().play(keys)

    return shot


def school(game, keys="", **settings):
    game.app.services.preferences.change(**settings)
    with patch("game.ui.screens.counting.exercise.Random", lambda: Random(3)):
        return game.lobby().play("d c").finish_jobs().play(keys)


def planner(game, keys=""):
    """Two batches, apart from any that another test has kept."""
    school(game).app.services.home.charts = game.app.services.home.root
    with patch("game.training.simulation.ENOUGH_ROUNDS", 800_000):
        game.key("n").finish_jobs().scene.stopped = True
    return game.play(keys)


def proposed(game, keys=""):
    """The planner, once it has proposed a ramp for what `keys` choose in its dialog."""
    planner(game, f"p {keys} enter")
    with patch("game.training.simulation.ENOUGH_ROUNDS", 800_000):
        game.finish_jobs().wait(0).finish_jobs().scene.stopped = True
    return game


def counted_hands(game, rounds, **settings):
    """A counter who stands on everything, bets 10, and says that the count is 2."""
    game.app.services.preferences.change(counting=True, speed="instant", **settings)
    live = LiveGame(game.app.services.home, "casino")
    live.start("casino", new_table(CASINO, seed=9))
    live.close()
    game.lobby().key("3").finish_jobs()
    while game.state.tally.hands < rounds:
        with patch("time.time_ns", return_value=(1_800_000_000 + game.state.tally.hands) * 10**9):
            legal = legal_actions(game.state)
            keys = "n" if Action.DECLINE in legal else "s" if legal else "10 enter"
            game.play("2 enter" if game.scene_name == "CountQuestion" else keys)
    return game.finish_jobs()


def count_question(game):
    counted_hands(game, 8)
    while game.scene_name != "CountQuestion":
        game.play("s" if legal_actions(game.state) else "enter")
    game.type("-3")


def index_play(game):
    game.app.services.preferences.change(counting=True, coach=True)
    game.practise("casino", "2S 3S 4S 5S 6S 2H 3H 4H 5H  6D AH 5D 7C")
    game.finish_jobs().play("enter h h s 5 enter n v")


ODD_HOUSE = replace(
    CASINO,
    soft_aces=False,
    hits_soft_17=True,
    both_bust_push=True,
    win_pays="2:1",
    decks=2,
    blackjack_pays="6:5",
    dealer_draws_once=True,
    double="10-11",
    double_after_split=False,
)

SHOTS = {
    "lobby": lambda game: game.lobby(),
    "lobby-saved": lobby_with_saves,
    "new-game-question": lambda game: (
        lobby_with_saves(game),
        game.app.go.tables("casino"),
        game.key("a"),
    ),
    "aces-high-betting": at("aces-high", "", "135"),
    "aces-high-playing": at("aces-high", "AS QH 5D 5C", "100 enter"),
    "aces-high-settled": at("aces-high", "TS TH 6S 5S KS QS", "100 enter h"),
    "classic-betting": at("classic", "", ""),
    "classic-playing": at("classic", "AH 9S 6C JD", "enter"),
    "classic-settled": at("classic", "6H 9S 5C 9D QH", "enter d"),
    "casino-betting": at("casino", "", ""),
    "casino-playing": at("casino", "KH 7S 6D 4C", "60 enter"),
    "casino-settled": at("casino", "8S 9S 8H TS 3D KS AS", "25 enter p d s"),
    "house-playing": at("house", "QC 4H 4D 9S", "10 enter", ODD_HOUSE),
    "seat-offer": lambda game: game.practise("casino").click("seat 1"),
    "seats-betting": lambda game: full_table(game, keys="o 25").click("circle poker").settle(),
    "seats-playing": lambda game: full_table(game, FIVE_SEATS, "c 25 enter"),
    "seats-splits": lambda game: full_table(game, SPLITS, "25 enter p p p h h s s h h"),
    "seats-settled": lambda game: full_table(game, SPLITS, "25 enter p p p h h s s h h s s s"),
    "seats-casino": as_in_a_casino,
    "side-bet-won": side_bet_won,
    "help-side-bet": at("casino", "", "f1 left left"),
    "insurance": at("casino", "JS AH 9D 4C", "25 enter"),
    "crowded": at("casino", CROWDED, CROWDING),
    "crowded-settled": at("casino", CROWDED, CROWDING + " s"),
    "mid-deal": mid_deal,
    "natural": natural,
    "shuffle": shuffle,
    "riffle": riffle,
    "fresh-shoe": lambda game: (riffle(game), game.settle()),
    "cut-card": deep_in_the_shoe,
    "small-win": paying("KH 7S QD TC", 5, "s", 0.45),
    "big-win": paying("KH 7S QD TC", 500, "s", 0.45),
    "bust": lambda game: (
        game.practise("casino", "KH 7S 6D TC QS").play("25 enter").key("h").wait(560)
    ),
    "twenty-one": lambda game: (
        game.practise("casino", "KH 7S 6D TC 5S").play("25 enter").key("h").wait(560)
    ),
    "saved": at("casino", "KH 7S 6D 4C", "60 enter b"),
    "cashier": cashier,
    "cashier-crowded": at("casino", CROWDED, CROWDING + " s l"),
    "help-split": at("casino", "", "f1" + " right" * 6),
    "help-keys": at("casino", "", "f1 left"),
    "coach-odds": at("casino", "TS KH 6D 9C", "c o 25 enter"),
    "four-colour": four_colour,
    "bad-bet": at("casino", "", "2.5 enter"),
    "focus": at("casino", "KH 7S 6D 4C", "60 enter tab tab tab tab"),
    "menu": at("casino", "KH 7S 6D 4C", "60 enter escape"),
    "settings": at("casino", "", "escape s down"),
    "help": at("casino", "", "f1"),
    "summary": at("aces-high", "AS 9H KS 8D", "100 enter 0 enter"),
    "out-of-chips": at("aces-high", "TS TH 7S 9D", "1000 enter s enter"),
    "break-question": lambda game: (
        game.practise("classic", "TS TH KS 9D").play("enter s").click("break")
    ),
    "odd-result": at("aces-high", "7S 4H QD 3C AH 3D", "25 enter h"),
    "editor": lambda game: game.editor("down down right"),
    "coach": at("casino", "TS KH 6D 9C", "c 25 enter"),
    "coach-quiet": quiet_coach,
    "chart": at("casino", "AS 4H 7D 9C", "25 enter t"),
    "chart-aces-high": at("aces-high", "AS 4H 2D 9C", "25 enter t"),
    "editor-moves": lambda game: game.editor().click("Moves"),
    "shorthand": lambda game: game.editor("h").type("2d h17 das obo es10"),
    "name-a-table": lambda game: game.editor("s").type("london"),
    "tables": lambda game: game.lobby().play("t down down down down"),
    "tables-details": lambda game: game.lobby().play("t space down down down down space"),
    "tables-own": own_tables,
    "table-picker": lambda game: game.lobby().play("d r g"),
    "compare": lambda game: game.lobby().play(
        "t space down down down down space down down space c"
    ),
    "drill-differences": differences,
    "chart-charlie": lambda game: game.lobby().play("t" + " down" * 7 + " t n"),
    "what-if": lambda game: (
        game.lobby().play("t down down down down t").click("Pair of 8s against 10").play("5 5 t")
    ),
    "what-if-five-moves": at("macau", "8S KH 8D", "o 25 enter t w 5 5 5 t"),
    "macau": at("macau", "TS AH 6D", "25 enter y"),
    "no-hole-card": at("london", "8S KH 8D 3C", "c o 25 enter"),
    "original-bets-only": at("macau", "8S KH 8D 3C 9S 6H QD AS", "10 enter p d h"),
    "charlie": at("five-card", "2S TH 3D 6C 2H 4S 3C", "10 enter h h h"),
    "even-money": at("casino", "AS AH KD 4C", "25 enter"),
    "hint": at("casino", "6S AH 5D 7C", "25 enter n i"),
    "lobby-medals": honoured_lobby,
    "lesson": lambda game: game.lobby().play("enter"),
    "lesson-wrong": lambda game: game.lobby().play("enter s enter h h"),
    "lesson-bet": lambda game: game.lobby().play(LESSON_UP_TO_THE_BET),
    "tour": lambda game: some_medals(game).key("o"),
    "match": lambda game: players.enter(game, ROOMS[0]),
    "match-rival": after_hands(3, 4),
    "match-mistake": after_hands(0, 1, players.always_stand),
    "match-cards-gone": lambda game: players.enter(game, ROOMS[-1]).play("i"),
    "match-won": ending(3, players.best_move),
    "match-lost": ending(1, players.always_stand),
    "finale": ending(9, players.best_move, "enter"),
    "daily": lambda game: some_medals(game).play("y left"),
    "tournaments": lambda game: game.lobby().play("n 3"),
    "tournament-bet": lambda game: entrants.enter(game),
    "tournament-friends": among_friends,
    "tournament-last": lambda game: entrants.play_to_the_last_bet(entrants.enter(game)),
    "tournament-hint": lambda game: entrants.play_to_the_last_bet(entrants.enter(game)).key("i"),
    "tournament-result": lambda game: entrants.play_to_the_end(entrants.enter(game)),
    "settings-prizes": lambda game: some_medals(game).play("s up right up right"),
    "record-empty": lambda game: game.record(),
    "record-results": record,
    "record-skill": lambda game: record(game, "s"),
    "record-fairness": lambda game: record(game, "f"),
    "record-hands": lambda game: record(game, "h"),
    "replay": lambda game: record(game, "h tab enter"),
    "drill": drill,
    "drill-verdict": lambda game: drill(game, "s"),
    "drill-progress": drill_progress,
    "text": text,
    "study": lambda game: game.lobby().play("d"),
    "school": school,
    "count-lesson": lambda game: school(game, "l right right"),
    "count-lesson-true": lambda game: school(game, "l right right right"),
    "count-pairs": lambda game: school(game, "p enter enter"),
    "count-corrected": lambda game: school(game, "d" + " enter" * 52 + " 7 enter", system="halves"),
    "count-decks": lambda game: school(game, "j 1 enter"),
    "count-true": lambda game: school(game, "t -1"),
    "index-drill": lambda game: school(game, "x h"),
    "indices": lambda game: school(game, "i"),
    "indices-chart": lambda game: school(game, "i 3 t"),
    "planner": planner,
    "planner-fan": lambda game: proposed(game, "down down right down right").play("y"),
    "planner-detail": lambda game: planner(game, "d"),
    "planner-table": lambda game: planner(game, "t"),
    "planner-propose": lambda game: planner(game, "p"),
    "debrief": lambda game: counted_hands(game, 30).record().play("v d").finish_jobs(),
    "count-options": lambda game: school(game, "enter"),
    "count-question": count_question,
    "count-at-the-table": index_play,
    "record-counting": lambda game: counted_hands(game, 30).record().play("v"),
    "record-counter": lambda game: counted_hands(game, 30).record(),
}
