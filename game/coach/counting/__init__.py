"""This package counts cards: it has the systems, their indices, a simulator and bet forecasts."""
