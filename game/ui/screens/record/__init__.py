"""The player's record at each table."""
