"""This module holds what each rival says, with several lines for each occasion."""

from typing import NamedTuple

from game.language import mark


class Lines(NamedTuple):
    """These lines are marked, and one is translated when it has been chosen."""

    greeting: tuple[str, ...]
    gained: tuple[str, ...]  # after a hand that went better for the rival than for the player
    fell_behind: tuple[str, ...]
    victory: tuple[str, ...]
    defeat: tuple[str, ...]


MABEL = Lines(
    (
        mark("I have not gone bust since 1911, dear."),
        mark("Sit down, dear. The pot is still warm."),
        mark("One never needs another card."),
    ),
    (
        mark("Slow and steady, you see."),
        mark("There, there. Have a biscuit."),
        mark("So hasty, the young."),
    ),
    (mark("Oh my. How brave of you."), mark("Well, I never."), mark("I nearly dropped my cup.")),
    (
        mark("Caution wins the day. Tea?"),
        mark("Do come again, dear."),
        mark("Patience, dear. That is all it takes."),
    ),
    (
        mark("Perhaps I shall try one more card. Next year."),
        mark("You have earned the last scone."),
        mark("I shall tell the bridge club about you."),
    ),
)
GUS = Lines(
    (
        mark("Thirty years I dealt. What suits the house suits me."),
        mark("Draw to 16, stand on 17. Simple."),
        mark("Pull up a stool, kid."),
    ),
    (
        mark("The old way is the best way."),
        mark("Seen it a thousand times."),
        mark("Fancy gets you nowhere."),
    ),
    (
        mark("Dealers never got to do that."),
        mark("That was not in my training."),
        mark("Huh. Is that allowed?"),
    ),
    (
        mark("The house always wins, and so does Gus."),
        mark("Come back in thirty years."),
        mark("Don't forget to tip the dealer."),
    ),
    (
        mark("So that is why they let the players double."),
        mark("Thirty years on the wrong side of the table."),
        mark("Not bad, kid. Not bad at all."),
    ),
)
VIVIAN = Lines(
    (
        mark("An ace is eleven, darling. I never settle for less."),
        mark("You are just in time for the show."),
        mark("Try not to stare, darling."),
    ),
    (
        mark("And the crowd goes wild."),
        mark("You missed your cue."),
        mark("A little flat, darling."),
    ),
    (
        mark("You stole my number."),
        mark("Who moved my spotlight?"),
        mark("That was not in rehearsal."),
    ),
    (
        mark("Do stay for the encore."),
        mark("Flowers to my dressing room, please."),
        mark("A star is a star."),
    ),
    (
        mark("One or eleven? How very two-faced."),
        mark("Upstaged, in my own lounge!"),
        mark("Take the bow, darling. It is yours."),
    ),
)
REX = Lines(
    (
        mark("Why have one hand when you can have four?"),
        mark("Two of everything, waiter!"),
        mark("Care to dance, old sport?"),
    ),
    (
        mark("Twice the hands, twice the fun!"),
        mark("You trod on your own toes."),
        mark("Keep up, old sport!"),
    ),
    (
        mark("It seemed a good idea at the time."),
        mark("I blame the band."),
        mark("Too much of a good thing?"),
    ),
    (mark("Drinks all round, on you!"), mark("What a night! Again?"), mark("Strike up the band!")),
    (
        mark("Next time I shall split the bill."),
        mark("Some couples should stay together."),
        mark("You lead, old sport. I shall follow."),
    ),
)
PRUDENCE = Lines(
    (
        mark("One can never have too much cover."),
        mark("Sign here, here and here."),
        mark("I have assessed you as a low risk."),
    ),
    (
        mark("The policy has paid out."),
        mark("I shall note that in the ledger."),
        mark("An avoidable loss."),
    ),
    (
        mark("That was not in the small print."),
        mark("I must check my sums."),
        mark("Most irregular."),
    ),
    (
        mark("A sound investment, as forecast."),
        mark("The books balance, in my favour."),
        mark("Your claim is denied."),
    ),
    (
        mark("I appear to have been over-insured."),
        mark("I shall write this one off."),
        mark("Your accounts are in perfect order."),
    ),
)
CAPTAIN = Lines(
    (
        mark("Seventeen is no harbour. Full ahead!"),
        mark("Welcome aboard. Mind the aces."),
        mark("All hands on deck!"),
    ),
    (mark("A fair wind!"), mark("You are off course, shipmate."), mark("Steady as she goes.")),
    (mark("We are taking on water."), mark("Who put that rock there?"), mark("Man the pumps!")),
    (
        mark("Strike your colours, shipmate."),
        mark("First into port!"),
        mark("You will find your sea legs yet."),
    ),
    (
        mark("I go down with my ship, then."),
        mark("The helm is yours."),
        mark("I should have dropped anchor sooner."),
    ),
)
DUKE = Lines(
    (
        mark("A gentleman does not look at the dealer's card."),
        mark("Are you a member? No matter."),
        mark("My family has doubled since 1066."),
    ),
    (mark("Fortune favours the bold."), mark("Bad form, I fear."), mark("Breeding will tell.")),
    (
        mark("There goes the east wing."),
        mark("I say. Steady on."),
        mark("Not a word to the Duchess."),
    ),
    (
        mark("Capital. Simply capital."),
        mark("The porter will see you out."),
        mark("Jolly good try, all the same."),
    ),
    (
        mark("I may have to sell the other castle."),
        mark("I shall put you up for membership."),
        mark("Beaten, and at my own club."),
    ),
)
LUCKY = Lines(
    (
        mark("Three cards is plenty. A fourth is bad luck."),
        mark("I have my lucky socks on."),
        mark("Knock on wood, and let's go."),
    ),
    (mark("The clover never fails!"), mark("Did you walk under a ladder?"), mark("Jackpot!")),
    (
        mark("Did somebody break a mirror?"),
        mark("Who let that black cat in?"),
        mark("Wrong socks. I knew it."),
    ),
    (
        mark("They don't call me Lucky for nothing."),
        mark("Insert a coin to try again!"),
        mark("It was in my horoscope."),
    ),
    (
        mark("Maybe luck isn't all there is to it."),
        mark("Here, you keep the clover."),
        mark("That's a new high score."),
    ),
)
ADA = Lines(
    (
        mark("I make no mistakes. Can you keep up?"),
        mark("Pencils ready. The test begins."),
        mark("Let us see what you have learnt."),
    ),
    (
        mark("A common error."),
        mark("We covered that one."),
        mark("Look at the dealer's card again."),
    ),
    (
        mark("Good. You have been reading."),
        mark("Full marks for that one."),
        mark("Just as I would play it."),
    ),
    (
        mark("Review your notes, and come again."),
        mark("Close. The last few are the hardest."),
        mark("See me after class."),
    ),
    (
        mark("You may consider yourself graduated."),
        mark("I have nothing left to teach you."),
        mark("Top of the class."),
    ),
)
BARON = Lines(
    (
        mark("This is my house. The chart has never failed me."),
        mark("So you are the one from downstairs."),
        mark("Admire the view while you can."),
    ),
    (mark("Naturally."), mark("The air is thin up here."), mark("I expected more.")),
    (
        mark("You saw something. What was it?"),
        mark("Still with me? Curious."),
        mark("You begin to annoy me."),
    ),
    (
        mark("Few get this far. None get further."),
        mark("The lift is behind you."),
        mark("The house remains mine."),
    ),
    (mark("The house is yours."), mark("Here are the keys."), mark("At last, an equal.")),
)
