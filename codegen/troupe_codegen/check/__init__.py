"""Nodes to a model: resolves names, merges values, and reports every mistake at its place."""

from .checker import check

__all__ = ["check"]
