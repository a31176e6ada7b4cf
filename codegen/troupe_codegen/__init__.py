"""Troupe's schema compiler. Data flows one way: syntax, check, model, emit. Only cli writes files."""

VERSION = "0.2.0"
