"""This package draws on a surface. It knows nothing of blackjack."""
