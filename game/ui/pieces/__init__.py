"""This package draws single things, such as a card, a chip or a medal, wherever it is told to."""
