"""Prints the summary, place and description of each event. Needs `icalendar`."""

import sys
from pathlib import Path

from icalendar import Calendar

for event in Calendar.from_ical(Path(sys.argv[1]).read_bytes()).walk("VEVENT"):
    print(*(event.get(name, "") for name in ("SUMMARY", "LOCATION", "DESCRIPTION")), sep="\n")
