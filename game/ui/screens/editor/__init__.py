"""This package is the editor, which shows a table's rules beside their effect on edge and chart."""
