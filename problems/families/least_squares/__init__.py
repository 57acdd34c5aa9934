"""Fitting a line."""
