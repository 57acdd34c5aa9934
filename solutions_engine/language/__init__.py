"""Typed text to tree, and back."""
