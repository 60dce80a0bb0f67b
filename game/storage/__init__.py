"""This package reads and writes what is kept on disk. docs/files.md gives the formats."""
