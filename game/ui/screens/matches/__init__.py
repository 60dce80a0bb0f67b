"""This package holds the screens that choose a match and that show how it ended."""
