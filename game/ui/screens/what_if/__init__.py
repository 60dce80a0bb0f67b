"""Any hand against any card, with any cards gone: each move's worth, and why."""
