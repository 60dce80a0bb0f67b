"""This package is the help, which teaches the rules and the keys in pictures."""
