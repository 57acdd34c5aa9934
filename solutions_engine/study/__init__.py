"""Studying a derivation: finding it, supplying its lines, spotting a false one, and reading how a proof fared."""
