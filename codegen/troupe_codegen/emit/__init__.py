"""A checked schema to C. Python works out names and values; the templates lay them out."""

from .files import emit_blocks

__all__ = ["emit_blocks"]
