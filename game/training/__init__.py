"""This package joins the coach to the files: cached charts, the record of play, and the drill."""
