"""Ties the parts together. Every front end, and every bot, plays through a Game."""
