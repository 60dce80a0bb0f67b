"""The art and sound. `scripts/make_art.py` and `scripts/make_sounds.py` remake them."""
