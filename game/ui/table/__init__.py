"""This package draws the table from plain values. Start with `scene`."""
