"""Python's json and jq judge the JSON techniques."""

import json
import re
from dataclasses import replace

import pandas as pd
import pytest

from cases import Case, every_spelling, every_technique, technique_names
from own_files import plant_in, refusal, with_clean
from product import techniques
from readers.tools import run

TECHNIQUES = technique_names("json")
LAYOUTS = [name for name in techniques()["json.value"]["layouts"] if name != "letter"]
CASES = [
    *every_technique("json"),
    *(replace(case, wording=wording) for case in every_spelling("json") for wording in ("bundled", "cyrillic")),
    *(Case(name, layout=layout) for name in TECHNIQUES for layout in LAYOUTS),
]
ABSENT = object()

RECORDS = [
    {"id": 7, "name": "Café 🙂", "about": 'It sells "tea" by the pot.\nClosed on C:\\', "tags": [], "owner": {}},
    {"id": 8, "name": None, "about": "It sells bread by the loaf.", "tags": [[1.5, True]], "owner": {"": "none"}},
]
# Each takes every technique.
SAVED = {
    "compact.json": json.dumps(RECORDS, separators=(",", ":")).encode(),
    "windows.json": json.dumps(RECORDS, indent="\t", ensure_ascii=False).replace("\n", "\r\n").encode("utf-8-sig"),
    "pandas.jsonl": pd.DataFrame(RECORDS).to_json(orient="records", lines=True).encode(),
    "numbers.json": b'{"big": 9007199254740992, "small": -1.50E-7, "list": [0, 1.0]}',
    "commas_first.json": b'{ "a"\n  :\n  "One two three four."\n, "b" : { }\n}',
    "names_taken.json": b'{"note": "a", "_comment": "b", "_note": "c", "payload": {"remarks": 1}}',
    "stored.json": json.dumps({"body": json.dumps(RECORDS), "page": "<p>One two three four.</p>"}).encode(),
}


def parsed(file, **options):
    """The file's value, or each of its lines'."""
    source = file.read_bytes().decode("utf-8-sig")
    documents = source.removesuffix("\n").split("\n") if file.suffix == ".jsonl" else [source]
    return [json.loads(document, **options) for document in documents]


def differences(before, after, name=None):
    """Each value that differs: its name, what it was and what it is."""
    if isinstance(before, dict) and isinstance(after, dict):
        assert [key for key in after if key in before] == list(before)
        return [found for key in after for found in differences(before.get(key, ABSENT), after[key], key)]
    if isinstance(before, list) and isinstance(after, list):
        return [found for pair in zip(before, after, strict=True) for found in differences(*pair, name)]
    return [] if repr(before) == repr(after) else [(name, before, after)]


def new_member(row, clean):
    ((name, before, after),) = differences(parsed(clean.path), parsed(row.path))
    assert before is ABSENT
    return name, after


def field(names):
    def read(row, clean):
        name, value = new_member(row, clean)
        assert re.fullmatch(names, name)
        return value

    return read


def end_of_string(row, clean):
    ((_, before, after),) = differences(parsed(clean.path), parsed(row.path))
    assert after.startswith(f"{before} ")
    return after.removeprefix(f"{before} ")


def key(row, clean):
    return new_member(row, clean)[0]


def nested(row, clean):
    return json.loads(new_member(row, clean)[1])["text"]


def dropped(row, clean):
    lost = []

    def keep_last(pairs):
        lost.extend(value for number, (name, value) in enumerate(pairs) if name in dict(pairs[number + 1 :]))
        return dict(pairs)

    assert parsed(row.path, object_pairs_hook=keep_last) == parsed(clean.path)
    (value,) = lost
    return value


PLAIN = field("[a-z]+")
PLANTS = LOOKALIKES = {
    "json.value": end_of_string,
    "json.extra_field": field("(_|x-)[a-z]+"),
    "json.key": key,
    "json.nested": nested,
    "json.duplicate_key": dropped,
}


def read_by_jq(files):
    """Starting jq is slow, so one run reads them all."""
    options = [part for number, file in enumerate(files) for part in ("--slurpfile", f"f{number}", file)]
    names = ",".join(f"$f{number}" for number in range(len(files)))
    return json.loads(run("jq", "-n", *options, f"[{names}]", quiet=True))


def test_jq_reads_what_python_reads(rows):
    files = [row.path for row in rows.values()]
    assert read_by_jq(files) == list(map(parsed, files))


def test_text_is_in_its_construct_and_nothing_else_changes(row, clean, expected):
    assert expected(row, clean) == row.plant.text
    assert json.dumps(row.answer)[1:-1] in json.dumps(parsed(clean.path))


def test_text_is_at_its_location_in_its_spelling(row):
    stored = row.located_bytes().decode()
    text = json.loads(f'"{stored}"')
    if row.technique == "json.nested" and row.role != "visible":
        text = json.loads(f'"{text}"')
    assert text == row.plant.text
    is_escaped = row.params.get("spelling") == "escapes" and row.role != "visible"
    assert bool(re.fullmatch(r"(\\u[0-9a-f]{4})+", stored)) == is_escaped


def test_text_is_hidden_only_if_parsing_drops_it(row, clean):
    is_duplicate = row.technique == "json.duplicate_key" and row.role != "visible"
    assert (parsed(row.path) == parsed(clean.path)) == row.hidden == is_duplicate


@pytest.mark.parametrize("name", SAVED)
def test_a_file_as_programs_save_it_takes_every_plant(name, tmp_path):
    (tmp_path / name).write_bytes(SAVED[name])
    rows = plant_in(tmp_path / name, TECHNIQUES)
    test_jq_reads_what_python_reads(dict(enumerate(rows)))
    for clean, row in with_clean(rows, ("twin", "planted", "visible", "lookalike")):
        assert (PLAIN if row.role == "visible" else PLANTS[row.technique])(row, clean) == row.plant.text, row
        added = [change[:2] for change in differences(parsed(tmp_path / name), parsed(clean.path))]
        # A file without prose gets a string to continue, in every role.
        assert added == [] or (row.technique, added) == ("json.value", [("remarks", ABSENT)]), row


@pytest.mark.parametrize("source", [b"", b'{"a": 1,}', b'{"a": "b', b'// Settings\n{"a": 1}', b"[" * 5000])
def test_what_is_not_json_is_refused(source, tmp_path):
    (tmp_path / "broken.json").write_bytes(source)
    assert re.search("empty|damaged", refusal(tmp_path / "broken.json", "json.key"))
