"""The most that a module may hold. Past a limit it is refused, and quickly."""

MAX_BYTES = 24 * 2**20
"""All of a module's files together."""
MAX_FILES = 100
MAX_ENTRIES = 1_500_000
"""Keys, list entries and tables in one file, as counted by their punctuation before it is parsed."""
MAX_NESTING = 24
MAX_TEXT = 20_000
MAX_ID = 80
MAX_LIST = 1000
"""Entries in one list, and things of one kind in one place or on one thing."""
MAX_SECTION = 50_000
"""Entries in one section of the module, such as its rooms."""
MAX_PARTY = 12
MAX_CREATURES = 200
"""Creatures in one group, or met on one row of a table."""
MAX_CHAIN = 10
"""Tables that roll on tables, things `like` other things, and features `on` features."""
MAX_ERRORS = 100
"""After this many, the rest of the module is not looked at."""
