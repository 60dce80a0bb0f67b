"""This package opens the window, and deals with the desktop's keyboard and drivers."""
