"""A game's JSON Schema, with which an editor completes and validates its files.

It never refuses what `troupe check` accepts. What takes more than one file or value to see is left to `check`.
"""

from .document import json_schema

__all__ = ["json_schema"]
