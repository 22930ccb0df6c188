"""Frames turn a clause's verb and mentions into Orders. There is a file for each family of acts."""
