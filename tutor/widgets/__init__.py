"""The pieces from which screens are made."""
