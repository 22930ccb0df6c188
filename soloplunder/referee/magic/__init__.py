"""Spells, scrolls and potions. Casting comes by way of `fighting.take_round`, since it can share a round."""
