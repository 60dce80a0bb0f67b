"""This module holds the short lessons on how to play. The engine plays each example, so it is true."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.engine import side_bets
from game.engine.legality import legal_actions, offered_actions
from game.engine.moves import apply
from game.engine.rules import Rules
from game.engine.state import Action, Deal, TableState, new_table
from game.engine.view import View, view_of
from game.ui.wording.play_text import SIDE_BET_NAMES
from game.ui.wording.rules_text import dealer_rule, decks, pays

EXAMPLE_BET = 10


class Example(NamedTuple):
    caption: str
    cards: str  # as they leave the shoe
    moves: str = ""

    def played(self, rules: Rules) -> View:
        rules = replace(rules, starting_chips=1000, min_bet=1, max_bet=0, upcard="first")
        cards = self.cards
        if rules.naturals == "no_hole":  # the dealer's second card and draws come last
            dealer = self._state(replace(rules, naturals="none", insurance=False), cards).dealer[1:]
            cards = " ".join([*(card for card in cards.split() if card not in dealer), *dealer])
        return view_of(self._state(rules, cards))

    def _state(self, rules: Rules, cards: str) -> TableState:
        state = apply(new_table(rules, 0, cards), Deal(EXAMPLE_BET if rules.betting else None))
        for action in map(Action, self.moves.split()):
            if action is not Action.INSURE and Action.DECLINE in legal_actions(state):
                state = apply(state, Action.DECLINE)
            if action in legal_actions(state):
                state = apply(state, action)
        return state


class Lesson(NamedTuple):
    id: str
    title: str
    text: str
    examples: tuple[Example, ...] = ()

    @property
    def in_order(self) -> bool:
        """Whether the examples show one hand at successive moments."""
        return all(later.cards.startswith(first.cards) for first, later in pairwise(self.examples))

    def move_to(self, example: Example) -> Action | None:
        """Return the first move between the previous example and this one, if they show one hand."""
        before = self.examples[self.examples.index(example) - 1]
        moves = example.moves.removeprefix(before.moves).split()
        return Action(moves[0]) if self.in_order and moves else None


def lessons(rules: Rules) -> list[Lesson]:
    return [
        _aim(rules),
        _cards(rules),
        _HIT_OR_STAND,
        _dealer(rules),
        _blackjack(rules),
        *_other_moves(rules),
    ]


def _aim(rules: Rules) -> Lesson:
    bust = "Over 21 is a bust, and loses whatever the dealer holds."
    if rules.both_bust_push:
        bust = "Over 21 is a bust, and loses unless the dealer busts too, which is a push."
    return Lesson(
        "aim",
        "The aim",
        f"Get nearer to 21 than the dealer. An equal total is a push: nobody wins. {bust}",
        (
            Example("Nearer to 21", "KH 9S QD 9C", "stand"),
            Example("The same total", "JH 9S 8D 9C", "stand"),
            Example("Over 21", "TH 9S 6D 9C KS", "hit"),
        ),
    )


def _cards(rules: Rules) -> Lesson:
    ace = "An ace is always 11, so two aces bust."
    third = Example("Two aces", "AH 9S AD 9C")
    if rules.soft_aces:
        ace = "An ace is 1 or 11, whichever is better. A total with an ace as 11 is called soft."
        third = Example("The same ace as 1", "AH 9S 6D 9C 8S", "hit")
    shuffle = f"{decks(rules)}, shuffled before every round."
    if rules.penetration:
        shuffle = (
            f"{decks(rules)}, shuffled when the amber cut card "
            f"comes out, {rules.penetration}% of the way in."
        )
    return Lesson(
        "cards",
        "The cards",
        f"Jacks, queens and kings count 10. {ace} {shuffle}",
        (Example("A queen is 10", "QH 9S 5C 9C"), Example("An ace as 11", "AH 9S 6D 9C"), third),
    )


_HIT_OR_STAND = Lesson(
    "hit",
    "Hit or stand",
    "Hit (H) takes another card, as often as you dare. Stand (S) keeps your total, and then the "
    "dealer plays.",
    (
        Example("12 is too few", "7H 9S 5C 9C"),
        Example("20 is plenty", "7H 9S 5C 9C 8D", "hit"),
        Example("Nearer to 21", "7H 9S 5C 9C 8D", "hit stand"),
    ),
)


def _dealer(rules: Rules) -> Lesson:
    second = "One card stays face down until you have played."
    if rules.naturals == "no_hole":
        second = "The dealer takes a second card only after you have played."
    return Lesson(
        "dealer",
        "The dealer",
        f"{second} {dealer_rule(rules)[1]} The dealer has no choice.",
        (
            Example("Draws on 15", "TH 9S 8D 6C 4H", "stand"),
            Example("Draws, and busts", "TH 6S 3D 9C QH", "stand"),
            Example("Stands on 17", "TH 8S 9D 9C", "stand"),
        ),
    )


def _blackjack(rules: Rules) -> Lesson:
    wins = f"Yours wins {pays(rules.blackjack_pays)}" if rules.betting else "Yours wins"
    takes = (
        "takes only your first bet" if rules.original_bets_only else "takes doubles and splits too"
    )
    worth = {
        "peek": f"{wins}, unless the dealer has one too. A dealer's blackjack beats any other hand.",
        "no_hole": (
            f"{wins}, unless the dealer draws one too. The "
            f"dealer's beats any other hand, and {takes}."
        ),
        "instant": f"{wins} at once. The dealer's is an ordinary 21.",
        "none": "Here it is an ordinary 21.",
    }[rules.naturals]
    return Lesson(
        "blackjack",
        "Blackjack",
        f"An ace with a ten or a picture, on your first two cards. {worth}",
        (
            Example("Yours", "AS 9H KH 9C"),
            Example("The dealer's", "QC KD TH AH", "stand"),
            Example("Both", "AS QD JH AH"),
        ),
    )


def _other_moves(rules: Rules) -> Iterator[Lesson]:
    offered = offered_actions(rules)
    if Action.DOUBLE in offered:
        doubling = (
            Example("11 is a fine start", "6H 8S 5C 9C"),
            Example(
                "One card, twice the bet" if rules.betting else "One card, then stand",
                "6H 8S 5C 9C 9D",
                "double",
            ),
        )
        yield Lesson("double", "Double", _double_lesson(rules), doubling)
    if Action.SPLIT in offered:
        cards = "8H 8S 8D 9C KS QH"
        yield Lesson(
            "split",
            "Split",
            _split_lesson(rules),
            (
                Example("A poor 16", cards),
                Example(
                    "Two hands, two bets" if rules.betting else "Two hands",
                    cards,
                    "split stand stand",
                ),
            ),
        )
    if Action.SURRENDER in offered:
        cards = "TH KS 6C QD"
        examples = (
            Example("16 against a ten", cards),
            Example("Half the bet is saved", cards, "surrender"),
        )
        sentences = ["Give up your first two cards, and keep half the bet."]
        if rules.naturals == "no_hole":
            sentences.append("That holds even if the dealer goes on to make a blackjack.")
        if not rules.surrender_against_ace:
            sentences.append("You may not surrender against an ace.")
        yield Lesson("surrender", "Surrender", " ".join(sentences), examples)
    if rules.charlie:
        draws = ["2D", "2C", "3S", "3H", "3D"][: rules.charlie - 2]
        cards = f"2S KH 2H QC {' '.join(draws)}"
        hits = "hit " * (len(draws) - 1)
        yield Lesson(
            "charlie",
            "Charlie",
            f"A hand of {rules.charlie} cards that is not bust ends by itself, and wins whatever its total.",
            (
                Example("One card short", cards, hits),
                Example("A Charlie wins", cards, f"{hits} hit"),
            ),
        )
    if Action.INSURE in offered:
        yield Lesson(
            "insurance",
            "Insurance",
            "Under an ace, you may stake half the bet on a dealer's blackjack, at 2 to 1. Y takes it "
            "and N declines. It loses in the long run.",
            (
                Example("The dealer has it", "TH AS 9C KD", "insure stand"),
                Example("The dealer has not", "TH AS 9C 7D", "insure stand"),
            ),
        )


def stakes(rules: Rules) -> Lesson:
    limit = (
        f"{rules.min_bet:,} to {rules.max_bet:,}" if rules.max_bet else f"{rules.min_bet:,} or more"
    )
    return Lesson(
        "betting",
        "Betting",
        f"Bet {limit}: type it, or click the chips. A click on the stack takes the top chip back. "
        f"A win pays {pays(rules.win_pays)}, and a push gives the bet back. A bet of 0 leaves the casino.",
    )


def side_bet_lessons(rules: Rules) -> list[Lesson]:
    texts = {
        "pairs": "Click the small circle beside your bet to wager that your first two cards are a pair.",
        "poker": "Click the small circle to wager on your first two cards with the dealer's.",
    }
    return [
        Lesson(
            kind,
            f"{SIDE_BET_NAMES[kind]} side bet",
            f"{texts[kind]} It is paid at once, whatever the hand does, and loses in the long run.",
        )
        for kind in side_bets.offered(rules)
    ]


def _double_lesson(rules: Rules) -> str:
    cards = "two cards"
    if rules.double != "any":
        cards = f"two cards that make {rules.double.replace('-', ' to ')}"
    barred = rules.max_hands > 1 and not rules.double_after_split
    ending = ", but not after a split." if barred else "."
    if rules.betting:
        return f"On {cards}, double the bet and take exactly one more{ending}"
    return f"On {cards}, take exactly one more card and stand{ending} It still counts as one hand."


def _split_lesson(rules: Rules) -> str:
    lesson = f"Play two cards of equal value as two hands, up to {rules.max_hands}."
    if rules.betting:
        lesson = f"Play two cards of equal value as two hands, each with the bet, up to {rules.max_hands}."
    if rules.soft_aces and not rules.hit_split_aces:
        return f"{lesson} Split aces get one card each."
    return lesson
