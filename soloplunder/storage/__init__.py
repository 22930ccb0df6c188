"""Saved expeditions."""
