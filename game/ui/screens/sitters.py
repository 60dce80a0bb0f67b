"""This module turns the rivals at a free table into the plain values that its picture takes."""

from collections.abc import Sequence

from game.language import tr
from game.matches.rivals import Rival
from game.ui.table.round.seats import Sitter


def sitters_of(company: Sequence[Rival]) -> tuple[Sitter, ...]:
    """Return the person and then each rival. The person's chips are on the console."""
    rivals = (Sitter(rival.name, rival.portrait) for rival in company)
    return (Sitter(tr("You"), shows_chips=False), *rivals)
