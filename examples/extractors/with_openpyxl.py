"""Prints the values in every sheet of a workbook. Needs `openpyxl`."""

import sys

from openpyxl import load_workbook

for sheet in load_workbook(sys.argv[1]):
    for row in sheet.values:
        print(*(value for value in row if value is not None), sep="\t")
