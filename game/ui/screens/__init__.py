"""This package holds the screens, which reach each other only through a Navigator."""
