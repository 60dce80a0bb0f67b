"""The strategy chart as players know it: on the screen, and as a card to take along."""
