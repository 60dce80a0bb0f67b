"""This module holds what each rival says, with several lines for each occasion."""

from typing import NamedTuple


class Lines(NamedTuple):
    greeting: tuple[str, ...]
    gained: tuple[str, ...]  # after a hand that went better for the rival than for the player
    fell_behind: tuple[str, ...]
    victory: tuple[str, ...]
    defeat: tuple[str, ...]


MABEL = Lines(
    (
        "I have not gone bust since 1911, dear.",
        "Sit down, dear. The pot is still warm.",
        "One never needs another card.",
    ),
    ("Slow and steady, you see.", "There, there. Have a biscuit.", "So hasty, the young."),
    ("Oh my. How brave of you.", "Well, I never.", "I nearly dropped my cup."),
    (
        "Caution wins the day. Tea?",
        "Do come again, dear.",
        "Patience, dear. That is all it takes.",
    ),
    (
        "Perhaps I shall try one more card. Next year.",
        "You have earned the last scone.",
        "I shall tell the bridge club about you.",
    ),
)
GUS = Lines(
    (
        "Thirty years I dealt. What suits the house suits me.",
        "Draw to 16, stand on 17. Simple.",
        "Pull up a stool, kid.",
    ),
    ("The old way is the best way.", "Seen it a thousand times.", "Fancy gets you nowhere."),
    ("Dealers never got to do that.", "That was not in my training.", "Huh. Is that allowed?"),
    (
        "The house always wins, and so does Gus.",
        "Come back in thirty years.",
        "Don't forget to tip the dealer.",
    ),
    (
        "So that is why they let the players double.",
        "Thirty years on the wrong side of the table.",
        "Not bad, kid. Not bad at all.",
    ),
)
VIVIAN = Lines(
    (
        "An ace is eleven, darling. I never settle for less.",
        "You are just in time for the show.",
        "Try not to stare, darling.",
    ),
    ("And the crowd goes wild.", "You missed your cue.", "A little flat, darling."),
    ("You stole my number.", "Who moved my spotlight?", "That was not in rehearsal."),
    ("Do stay for the encore.", "Flowers to my dressing room, please.", "A star is a star."),
    (
        "One or eleven? How very two-faced.",
        "Upstaged, in my own lounge!",
        "Take the bow, darling. It is yours.",
    ),
)
REX = Lines(
    (
        "Why have one hand when you can have four?",
        "Two of everything, waiter!",
        "Care to dance, old sport?",
    ),
    ("Twice the hands, twice the fun!", "You trod on your own toes.", "Keep up, old sport!"),
    ("It seemed a good idea at the time.", "I blame the band.", "Too much of a good thing?"),
    ("Drinks all round, on you!", "What a night! Again?", "Strike up the band!"),
    (
        "Next time I shall split the bill.",
        "Some couples should stay together.",
        "You lead, old sport. I shall follow.",
    ),
)
PRUDENCE = Lines(
    (
        "One can never have too much cover.",
        "Sign here, here and here.",
        "I have assessed you as a low risk.",
    ),
    ("The policy has paid out.", "I shall note that in the ledger.", "An avoidable loss."),
    ("That was not in the small print.", "I must check my sums.", "Most irregular."),
    (
        "A sound investment, as forecast.",
        "The books balance, in my favour.",
        "Your claim is denied.",
    ),
    (
        "I appear to have been over-insured.",
        "I shall write this one off.",
        "Your accounts are in perfect order.",
    ),
)
CAPTAIN = Lines(
    (
        "Seventeen is no harbour. Full ahead!",
        "Welcome aboard. Mind the aces.",
        "All hands on deck!",
    ),
    ("A fair wind!", "You are off course, shipmate.", "Steady as she goes."),
    ("We are taking on water.", "Who put that rock there?", "Man the pumps!"),
    ("Strike your colours, shipmate.", "First into port!", "You will find your sea legs yet."),
    (
        "I go down with my ship, then.",
        "The helm is yours.",
        "I should have dropped anchor sooner.",
    ),
)
DUKE = Lines(
    (
        "A gentleman does not look at the dealer's card.",
        "Are you a member? No matter.",
        "My family has doubled since 1066.",
    ),
    ("Fortune favours the bold.", "Bad form, I fear.", "Breeding will tell."),
    ("There goes the east wing.", "I say. Steady on.", "Not a word to the Duchess."),
    ("Capital. Simply capital.", "The porter will see you out.", "Jolly good try, all the same."),
    (
        "I may have to sell the other castle.",
        "I shall put you up for membership.",
        "Beaten, and at my own club.",
    ),
)
LUCKY = Lines(
    (
        "Three cards is plenty. A fourth is bad luck.",
        "I have my lucky socks on.",
        "Knock on wood, and let's go.",
    ),
    ("The clover never fails!", "Did you walk under a ladder?", "Jackpot!"),
    ("Did somebody break a mirror?", "Who let that black cat in?", "Wrong socks. I knew it."),
    (
        "They don't call me Lucky for nothing.",
        "Insert a coin to try again!",
        "It was in my horoscope.",
    ),
    (
        "Maybe luck isn't all there is to it.",
        "Here, you keep the clover.",
        "That's a new high score.",
    ),
)
ADA = Lines(
    (
        "I make no mistakes. Can you keep up?",
        "Pencils down. The test begins.",
        "Let us see what you have learnt.",
    ),
    ("A common error.", "We covered that one.", "Look at the dealer's card again."),
    ("Good. You have been reading.", "Full marks for that one.", "Just as I would play it."),
    (
        "Review your notes, and come again.",
        "Close. The last few are the hardest.",
        "See me after class.",
    ),
    (
        "You may consider yourself graduated.",
        "I have nothing left to teach you.",
        "Top of the class.",
    ),
)
BARON = Lines(
    (
        "This is my house. The chart has never failed me.",
        "So you are the one from downstairs.",
        "Admire the view while you can.",
    ),
    ("Naturally.", "The air is thin up here.", "I expected more."),
    ("You saw something. What was it?", "Still with me? Curious.", "You begin to annoy me."),
    (
        "Few get this far. None get further.",
        "The lift is behind you.",
        "The house remains mine.",
    ),
    ("The house is yours.", "Here are the keys.", "At last, an equal."),
)
