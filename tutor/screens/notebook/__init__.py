"""The mistake notebook."""
