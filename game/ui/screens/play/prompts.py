"""This module decides what the line on the rail says when nothing is more pressing."""

from typing import NamedTuple

from game.engine import insurance
from game.engine.state import Outcome, Phase, TableState, is_broke, is_over
from game.engine.view import View
from game.language import tr
from game.play.live_game import LiveGame
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.lettering import draw_metal
from game.ui.table import layout
from game.ui.table.controls.bet_entry import BetEntry
from game.ui.table.scenery.dealer import draw_dealers_question
from game.ui.wording import numbers
from game.ui.wording.rule_notes import rule_note


class Message(NamedTuple):
    text: str
    colour: str = theme.IVORY
    headline: str = ""  # an invitation to deal has one, which is large on an empty felt
    is_the_coachs: bool = False

    @property
    def in_a_line(self) -> str:
        return f"{self.headline}. {self.text}".strip() if self.headline else self.text


def bet_problem(view: View, bet: BetEntry) -> str:
    if bet.untouched or bet.valid(view):
        return ""
    is_leaving = bet.amount(view) == 0 and not bet.is_optional
    return tr("A bet of 0 cashes out, and leaves the casino.") if is_leaving else bet.advice(view)


def prompt(game: LiveGame, view: View, bet: BetEntry) -> Message:
    news = _news(game, view) or rule_note(view)
    return Message(news) if news else _invitation(game.state, view, bet)


def _news(game: LiveGame, view: View) -> str:
    state = game.state
    if any(hand.outcome is Outcome.VOID for hand in view.hands):
        return tr("Every card was on the table, so the round is void and every stake is returned.")
    if state.insurance_net > 0:
        return tr("Insurance wins, {amount}", amount=numbers.signed(state.insurance_net))
    if state.insurance_net < 0:
        return tr("Insurance loses, {amount}", amount=numbers.signed(state.insurance_net))
    if game.next_rules and not game.can_pay_next_rules:
        return tr(
            "The new rules wait until you can bet {bet:,}, or start anew.",
            bet=game.next_rules.min_bet,
        )
    if game.next_rules:
        return tr("The new rules start with the next deal.")
    if is_over(state):
        return tr("You are out of chips.") if is_broke(state) else tr("You have broken the bank.")
    if state.phase is not Phase.BETWEEN_ROUNDS and view.before_cut == 0:
        return tr("The cut card is out, so a shuffle follows this round.")
    return ""


def _invitation(state: TableState, view: View, bet: BetEntry) -> Message:
    if state.phase is not Phase.BETWEEN_ROUNDS:
        return Message("")
    if not view.own_seats:
        return Message(tr("You are watching. Click an empty circle to play."))
    place_your_bet = tr("Place your bet")
    if state.hands and not (view.hands or view.discards):
        text = f"{place_your_bet}." if view.rules.betting else ""
        return Message(text, headline=tr("A fresh shoe"))
    if view.rules.betting and not (bet.is_optional or (state.hands and bet.valid(view))):
        low, high = bet.limits(view)
        text = (
            tr("Click the chips, or type a bet from {low:,} to {high:,}.", low=low, high=high)
            if low < high
            else tr("Click the chips, or type a bet of {bet:,}.", bet=low)
        )
        return Message(text, headline=place_your_bet)
    return Message("")


def draw_invitation(
    canvas: Canvas, message: Message, around_a_board: bool, rise: float = 0
) -> None:
    """Draw an invitation to deal on the empty felt, or around the board of the last round."""
    x, y = layout.middle(canvas.page)
    y -= rise
    with canvas.heard_as(message.in_a_line, (x, y)):
        if around_a_board:
            draw_metal(canvas, message.headline, layout.dealers_cards(canvas.page), 32)
        else:
            draw_metal(canvas, message.headline, (x, y), 42)
        canvas.text(message.text, (x, y + 36), theme.HEADING._replace(size=16), align="centre")


def draw_insurance_question(canvas: Canvas, view: View) -> None:
    """Draw the dealer's question about insurance, or about even money."""
    words = tr("Insurance?"), tr("It pays 2 to 1 if I have blackjack.")
    if insurance.is_even_money(view.rules, view.hand_in_play):
        words = (
            tr("Even money?"),
            tr("You win {stake:,} whether or not I have blackjack.", stake=view.stake),
        )
    if len(view.own_hands) > 1:
        number = view.own_seats.index(view.hand_in_play.seat) + 1
        hand = tr("Hand {number}", number=number)
        words = f"{hand}: {words[0]}", words[1]
    draw_dealers_question(canvas, *words)
