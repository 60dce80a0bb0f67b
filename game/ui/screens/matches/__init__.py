"""Choosing a match, on the tour or in the calendar, and how it ended."""
