"""What the game says about a table, all of it derived from the rules."""

from game.engine.legality import INSURANCE_ACTIONS, offered_actions
from game.engine.rules import Rules
from game.engine.state import Action

_NUMBERS = ("One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight")


def _pays(odds: str) -> str:
    return odds.replace(":", " to ")


def _decks(rules: Rules) -> str:
    return "One deck" if rules.decks == 1 else f"{_NUMBERS[rules.decks - 1]} decks"


def _listed(items: list[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]


def headline(rules: Rules) -> str:
    if rules.betting and rules.naturals != "none":
        return f"Blackjack pays {_pays(rules.blackjack_pays)}"
    return "Closest to 21 wins"


def _dealer_rule(rules: Rules) -> tuple[str, str]:
    """As the felt has it, and as a sentence."""
    stop, soft_17 = rules.dealer_stands_on, rules.hits_soft_17 and rules.soft_aces
    if rules.dealer_draws_once and soft_17:
        return (
            f"Dealer draws once if under {stop} or on soft 17",
            f"The dealer draws once if under {stop} or on soft 17.",
        )
    if rules.dealer_draws_once:
        return f"Dealer draws once if under {stop}", f"The dealer draws once if under {stop}."
    if soft_17:
        return (
            f"Dealer stands on {stop} but hits soft 17",
            f"The dealer stands on {stop} but hits soft 17, and draws on anything less.",
        )
    return (
        f"Dealer stands on all {stop}s",
        f"The dealer stands on all {stop}s, and draws on anything less.",
    )


def felt_rules(rules: Rules) -> list[str]:
    clauses = {
        "Aces are always 11": not rules.soft_aces,
        _dealer_rule(rules)[0]: True,
        "Two busts push": rules.both_bust_push,
        "Blackjack wins at once": rules.naturals == "instant",
        "Every 21 is equal": rules.naturals == "none",
        f"Wins pay {_pays(rules.win_pays)}": rules.betting and rules.win_pays != "1:1",
        "Insurance pays 2 to 1": rules.insurance,
    }
    return [clause for clause, holds in clauses.items() if holds]


def shoe_and_stakes(rules: Rules) -> str:
    if not rules.betting:
        return f"{_decks(rules)}, no betting."
    if not rules.max_bet:
        return f"{_decks(rules)}, no bet limit."
    return f"{_decks(rules)}, bets {rules.min_bet:,} to {rules.max_bet:,}."


def features(rules: Rules) -> str:
    """What is odd about a table, or else its moves."""
    odd = {"aces are always 11": not rules.soft_aces, "two busts push": rules.both_bust_push}
    moves = [str(action) for action in offered_actions(rules) if action not in INSURANCE_ACTIONS]
    if rules.insurance:
        moves.append("insurance")
    return f"{_listed([rule for rule, holds in odd.items() if holds] or moves).capitalize()}."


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
        "The dealer": f"One card stays face down until you have played. {_dealer_rule(rules)[1]}",
        "Blackjack": f"That is 21 on your first two cards. {natural}",
        "The stakes": stakes
        if rules.betting
        else "There is no betting. The table counts wins and pushes.",
    }


def _double_lesson(rules: Rules) -> str:
    cards = "two cards"
    if rules.double != "any":
        cards = f"two cards that make {rules.double.replace('-', ' to ')}"
    barred = rules.max_hands > 1 and not rules.double_after_split
    ending = ", but not after a split." if barred else "."
    if rules.betting:
        return f"On {cards}, double the bet and take exactly one more{ending}"
    return f"On {cards}, take exactly one more{ending} It still counts as one hand."


def _split_lesson(rules: Rules) -> str:
    lesson = f"Play two cards of equal value as two hands, up to {rules.max_hands}."
    if rules.betting:
        lesson = f"Play two cards of equal value as two hands, each with the bet, up to {rules.max_hands}."
    if rules.soft_aces and not rules.hit_split_aces:
        return f"{lesson} Split aces get one card each."
    return lesson


def move_lessons(rules: Rules) -> dict[Action, str]:
    lessons = {
        Action.HIT: "Take another card.",
        Action.STAND: "Keep your total.",
        Action.DOUBLE: _double_lesson(rules),
        Action.SPLIT: _split_lesson(rules),
        Action.SURRENDER: "Give up your first two cards, and keep half the bet.",
        Action.INSURE: "Under an ace, stake half the bet on a dealer's blackjack, at 2 to 1. N declines.",
    }
    return {
        action: lesson for action, lesson in lessons.items() if action in offered_actions(rules)
    }
