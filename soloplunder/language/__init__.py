"""Reads a typed line, against the View, into Orders."""
