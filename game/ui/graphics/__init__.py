"""Drawing on a surface. It knows nothing of blackjack."""
