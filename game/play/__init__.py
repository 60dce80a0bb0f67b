"""A game in progress, and the tables at which one can be played."""
