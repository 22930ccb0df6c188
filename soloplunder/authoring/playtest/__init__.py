"""Bots that play a module many times, knowing only what a player would, and the report on how they fared."""
