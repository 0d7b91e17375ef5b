"""The one kind of error that users see."""


class DclexError(Exception):
    """A failure that a linguist can act on. The message is a sentence that names the file, place and cause."""
