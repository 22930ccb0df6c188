"""Play in Turns: searching, doors, traps and crossing rooms."""
