"""This package runs a game in progress, and lists the tables at which one can be played."""
