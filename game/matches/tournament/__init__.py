"""This package runs tournaments: twelve hands from equal chips, after which the most chips wins."""
