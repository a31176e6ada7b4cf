"""YAML to nodes that know their place. Scalars stay text: only the checker knows what they mean."""

from .nodes import Invalid, Mapping, Node, Scalar, Sequence
from .parser import MAX_FILE_BYTES, parse

__all__ = ["MAX_FILE_BYTES", "Invalid", "Mapping", "Node", "Scalar", "Sequence", "parse"]
