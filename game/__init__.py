"""This package is a desktop blackjack game."""

__version__ = "1.2.0"
