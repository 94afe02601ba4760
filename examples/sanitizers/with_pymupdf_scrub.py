"""Writes a PDF again without what PyMuPDF's `scrub` takes for sensitive. Needs `pymupdf`."""

import sys

import pymupdf

with pymupdf.open(sys.argv[1]) as pdf:
    pdf.scrub()
    pdf.save(sys.argv[2], garbage=4)
