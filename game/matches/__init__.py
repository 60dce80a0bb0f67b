"""Matches against rivals: the tour, the daily match, and the lesson that comes before them."""
