"""Straightening curves, and Box-Cox."""
