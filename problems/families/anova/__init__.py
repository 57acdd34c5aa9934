"""The analysis of variance."""
