"""Compares a game's hand-written C with what its schema promises."""
