"""This package holds what the game says, in whole sentences."""
