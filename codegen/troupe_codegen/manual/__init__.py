"""Declarations as people read them: on a terminal, and in the reference of the built-ins."""
