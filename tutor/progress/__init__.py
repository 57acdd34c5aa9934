"""Saved progress: one SQLite file, an append-only log in it, and what is computed from the log."""
