"""The player's map, made from the Chart alone: laid out, then drawn or put into words."""
