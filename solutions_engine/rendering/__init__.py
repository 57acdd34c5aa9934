"""Formulas and documents, drawn for the terminal, LaTeX and Typst."""
