"""This package shows the player's record at each table."""
