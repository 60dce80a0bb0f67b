"""This package stores the record of play in SQLite, and the rounds that wait to enter it."""
