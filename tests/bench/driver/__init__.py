"""Runs the benchmark programs, and reports what they measured."""
