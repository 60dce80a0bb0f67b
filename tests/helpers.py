import csv
import errno
import io
import sys
from dataclasses import replace
from pathlib import Path

from game.engine import TABLES, Action, Deal, Rules, apply, legal_actions, new_table
from game.engine.fields import FIELDS
from game.engine.legality import bet_range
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


def on_the_table(state):
    return sum(hand.bet for hand in state.hands if not hand.outcome) + state.insurance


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
