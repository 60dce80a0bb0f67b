"""One module or folder for each screen. They reach each other only through a Navigator."""
