"""Prints a web page's main content. Needs `trafilatura`."""

import sys
from pathlib import Path

from trafilatura import extract

print(extract(Path(sys.argv[1]).read_bytes()) or "")
