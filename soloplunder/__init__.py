"""A referee for playing old-school adventures alone."""
