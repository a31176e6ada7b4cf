"""Writes values back into schemas, changing no other text.

`writer` takes the inspector's messages, `classes` and `levels` say where a value belongs, `rewrite` and `spelling` give
it the style that it had, and `document` changes the characters. `game` then checks the result.
"""

from .writer import Writer

__all__ = ["Writer"]
