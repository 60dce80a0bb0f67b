"""Draws a table from a View and plain values."""
