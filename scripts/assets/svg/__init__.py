"""This package draws the sprites as SVG, using only what pygame's rasteriser supports."""
