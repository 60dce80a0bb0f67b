"""These screens play hands at the table: a free game, a match and the lesson."""
