"""The one kind of failure that is the user's to read."""


class UserError(Exception):
    """Its message names the cause, and is shown in place of a traceback."""
