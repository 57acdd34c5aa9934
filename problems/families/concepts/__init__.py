"""Concept questions (选择题), one file a topic."""
