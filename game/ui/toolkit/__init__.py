"""Scenes, buttons, forms, and the controller that works them. It knows nothing of blackjack."""
