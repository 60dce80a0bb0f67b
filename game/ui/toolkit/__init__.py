"""This package provides scenes, buttons, forms and their input. It knows nothing of blackjack."""
