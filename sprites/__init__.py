"""This package holds the art and the sound. `scripts/make.py` remakes them."""
