"""This package holds a counter's figures, which both the planner and Compare show."""
