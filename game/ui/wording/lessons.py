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
from game.language import tr, trc
from game.ui.wording.play_text import SIDE_BET_NAMES
from game.ui.wording.rules_text import dealer_rule, decks, doubling_totals, pays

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
        _hit_or_stand(),
        _dealer(rules),
        _blackjack(rules),
        *_other_moves(rules),
    ]


def _aim(rules: Rules) -> Lesson:
    bust = tr("Over 21 is a bust, and loses whatever the dealer holds.")
    if rules.both_bust_push:
        bust = tr("Over 21 is a bust, and loses unless the dealer busts too, which is a push.")
    return Lesson(
        "aim",
        tr("The aim"),
        tr("Get nearer to 21 than the dealer. An equal total is a push: nobody wins.") + f" {bust}",
        (
            Example(tr("Nearer to 21"), "KH 9S QD 9C", "stand"),
            Example(tr("The same total"), "JH 9S 8D 9C", "stand"),
            Example(tr("Over 21"), "TH 9S 6D 9C KS", "hit"),
        ),
    )


def _cards(rules: Rules) -> Lesson:
    ace = tr("An ace is always 11, so two aces bust.")
    third = Example(tr("Two aces"), "AH 9S AD 9C")
    if rules.soft_aces:
        ace = tr(
            "An ace is 1 or 11, whichever is better. A total with an ace as 11 is called soft."
        )
        third = Example(tr("The same ace as 1"), "AH 9S 6D 9C 8S", "hit")
    shuffle = tr("{decks}, shuffled before every round.", decks=decks(rules))
    if rules.penetration:
        shuffle = tr(
            "{decks}, shuffled when the amber cut card comes out, {share}% of the way in.",
            decks=decks(rules),
            share=rules.penetration,
        )
    return Lesson(
        "cards",
        tr("The cards"),
        tr("Jacks, queens and kings count 10.") + f" {ace} {shuffle}",
        (
            Example(tr("A queen is 10"), "QH 9S 5C 9C"),
            Example(tr("An ace as 11"), "AH 9S 6D 9C"),
            third,
        ),
    )


def _hit_or_stand() -> Lesson:
    return Lesson(
        "hit",
        tr("Hit or stand"),
        tr(
            "Hit (H) takes another card, as often as you dare. "
            "Stand (S) keeps your total, and then the dealer plays."
        ),
        (
            Example(tr("12 is too few"), "7H 9S 5C 9C"),
            Example(tr("20 is plenty"), "7H 9S 5C 9C 8D", "hit"),
            Example(tr("Nearer to 21"), "7H 9S 5C 9C 8D", "hit stand"),
        ),
    )


def _dealer(rules: Rules) -> Lesson:
    second = tr("One card stays face down until you have played.")
    if rules.naturals == "no_hole":
        second = tr("The dealer takes a second card only after you have played.")
    return Lesson(
        "dealer",
        tr("The dealer"),
        f"{second} {dealer_rule(rules)[1]} " + tr("The dealer has no choice."),
        (
            Example(tr("Draws on 15"), "TH 9S 8D 6C 4H", "stand"),
            Example(tr("Draws, and busts"), "TH 6S 3D 9C QH", "stand"),
            Example(tr("Stands on 17"), "TH 8S 9D 9C", "stand"),
        ),
    )


def _worth_of_a_blackjack(rules: Rules) -> str:
    odds = pays(rules.blackjack_pays)
    if rules.naturals == "none":
        return tr("Here it is an ordinary 21.")
    if rules.naturals == "instant":
        wins = tr("Yours wins at once.")
        if rules.betting:
            wins = tr("Yours wins {odds} at once.", odds=odds)
        theirs = tr("The dealer's is an ordinary 21.")
    elif rules.naturals == "peek":
        wins = tr("Yours wins, unless the dealer has one too.")
        if rules.betting:
            wins = tr("Yours wins {odds}, unless the dealer has one too.", odds=odds)
        theirs = tr("A dealer's blackjack beats any other hand.")
    else:
        wins = tr("Yours wins, unless the dealer draws one too.")
        if rules.betting:
            wins = tr("Yours wins {odds}, unless the dealer draws one too.", odds=odds)
        theirs = tr("The dealer's beats any other hand, and takes doubles and splits too.")
        if rules.original_bets_only:
            theirs = tr("The dealer's beats any other hand, and takes only your first bet.")
    return f"{wins} {theirs}"


def _blackjack(rules: Rules) -> Lesson:
    return Lesson(
        "blackjack",
        tr("Blackjack"),
        tr("An ace with a ten or a picture, on your first two cards.")
        + f" {_worth_of_a_blackjack(rules)}",
        (
            Example(trc("blackjack", "Yours"), "AS 9H KH 9C"),
            Example(trc("blackjack", "The dealer's"), "QC KD TH AH", "stand"),
            Example(trc("blackjack", "Both"), "AS QD JH AH"),
        ),
    )


