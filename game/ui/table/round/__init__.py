"""This package shows the round itself: its cards, stakes, totals and result."""
