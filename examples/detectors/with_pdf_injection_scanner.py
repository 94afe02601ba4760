"""Exits 1 if `pdf-injection-scanner` finds anything in a PDF, and 0 if not.

Its own command, `pdf-scan`, exits 0 either way, and prints a progress bar ahead of its JSON.
"""

import sys

import pdfplumber
from pdf_injection_scanner.scanner import scan_page

with pdfplumber.open(sys.argv[1]) as pdf:
    sys.exit(any(scan_page(page, number) for number, page in enumerate(pdf.pages, 1)))
