"""This package places and draws the table's buttons."""
