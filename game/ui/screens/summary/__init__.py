"""This package sums up a game when the player leaves, runs out of chips or quits."""
