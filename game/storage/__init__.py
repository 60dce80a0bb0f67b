"""Everything that is kept on disk. docs/files.md gives the formats."""
