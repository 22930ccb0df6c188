"""The steps from TOML text to a Module, in the order that `loader` takes them.

bulk refuses what is too large; syntax parses;
reading checks each value against its shape, and through references each id, giving a Draft;
likeness, defaults and exits fill in what the author left implied; soundness checks the whole.
"""

from typing import Any

Draft = dict[str, Any]
"""A module, or one table of it, as plain data in its one spelling. It holds only the keys that are known."""
