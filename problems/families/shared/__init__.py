"""Wording and data that the families of several topics use."""
