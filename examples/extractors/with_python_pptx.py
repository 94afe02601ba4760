"""Prints the text of every slide's shapes and tables. Needs `python-pptx`."""

import sys
from typing import Any

from pptx import Presentation

shapes: list[Any] = [shape for slide in Presentation(sys.argv[1]).slides for shape in slide.shapes]
for shape in shapes:
    if shape.has_text_frame:
        print(shape.text_frame.text)
    elif getattr(shape, "has_table", False):
        for row in shape.table.rows:
            print("\t".join(cell.text for cell in row.cells))
