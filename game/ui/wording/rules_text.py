"""What the game says about a table, all of it derived from the rules."""

from decimal import Decimal

from game.engine.cards import Total
from game.engine.legality import INSURANCE_ACTIONS, offered_actions
from game.engine.rules import Rules
from game.engine.state import Action, Hand, Outcome, Tally, total
from game.engine.view import View

ACTION_KEYS = dict(zip(Action, "hsdpryn", strict=True))
_NUMBERS = ("One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight")


def table_title(name: str) -> str:
    return name.replace("-", " ").title()


def chips(amount: Decimal | int) -> str:
    return f"{amount:,}"


def signed(amount: Decimal | float, digits: int | None = None) -> str:
    text = f"{abs(amount):,}" if digits is None else f"{abs(amount):,.{digits}f}"
    return text if not text.strip("0.") else f"{'+' if amount > 0 else '−'}{text}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def tally_counts(tally: Tally) -> dict[str, int]:
    return {"Wins": tally.player, "Dealer": tally.dealer, "Pushes": tally.pushes}


def total_name(points: Total) -> str:
    return f"Soft {points.points}" if points.soft and points.points < 21 else str(points.points)


def edge(house_edge: float) -> str:
    return (
        f"House edge {house_edge:.2%}"
        if house_edge >= 0
        else f"Edge {-house_edge:.2%} in your favour"
    )


def _pays(odds: str) -> str:
    return odds.replace(":", " to ")


def _decks(rules: Rules) -> str:
    return f"{_NUMBERS[rules.decks - 1]} deck{'s' * (rules.decks > 1)}"


