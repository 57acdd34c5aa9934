"""PDF files, through Typst."""

from tutor.printing.press import Printout, pdf

__all__ = ["Printout", "pdf"]
