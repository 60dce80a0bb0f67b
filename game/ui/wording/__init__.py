"""What the game says, in whole sentences."""
