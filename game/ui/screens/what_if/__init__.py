"""This package shows what each move is worth, and why, for any hand, upcard and cards gone."""
