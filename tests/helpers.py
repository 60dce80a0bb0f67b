import csv
import errno
import io
import subprocess
import sys
import time
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from game.engine import TABLES, Action, Deal, Rules, apply, legal_actions, new_table, side_bets
from game.engine.bets import bet_range
from game.engine.fields import FIELDS
from game.engine.moves import reseat
from game.engine.state import DealSeats
from game.play.live_game import LiveGame

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests/cases"
CASINO = TABLES["casino"]
PROGRAM = [sys.executable, "-m", "game"]


def played(cards, moves="", bet=10, table="casino", **changes):
    rules = replace(TABLES[table], **changes)
    state = apply(new_table(rules, seed=1, cards=cards), Deal(bet if rules.betting else None))
    for move in moves.split():
        state = apply(state, Action(move))
    return state


def seated(home, cards="", table="casino", seed=1, rules=None):
    live = LiveGame(home, table)
    live.start(table, new_table(rules or TABLES.get(table, CASINO), seed, cards))
    return live


def random_rules(random, **fixed):
    fields = {
        name: random.choice(list(field.values))
        for name, field in FIELDS.items()
        if len(field.values) < 100
    }
    fields |= {"starting_chips": random.choice([7, 30, 1000]), "min_bet": random.choice([1, 5])}
    fields |= {"max_bet": random.choice([0, 5, 50]), "betting": random.random() < 0.8, **fixed}
    for name, field in FIELDS.items():
        if field.off_unless_met and field.unmet(fields):
            fields[name] = False
    return Rules(**fields)


def random_move(random, state):
    if legal := sorted(legal_actions(state)):
        return (
            Action.SPLIT
            if Action.SPLIT in legal and random.random() < 0.7
            else random.choice(legal)
        )
    if not state.rules.betting:
        return Deal()
    low, high = bet_range(state.rules, state.chips)
    return Deal(random.randint(low, min(high, low + 20)))


def random_seating(random, state):
    """The same game with one to three seats of the person's, or none, and other players."""
    players = [0] * random.randint(0, 3)
    players += range(1, 1 + random.randint(not players, min(4, 5 - len(players))))
    seats = players + [None] * (5 - len(players))
    random.shuffle(seats)
    others = tuple(Decimal(random.choice([5, 12, 1000])) for player in players if player)
    return reseat(state, tuple(seats), others).state


def random_deal(random, state):
    """A legal deal for those who can pay, starting at any seat, or None if nobody can."""
    rules, chips, bets = state.rules, [state.chips, *state.others], []
    first = random.randrange(5)
    for seat in (seat % 5 for seat in range(first, first + 5)):
        if (player := state.seats[seat]) is None:
            continue
        low, high = bet_range(rules, chips[player])
        if not rules.betting:
            bets.append((seat, None))
        elif low <= high and (not bets or random.random() < 0.9):
            bets.append((seat, random.randint(low, min(high, low + 20))))
            chips[player] -= bets[-1][1]
    most = next((bet or 0 for seat, bet in bets if state.seats[seat] == 0), 0)
    sides = {
        kind: random.randint(0, min(most, int(chips[0]) // 2)) for kind in side_bets.offered(rules)
    }
    return DealSeats(tuple(bets), **sides) if bets else None


def refuse(*arguments, **options):
    raise OSError(errno.ENOSPC, "No space left on device")


def refuse_writes(monkeypatch, folder):
    """As a read-only folder or a full disk would. The tests may run as root, whom no mode stops."""

    def guarded(real):
        def call(path, *arguments, **options):
            return (refuse if path.is_relative_to(folder) else real)(path, *arguments, **options)

        return call

    for name in ("replace", "rename", "unlink"):
        monkeypatch.setattr(Path, name, guarded(getattr(Path, name)))


def play_round(home, cards="TS 7H 3D TC", moves="stand", bet=100):
    live = seated(home, cards)
    for move in (Deal(bet), *map(Action, moves.split())):
        live.play(move)
    live.close()


def table_of(recorder):
    recorder.catch_up()
    text = io.StringIO()
    recorder.write_csv(text)
    return list(csv.DictReader(text.getvalue().splitlines()))


def lines_until_killed(script, lines, pause, *arguments):
    """All that a script prints, when it is killed `pause` seconds after so many lines."""
    command = [sys.executable, "-c", script, *arguments]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as player:
        first = [player.stdout.readline() for _ in range(lines)]
        assert all(first)
        time.sleep(pause)
        player.kill()
        return first + player.stdout.readlines()
