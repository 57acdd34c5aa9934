"""Concept questions (选择题) and short answers (简答题) as data, one file a topic."""
