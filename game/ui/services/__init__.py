"""This package holds what the screens share, and does all their slow work."""