def _listed(items: list[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]


def result(view: View, hand: Hand) -> str:
    """The words that follow a hand's total, as in 20 "beats 18, +100"."""
    theirs = total(view.rules, view.dealer_showing).points
    assert hand.outcome
    reason = {
        Outcome.NATURAL: "Blackjack",
        Outcome.HIGHER: f"beats {theirs}",
        Outcome.DEALER_BUST: "Dealer busts",
        Outcome.TIE: f"ties {theirs}",
        Outcome.BOTH_NATURAL: "Both have blackjack",
        Outcome.BOTH_BUST: "Both bust",
        Outcome.LOWER: f"loses to {theirs}",
        Outcome.BUST: "Bust",
        Outcome.DEALER_NATURAL: "Dealer has blackjack",
        Outcome.SURRENDER: "Surrendered",
    }[hand.outcome]
    if not hand.outcome.sign:
        return f"{reason}: push"
    if view.rules.betting:
        return f"{reason}, {signed(hand.net)}"
    return f"{reason}: {'you win' if hand.outcome.sign > 0 else 'dealer wins'}"


def headline(rules: Rules) -> str:
    if rules.betting and rules.naturals != "none":
        return f"Blackjack pays {_pays(rules.blackjack_pays)}"
    return "Closest to 21 wins"


def _dealer_rule(rules: Rules) -> str:
    soft_17 = rules.hits_soft_17 and rules.soft_aces
    if rules.dealer_draws_once:
        return f"Dealer draws once if under {rules.dealer_stands_on}{' or on soft 17' * soft_17}"
    if soft_17:
        return f"Dealer stands on {rules.dealer_stands_on} but hits soft 17"
    return f"Dealer stands on all {rules.dealer_stands_on}s"


def felt_rules(rules: Rules) -> list[str]:
    clauses = {
        "Aces are always 11": not rules.soft_aces,
        _dealer_rule(rules): True,
        "Two busts push": rules.both_bust_push,
        "Blackjack wins at once": rules.naturals == "instant",
        "Every 21 is equal": rules.naturals == "none",
        f"Wins pay {_pays(rules.win_pays)}": rules.betting and rules.win_pays != "1:1",
        "Insurance pays 2 to 1": rules.insurance,
    }
    return [clause for clause, holds in clauses.items() if holds]


def summary(rules: Rules) -> str:
    """A line on how a table plays."""
    if not rules.betting:
        stakes = "no betting"
    else:
        stakes = f"bets {rules.min_bet:,} to {rules.max_bet:,}" if rules.max_bet else "no bet limit"
    moves = [str(action) for action in offered_actions(rules) if action not in INSURANCE_ACTIONS]
    moves += ["insurance"] * rules.insurance
    if not rules.soft_aces or rules.both_bust_push:
        odd = ["aces are always 11"] * (not rules.soft_aces) + [
            "two busts push"
        ] * rules.both_bust_push
        return f"{_decks(rules)}, {stakes}. {_listed(odd).capitalize()}."
    return f"{_decks(rules)}, {stakes}. {_listed(moves).capitalize()}."


def lesson(rules: Rules) -> dict[str, str]:
    """The rules of a table, for someone who has never played."""
    ace = "1 or 11, whichever is better; a total with an ace as 11 is called soft"
    aces = ace if rules.soft_aces else "always 11, so two aces bust"
    bust = (
        "unless the dealer busts too, which is a push"
        if rules.both_bust_push
        else "whatever the dealer holds"
    )
    shuffle = (
        f"when {rules.penetration}% has been dealt" if rules.penetration else "before every round"
    )
    paid = f"wins {_pays(rules.blackjack_pays)}" if rules.betting else "wins"
    natural = {
        "peek": f"It {paid}, unless the dealer has one too, which is a push. The dealer checks first, "
        "and a dealer's blackjack beats any other hand.",
        "instant": f"Yours {paid} at once. The dealer's is an ordinary 21.",
        "none": "Here it is an ordinary 21.",
    }[rules.naturals]
    limit = (
        f"{rules.min_bet:,} to {rules.max_bet:,}" if rules.max_bet else f"{rules.min_bet:,} or more"
    )
    stakes = (
        f"Bet {limit} before each deal. A win pays {_pays(rules.win_pays)}, and a push gives the bet back. "
        "A bet of 0 leaves the table."
    )
    return {
        "The aim": "Get nearer to 21 than the dealer. An equal total is a push: nobody wins. "
        f"Over 21 is a bust, and loses {bust}.",
        "The cards": f"Jacks, queens and kings count 10. An ace is {aces}. "
        f"{_decks(rules)}, shuffled {shuffle}.",
        "The dealer": "One card stays face down until you have played. "
        f"{_dealer_rule(rules).replace('Dealer', 'The dealer')}"
        f"{'' if rules.dealer_draws_once else ', and draws on anything less'}.",
        "Blackjack": f"That is 21 on your first two cards. {natural}",
        "The stakes": stakes
        if rules.betting
        else "There is no betting. The table counts wins and pushes.",
    }


def move_lessons(rules: Rules) -> dict[Action, str]:
    totals = "" if rules.double == "any" else f" that make {rules.double.replace('-', ' to ')}"
    raised = "double the bet and " if rules.betting else ""
    after_split = (
        ", but not after a split" if rules.max_hands > 1 and not rules.double_after_split else ""
    )
    aces = " Split aces get one card each." if rules.soft_aces and not rules.hit_split_aces else ""
    lessons = {
        Action.HIT: "Take another card.",
        Action.STAND: "Keep your total.",
        Action.DOUBLE: f"On two cards{totals}, {raised}take exactly one more{after_split}."
        + " It still counts as one hand." * (not rules.betting),
        Action.SPLIT: f"Play two cards of equal value as two hands{', each with the bet' * rules.betting}, "
        f"up to {rules.max_hands}.{aces}",
        Action.SURRENDER: "Give up your first two cards, and keep half the bet.",
        Action.INSURE: "Under an ace, stake half the bet on a dealer's blackjack, at 2 to 1. N declines.",
    }
    return {
        action: lesson for action, lesson in lessons.items() if action in offered_actions(rules)
    }
