"""The student's own exercise, and its answer."""
