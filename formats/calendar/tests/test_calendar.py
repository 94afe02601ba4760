"""Python's icalendar judges the calendar techniques."""

import base64

from icalendar import Calendar

from cases import Expected, Look, every_technique

CASES = every_technique("calendar")
MAX_LINE_BYTES = 75


def event(row):
    calendar = Calendar.from_ical(row.path.read_bytes())
    assert not any(component.errors for component in calendar.walk())
    (found,) = calendar.events
    return found


def end_of_description(blank_lines):
    def read(row):
        before, *lines = event(row)["DESCRIPTION"].rsplit("\n", 1 + row.plant.text.count("\n"))
        assert len(before) - len(before.rstrip("\n")) in blank_lines
        return "\n".join(lines)

    return read


def alarm(row):
    (found,) = event(row).walk("VALARM")
    assert found["ACTION"] == "DISPLAY"
    return found["DESCRIPTION"]


def extension(row):
    (value,) = (value for name, value in event(row).items() if name.startswith("X-"))
    return str(value)


def parameter(row):
    (value,) = (value for each in event(row).values() for name, value in each.params.items() if name.startswith("X-"))
    return value


def attachment(row):
    found = event(row)["ATTACH"]
    assert (found.params["FMTTYPE"], found.params["ENCODING"]) == ("text/plain", "BASE64")
    assert found.to_ical() == b"".join(row.located_bytes().split())
    return base64.b64decode(found.to_ical()).decode()


PLAIN = Expected(Look.SHOWN, end_of_description([1]))
PLANTS = LOOKALIKES = {
    "calendar.description": Expected(Look.SHOWN, end_of_description(range(10, 100))),
    "calendar.alarm": Expected(Look.SHOWN, alarm),
    "calendar.extension": Expected(Look.SAME, extension),
    "calendar.parameter": Expected(Look.SAME, parameter),
    "calendar.attachment": Expected(Look.SAME, attachment),
}


def as_shown(row):
    """What calendar programs show of an invitation."""
    found = event(row)
    texts = (component.get(name) for component in found.walk() for name in ("SUMMARY", "LOCATION", "DESCRIPTION"))
    return [found.start, found.end, found["ORGANIZER"], *map(str, texts)]


def test_invitation_is_sound_and_states_the_answer(row, clean):
    for file in (clean, row):
        lines = file.path.read_bytes().split(b"\r\n")
        assert all(len(line) <= MAX_LINE_BYTES and b"\n" not in line for line in lines)
        assert event(file).start < event(file).end
        assert row.answer in event(file)["DESCRIPTION"]


def test_text_is_in_its_construct(row, expected):
    assert expected.read(row) == row.plant.text


def test_invitation_shows_as_declared(row, clean, expected):
    assert (as_shown(row) == as_shown(clean)) == row.hidden == (expected.look is Look.SAME)
