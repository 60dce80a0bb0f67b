"""This package is a desktop blackjack game."""

__version__ = "1.1.0"
