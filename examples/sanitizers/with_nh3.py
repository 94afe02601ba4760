"""Writes a web page again with only the tags and attributes that nh3 allows. Needs `nh3`."""

import sys
from pathlib import Path

import nh3

page, out = map(Path, sys.argv[1:])
out.write_text(nh3.clean(page.read_text(encoding="utf-8")), encoding="utf-8")
