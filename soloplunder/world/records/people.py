"""Records that talk, trade and advancement keep."""
