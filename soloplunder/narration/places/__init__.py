"""Describes rooms, regions and paths from what is in sight, around whatever prose the author gave."""
