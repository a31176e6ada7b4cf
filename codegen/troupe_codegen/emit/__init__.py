"""A checked schema to C. Python works out names and values; the templates lay them out."""

from .files import emit

__all__ = ["emit"]
