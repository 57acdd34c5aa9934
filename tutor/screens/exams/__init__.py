"""Choosing, sitting and reviewing a mock exam."""
