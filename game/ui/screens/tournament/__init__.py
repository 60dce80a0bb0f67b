"""This package has the screens before and after a tournament."""