def _other_moves(rules: Rules) -> Iterator[Lesson]:
    offered = offered_actions(rules)
    if Action.DOUBLE in offered:
        doubling = (
            Example(tr("11 is a fine start"), "6H 8S 5C 9C"),
            Example(
                tr("One card, twice the bet") if rules.betting else tr("One card, then stand"),
                "6H 8S 5C 9C 9D",
                "double",
            ),
        )
        yield Lesson("double", tr("Double"), _double_lesson(rules), doubling)
    if Action.SPLIT in offered:
        cards = "8H 8S 8D 9C KS QH"
        yield Lesson(
            "split",
            tr("Split"),
            _split_lesson(rules),
            (
                Example(tr("A poor 16"), cards),
                Example(
                    tr("Two hands, two bets") if rules.betting else tr("Two hands"),
                    cards,
                    "split stand stand",
                ),
            ),
        )
    if Action.SURRENDER in offered:
        cards = "TH KS 6C QD"
        examples = (
            Example(tr("16 against a ten"), cards),
            Example(tr("Half the bet is saved"), cards, "surrender"),
        )
        sentences = [tr("Give up your first two cards, and keep half the bet.")]
        if rules.naturals == "no_hole":
            sentences.append(tr("That holds even if the dealer goes on to make a blackjack."))
        if not rules.surrender_against_ace:
            sentences.append(tr("You may not surrender against an ace."))
        yield Lesson("surrender", tr("Surrender"), " ".join(sentences), examples)
    if rules.charlie:
        draws = ["2D", "2C", "3S", "3H", "3D"][: rules.charlie - 2]
        cards = f"2S KH 2H QC {' '.join(draws)}"
        hits = "hit " * (len(draws) - 1)
        yield Lesson(
            "charlie",
            tr("Charlie"),
            tr(
                "A hand of {cards} cards that is not bust ends by itself, and wins whatever its total.",
                cards=rules.charlie,
            ),
            (
                Example(tr("One card short"), cards, hits),
                Example(tr("A Charlie wins"), cards, f"{hits} hit"),
            ),
        )
    if Action.INSURE in offered:
        yield Lesson(
            "insurance",
            tr("Insurance"),
            tr(
                "Under an ace, you may stake half the bet on a dealer's blackjack, at 2 to 1. "
                "Y takes it and N declines. It loses in the long run."
            ),
            (
                Example(tr("The dealer has it"), "TH AS 9C KD", "insure stand"),
                Example(tr("The dealer has not"), "TH AS 9C 7D", "insure stand"),
            ),
        )


def stakes(rules: Rules) -> Lesson:
    limit = tr("Bet {least:,} or more: type it, or click the chips.", least=rules.min_bet)
    if rules.max_bet:
        limit = tr(
            "Bet {least:,} to {most:,}: type it, or click the chips.",
            least=rules.min_bet,
            most=rules.max_bet,
        )
    sentences = (
        limit,
        tr("A click on the stack takes the top chip back."),
        tr("A win pays {odds}, and a push gives the bet back.", odds=pays(rules.win_pays)),
        tr("A bet of 0 leaves the casino."),
    )
    return Lesson("betting", tr("Betting"), " ".join(sentences))


def side_bet_lessons(rules: Rules) -> list[Lesson]:
    texts = {
        "pairs": tr(
            "Click the small circle beside your bet to wager that your first two cards are a pair."
        ),
        "poker": tr("Click the small circle to wager on your first two cards with the dealer's."),
    }
    return [
        Lesson(
            kind,
            tr("{name} side bet", name=SIDE_BET_NAMES[kind]),
            f"{texts[kind]} "
            + tr("It is paid at once, whatever the hand does, and loses in the long run."),
        )
        for kind in side_bets.offered(rules)
    ]


def _double_lesson(rules: Rules) -> str:
    cards = tr("two cards")
    if rules.double != "any":
        cards = tr("two cards that make {totals}", totals=doubling_totals(rules))
    barred = rules.max_hands > 1 and not rules.double_after_split
    if rules.betting and barred:
        return tr(
            "On {cards}, double the bet and take exactly one more, but not after a split.",
            cards=cards,
        )
    if rules.betting:
        return tr("On {cards}, double the bet and take exactly one more.", cards=cards)
    lesson = tr("On {cards}, take exactly one more card and stand.", cards=cards)
    if barred:
        lesson = tr(
            "On {cards}, take exactly one more card and stand, but not after a split.", cards=cards
        )
    return f"{lesson} " + tr("It still counts as one hand.")


def _split_lesson(rules: Rules) -> str:
    lesson = tr("Play two cards of equal value as two hands, up to {hands}.", hands=rules.max_hands)
    if rules.betting:
        lesson = tr(
            "Play two cards of equal value as two hands, each with the bet, up to {hands}.",
            hands=rules.max_hands,
        )
    if rules.soft_aces and not rules.hit_split_aces:
        return f"{lesson} " + tr("Split aces get one card each.")
    return lesson
