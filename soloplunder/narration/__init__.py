"""Turns Events and the View into styled text."""
