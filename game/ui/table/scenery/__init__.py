"""This package draws the setting of a round: the room, the lights, the dealer and the printed felt."""
