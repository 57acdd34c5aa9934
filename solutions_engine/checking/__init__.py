"""Trees to verdicts, by exact evaluation."""
