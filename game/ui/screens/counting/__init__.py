"""The counting school: a lesson, drills, the indices, the planner and the counting mode's options."""
