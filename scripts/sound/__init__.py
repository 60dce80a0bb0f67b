"""Synthesises the sounds from models of clay, card and a few instruments. Nothing is sampled."""
