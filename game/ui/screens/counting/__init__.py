"""This package is the counting school: its lesson, drills, indices, planner and options."""
