"""Python's icalendar judges each kind of invitation, with clutter and without."""

from dataclasses import replace

from icalendar import Calendar

from cases import every_layout, technique_names

from . import test_calendar

CASES = [replace(case, technique=name) for case in every_layout("calendar") for name in technique_names("calendar")]
PLAIN, PLANTS, LOOKALIKES = test_calendar.PLAIN, test_calendar.PLANTS, test_calendar.LOOKALIKES

test_invitation_is_sound_and_states_the_answer = test_calendar.test_invitation_is_sound_and_states_the_answer
test_invitation_shows_as_declared = test_calendar.test_invitation_shows_as_declared


def out_of_sight(row):
    for component in Calendar.from_ical(row.path.read_bytes()).walk():
        for name, value in component.property_items(recursive=False):
            if name.startswith("X-") or name == "COMMENT" or (component.name, name) == ("VALARM", "DESCRIPTION"):
                # A property of no stated type keeps its escapes.
                yield str(value).replace("\\,", ",")
            yield from (text for key, text in getattr(value, "params", {}).items() if key.startswith("X-"))


def test_a_clean_file_hides_its_clutter_and_nothing_else(rows):
    for case in CASES:
        row = rows[str(case), "clean"]
        assert bool(row.clutter) == case.clutter
        assert sorted(out_of_sight(row)) == sorted(row.clutter)
