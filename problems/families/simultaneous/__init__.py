"""Intervals that hold together."""
