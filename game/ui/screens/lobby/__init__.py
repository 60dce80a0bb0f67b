"""This package is the lobby, from which every other screen is reached."""
