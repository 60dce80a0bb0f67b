"""The exact calculation. Only these modules import numpy."""
