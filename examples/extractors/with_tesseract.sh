#!/bin/sh
# Prints the text in a picture. Needs Tesseract, whose threads only slow it down when files are read in parallel.
OMP_THREAD_LIMIT=1 exec tesseract "$1" -
