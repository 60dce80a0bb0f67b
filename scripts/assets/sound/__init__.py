"""This package synthesises the sounds from models of clay, card and instruments, with no samples."""
