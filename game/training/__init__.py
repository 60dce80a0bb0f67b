"""Where the coach meets the files: charts kept on disk, the record of play, and the drill."""
