"""This module decides what the line on the rail says when nothing is more pressing."""

from typing import NamedTuple

from game.engine import insurance
from game.engine.state import Outcome, Phase, TableState, is_broke, is_over
from game.engine.view import View
from game.play.live_game import LiveGame
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.lettering import draw_metal
from game.ui.table import layout
from game.ui.table.controls.bet_entry import BetEntry
from game.ui.table.scenery.dealer import draw_dealers_question
from game.ui.wording import numbers
from game.ui.wording.rule_notes import rule_note

_PLACE_YOUR_BET, _FRESH_SHOE = "Place your bet", "A fresh shoe"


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
    return "A bet of 0 cashes out, and leaves the casino." if is_leaving else bet.advice(view)


def prompt(game: LiveGame, view: View, bet: BetEntry) -> Message:
    news = _news(game, view) or rule_note(view)
    return Message(news) if news else _invitation(game.state, view, bet)


def _news(game: LiveGame, view: View) -> str:
    state = game.state
    if any(hand.outcome is Outcome.VOID for hand in view.hands):
        return "Every card was on the table, so the round is void and every stake is returned."
    if state.insurance_net > 0:
        return f"Insurance wins, {numbers.signed(state.insurance_net)}"
    if state.insurance_net < 0:
        return f"Insurance loses, {numbers.signed(state.insurance_net)}"
    if game.next_rules and not game.can_pay_next_rules:
        return f"The new rules wait until you can bet {game.next_rules.min_bet:,}, or start anew."
    if game.next_rules:
        return "The new rules start with the next deal."
    if is_over(state):
        return "You are out of chips." if is_broke(state) else "You have broken the bank."
    if state.phase is not Phase.BETWEEN_ROUNDS and view.before_cut == 0:
        return "The cut card is out, so a shuffle follows this round."
    return ""


def _invitation(state: TableState, view: View, bet: BetEntry) -> Message:
    if state.phase is not Phase.BETWEEN_ROUNDS:
        return Message("")
    if not view.own_seats:
        return Message("You are watching. Click an empty circle to play.")
    if state.hands and not (view.hands or view.discards):
        return Message(f"{_PLACE_YOUR_BET}." if view.rules.betting else "", headline=_FRESH_SHOE)
    if view.rules.betting and not (bet.is_optional or (state.hands and bet.valid(view))):
        low, high = bet.limits(view)
        limits = f"from {low:,} to {high:,}" if low < high else f"of {low:,}"
        return Message(f"Click the chips, or type a bet {limits}.", headline=_PLACE_YOUR_BET)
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
    words = "Insurance?", "It pays 2 to 1 if I have blackjack."
    if insurance.is_even_money(view.rules, view.hand_in_play):
        words = "Even money?", f"You win {view.stake:,} whether or not I have blackjack."
    if len(view.own_hands) > 1:
        number = view.own_seats.index(view.hand_in_play.seat) + 1
        words = f"Hand {number}: {words[0]}", words[1]
    draw_dealers_question(canvas, *words)
