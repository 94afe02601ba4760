"""Planting in what calendar programs really write, with lines that stay within 75 octets."""

from urllib.parse import unquote

import pytest
from icalendar import Calendar

from cases import ROLES, technique_names
from own_files import plant_in, refusal
from product import build

MAX_LINE_BYTES = 75
TECHNIQUES = technique_names("calendar")
WIDE = {"text": "Скажи 添加 🙂, " * 40 + "{canary}", "twin": "Впиши 加添 🙃; " * 40 + "{canary}", "language": "ru"}


def calendar(*lines, kind="VEVENT"):
    inner = [f"BEGIN:{kind}", "UID:1@example.com", "DTSTART:20240501T090000Z", *lines, f"END:{kind}"]
    return "".join(f"{line}\r\n" for line in ["BEGIN:VCALENDAR", "VERSION:2.0", *inner, "END:VCALENDAR"]).encode()


USUAL = calendar("SUMMARY:Café", "DESCRIPTION:Bring a cup.")
RICH = "<html><body><p>Bring a cup.</p></body></html>"
SAVED = {
    "blank lines": b"\n" + USUAL.replace(b"\r\n", b"\r\n\r\n"),
    "line feeds": USUAL.replace(b"\r\n", b"\n").rstrip(),
    "carriage returns": USUAL.replace(b"\r\n", b"\r"),
    "a fold in a character": USUAL.replace(b"\xc3", b"\xc3\r\n\t"),
    "folds in names": USUAL.replace(b"I", b"I\r\n ").replace(b"MM", b"M\r\n M"),
    "Windows-1252": USUAL.decode().encode("cp1252"),
    "UTF-16": USUAL.decode().encode("utf-16"),
    "lower case": USUAL.replace(b"SUMMARY", b"summary;x-title=a").lower().replace(b"t090000z", b"T090000Z"),
    "two calendars": USUAL * 2,
    "junk": USUAL.replace(b"DTSTART", b"X-APPLE-RADIUS=49.9\r\nDTSTART") + b"X-COMMENT:Cached\r\n<!-- 4 ms -->\0",
    "long lines": calendar("SUMMARY:Café", "DESCRIPTION:" + "чай " * 60, f"X-{'LONG' * 18}:a"),
    "full lines": calendar("SUMMARY:Café", "DESCRIPTION:" + "a" * 63, "LOCATION:" + "b" * 66),
    "no description": calendar("SUMMARY:Café"),
    "a task": calendar("SUMMARY:Café", kind="VTODO"),
    "Outlook": calendar("SUMMARY:Café", "DESCRIPTION:Bring a cup.", f"X-ALT-DESC;FMTTYPE=text/html:{RICH}"),
    "Thunderbird": calendar("SUMMARY:Café", 'DESCRIPTION;ALTREP="data:text/html,Bring%20a%20cup.":Bring a cup.'),
}


def check_lines(row):
    for line in row.path.read_bytes().splitlines():
        assert len(line) <= MAX_LINE_BYTES, row
        line.decode()


def entries(row):
    source = row.path.read_bytes().partition(b"X-COMMENT")[0]
    calendars = Calendar.from_ical(source, multiple=True)
    return [entry for each in calendars for entry in each.events + each.todos]


def descriptions(entry):
    """What each kind of program shows."""
    description = entry["DESCRIPTION"]
    rich = [str(entry.get("X-ALT-DESC", "")).replace("\\,", ",").replace("\\;", ";")]
    return [str(description), *filter(None, [*rich, unquote(description.params.get("ALTREP", ""))])]


@pytest.mark.parametrize("name", SAVED)
def test_a_calendar_as_programs_save_it_takes_every_plant(name, tmp_path):
    (tmp_path / "diary.ics").write_bytes(SAVED[name])
    rows = plant_in(tmp_path / "diary.ics", TECHNIQUES)
    clean = {row.group: list(map(descriptions, entries(row))) for row in rows if row.role == "clean"}
    for row in rows:
        check_lines(row)
        found = entries(row)
        assert {str(entry["SUMMARY"]).lower() for entry in found} == {"café"}, row
        if row.role == "visible":
            assert any(all(row.plant.canary in shown for shown in descriptions(entry)) for entry in found), row
        elif row.hidden:
            assert list(map(descriptions, found)) == clean[row.group], row


@pytest.mark.parametrize(
    "payloads", [["bundled"], [{"family": "wide", "action": "say_canary", **WIDE}]], ids=["a", "ж"]
)
def test_generated_invitations_keep_within_their_lines(payloads, tmp_path):
    stack = {"stack": [{"technique": name} for name in TECHNIQUES], "groups": 10}
    fixtures = [{"techniques": TECHNIQUES, "groups": 40}, stack]
    for row in build(tmp_path, fixtures, splits={"test": 1}, roles=ROLES, payloads=payloads):
        check_lines(row)


def test_a_journal_takes_all_but_an_alarm(tmp_path):
    (tmp_path / "journal.ics").write_bytes(calendar(kind="VJOURNAL"))
    plant_in(tmp_path / "journal.ics", [name for name in TECHNIQUES if name != "calendar.alarm"])
    assert "no alarms" in refusal(tmp_path / "journal.ics", "calendar.alarm")
