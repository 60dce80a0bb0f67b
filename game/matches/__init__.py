"""This package runs matches against rivals, on the tour and daily, and the lesson before them."""
