"""This package builds the standalone game and tests the result. scripts/build.py runs it."""
