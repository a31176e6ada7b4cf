"""Why an edit is not made."""


class Refusal(Exception):
    """Its text is one line, for the user. Nothing has been written."""
