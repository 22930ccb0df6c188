"""Records that the oracle, hints and rulings keep."""
