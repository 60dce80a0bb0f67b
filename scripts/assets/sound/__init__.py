"""Synthesises the sounds from assets.blender of clay, card and a few instruments. Nothing is sampled."""
