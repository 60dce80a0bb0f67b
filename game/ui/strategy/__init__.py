"""This package draws the strategy chart, on the screen and as a card to print."""
