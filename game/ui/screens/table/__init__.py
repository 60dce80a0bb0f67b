"""The table: it plays the player's moves, and shows their steps in time."""
