"""Repeated samples beside the formulas that they should meet. Only `links` can be imported without NumPy."""
