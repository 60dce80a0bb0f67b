"""The player's rivals: ten guests of the casino, engraved with the same pen as the courts."""

from art.rivals import gentlemen, ladies, regulars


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
        ladies.ada,
        gentlemen.baron,
    )
    moods = {f"ada-{mood}": ladies.ada(mood) for mood in ("pleased", "worried")}
    return {draw.__name__: draw() for draw in sitters} | moods
