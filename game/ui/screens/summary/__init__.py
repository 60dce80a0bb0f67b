"""How the game stands: on leaving, on running out of chips, and on quitting."""
