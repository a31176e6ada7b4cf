"""A checked schema: what `check` makes and `emit` reads."""
