#!/bin/sh
# Prints the text of a PDF's pages. Needs Poppler.
exec pdftotext "$1" -
