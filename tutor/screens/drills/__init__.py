"""Choosing what to drill, and working it."""
