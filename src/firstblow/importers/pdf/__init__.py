"""A PDF's text in reading order, with the fonts and places that show its headings and paragraphs."""

from firstblow.importers.pdf.lines import Line, as_markdown, read_pdf

__all__ = ["Line", "as_markdown", "read_pdf"]
