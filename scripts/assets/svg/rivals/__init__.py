"""This package draws the portraits of the rivals and the coach, in the style of the court cards."""

from assets.svg.rivals import coach, gentlemen, ladies, regulars
from assets.svg.rivals.moods import Mood


def portraits() -> dict[str, str]:
    sitters = (
        ladies.mabel,
        regulars.gus,
        ladies.vivian,
        gentlemen.rex,
        ladies.prudence,
        regulars.captain,
        gentlemen.duke,
        regulars.lucky,
        coach.ada,
        gentlemen.baron,
    )
    portraits = {draw.__name__ + mood.value: draw(mood) for draw in sitters for mood in Mood}
    return portraits | {
        f"coach{mood.value}": coach.coach(mood) for mood in (Mood.CALM, Mood.PLEASED)
    }
