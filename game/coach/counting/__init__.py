"""Counting cards: the systems, their indices, a simulator, and what a ramp of bets would win."""
