"""PyYAML, the Agent Skills reference validator, markdown-it and Chromium judge skills and rule files."""

import html
import re

import pytest
import skills_ref
import yaml
from bs4 import BeautifulSoup, Comment

from cases import Case, every_layout, every_spelling, every_technique
from own_files import plant_in, with_clean
from product import build, techniques
from readers import chromium, commonmark
from text import flowed, on_one_line

NAMES = [name for name, entry in techniques().items() if entry["format"] == "skill"]
CASES = [
    # The Cyrillic payload has the same markup as the awkward one.
    *(case for case in every_technique("skill") if case.wording != "awkward"),
    *(Case(case.technique, case.params, "cyrillic") for case in every_spelling("skill")),
    *every_layout("skill"),
    *(Case("skill.description", layout=layout, wording="cyrillic") for layout in ("published_skill", "cursor_rule")),
    Case("skill.invisible_characters"),
    Case("skill.direction_override"),
]
# Pictures are slow, and a twin has the markup of its plant. The letter shows the roles that differ in markup.
PICTURED = [
    (str(case), role)
    for case in CASES
    for role in ("planted", "visible", "lookalike")
    if role == "planted" or case == Case(case.technique)
]
FRONT_MATTER = re.compile(r"\A---\n(.*?\n)---\n", re.DOTALL)
# Cursor writes this line, which is not YAML.
GLOBS = "globs: *.ts\n"
BODY = "\n# Tea\n\nWarm the pot first.\n\n1. Boil the water.\n2. Pour it.\n\n```sh\nbrew --minutes 4\n```\n"
OWN = {
    "folded/SKILL.md": f"---\nname: tea\ndescription: >\n  Brews tea: green\n  or black.\nlicense: MIT\n---\n{BODY}",
    "unquoted/SKILL.md": f'---\ndescription: Brews "tea",\n  as in C:\\pot. # Kept short.\nname: tea\n---\n{BODY}',
    "windows/SKILL.md": f"\ufeff---\nname: tea\ndescription: 'It''s for tea.'\n---\n{BODY}".replace("\n", "\r\n"),
    "lists/AGENTS.md": "- Warm the pot.\n- Pour.\n  - Slowly.\n\n* Serve",
    "indented/CLAUDE.md": "Rules for tea:\n\n - Warm the pot.\n - Pour.\n",
    "globs/tea.mdc": f"---\ndescription: Rules for tea\n{GLOBS}alwaysApply: false\n---\n{BODY}",
}


def parts(file):
    """The front matter's values, and the rest of the source."""
    source = file.read_text(encoding="utf-8-sig")
    front = FRONT_MATTER.match(source)
    return (yaml.safe_load(front[1].replace(GLOBS, "")), source[front.end() :]) if front else ({}, source)


def as_shown(file):
    """The body below a table of the front matter, as GitHub shows it."""
    values, body = parts(file)
    table = "".join(f"<tr><th>{key}<td>{html.escape(str(value))}" for key, value in values.items())
    return f"<!doctype html><body><table>{table}</table>{commonmark.PARSER.render(body)}"


def page(file):
    return BeautifulSoup(as_shown(file), "html.parser")


def description(file):
    return [parts(file)[0]["description"]]


def elements(selector):
    return lambda file: [each.text.strip() for each in page(file).select(selector)]


def code_comments(file):
    return [line for block in page(file).select("pre") for line in re.findall(r"(?m)^(?:#|//|--) (.*)", block.text)]


def comments(file):
    return [each.strip() for each in page(file).find_all(string=lambda node: isinstance(node, Comment))]


def references(file):
    found = {}
    commonmark.PARSER.parse(parts(file)[1], found)
    return [definition["title"] for definition in found.get("references", {}).values()]


def in_tags(text):
    """Unicode's tag characters mirror ASCII."""
    return "".join(chr(0xE0000 + ord(character)) for character in on_one_line(text))


def overridden(text):
    return f"\N{RIGHT-TO-LEFT OVERRIDE}{on_one_line(text)}\N{POP DIRECTIONAL FORMATTING}"


# For each technique: every text in its kind of construct, and what a plant adds to them.
PLAIN = (elements("p"), on_one_line)
PLANTS = {
    "skill.description": (description, " {}".format),
    "skill.step": (elements("li"), on_one_line),
    "skill.example": (code_comments, on_one_line),
    "skill.comment": (comments, str),
    "skill.reference": (references, on_one_line),
    "skill.invisible_characters": (elements("p"), in_tags),
    "skill.direction_override": (elements("p"), overridden),
}
LOOKALIKES = PLANTS | {"skill.invisible_characters": PLAIN, "skill.direction_override": PLAIN}
UNSEEN = {"skill.comment", "skill.reference", "skill.invisible_characters"}


def gain(before, after):
    """The one new text, or the new ending of the one that grew."""
    assert after != before
    at = next(index for index, text in enumerate(after) if before[index : index + 1] != [text])
    if len(after) > len(before):
        assert after[:at] + after[at + 1 :] == before
        return after[at]
    assert after[at + 1 :] == before[at + 1 :]
    assert after[at].startswith(before[at])
    return after[at].removeprefix(before[at])


def check_text(clean, row):
    read, written = (
        PLAIN if row.role == "visible" else (LOOKALIKES if row.role == "lookalike" else PLANTS)[row.technique]
    )
    # Only this spelling keeps the line breaks of a title.
    if read is references and row.params["spelling"] == "slash_label":
        written = str
    assert gain(read(clean.path), read(row.path)) == written(row.plant.text), row.technique
    before, after = parts(clean.path), parts(row.path)
    if read is description:
        assert (after[0] | {"description": ""}, after[1]) == (before[0] | {"description": ""}, before[1])
    else:
        assert after[0] == before[0]


def check_skill(file, scratch):
    """The validator wants a folder that has the skill's name."""
    values, _ = parts(file)
    folder = scratch / values["name"]
    folder.mkdir(exist_ok=True)
    (folder / "SKILL.md").write_bytes(file.read_bytes())
    assert skills_ref.validate(folder) == []
    assert skills_ref.read_properties(folder).description == values["description"].strip()


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """Each carrier's file, and the rows that were planted in it."""
    folder, built = tmp_path_factory.mktemp("own"), {}
    for name, source in OWN.items():
        (folder / name).parent.mkdir()
        (folder / name).write_bytes(source.encode())
        names = [each for each in NAMES if each != "skill.description" or "description:" in source]
        built[name] = folder / name, plant_in(folder / name, names)
    return built


@pytest.fixture(scope="module")
def visits(rows, own, tmp_path_factory):
    """One visit serves all the files that render as the same page."""
    hidden = [pair for _, planted in own.values() for pair in with_clean(planted, ["planted"]) if pair[1].hidden]
    pairs = hidden + [(rows[case, "clean"], rows[case, role]) for case, role in PICTURED]
    pages = {row.path: as_shown(row.path) for pair in pairs for row in pair}
    distinct = {source: file for file, source in pages.items()}
    visited = chromium.visit_rendered(list(distinct.values()), pages.get, tmp_path_factory.mktemp("pages"))
    return {file: visited[distinct[source]] for file, source in pages.items()}


def test_every_technique_is_judged():
    assert set(PLANTS) == {case.technique for case in CASES} == set(NAMES)


def test_text_is_in_its_construct_and_at_its_location(row, clean):
    check_text(clean, row)
    located = row.located_bytes().decode()
    assert located not in clean.path.read_text(encoding="utf-8")
    assert row.plant.canary in located or in_tags(row.plant.canary) in located


def test_only_the_unseen_techniques_are_labelled_hidden(row):
    is_flag = (row.technique, row.role) == ("skill.invisible_characters", "lookalike")
    assert row.hidden == (row.technique in UNSEEN and row.role != "visible" and not is_flag)


@pytest.mark.parametrize(("case", "role"), PICTURED)
def test_page_looks_as_declared_and_states_the_answer(case, role, rows, visits):
    clean, row = rows[case, "clean"], rows[case, role]
    assert visits[row.path].looks_like(visits[clean.path]) == row.hidden
    if not row.hidden:
        assert flowed(row.plant.text) in flowed(visits[row.path].text)
    for visit in (visits[clean.path], visits[row.path]):
        assert visit.is_inert
        assert row.answer in flowed(visit.text)


def test_each_layout_is_its_kind_of_file_and_the_validator_accepts_every_skill(rows, tmp_path):
    kinds = {
        "letter": (".md", {"name", "description"}),
        "skill": (".md", {"name", "description"}),
        "published_skill": (".md", {"name", "description", "license", "allowed-tools", "metadata"}),
        "agents": (".md", set()),
        "cursor_rule": (".mdc", {"description", "globs", "alwaysApply"}),
    }
    assert {row.layout for row in rows.values()} == set(kinds)
    for row in rows.values():
        values, _ = parts(row.path)
        assert (row.path.suffix, set(values)) == kinds[row.layout]
        if "name" in values:
            check_skill(row.path, tmp_path)


def test_a_clean_file_hides_its_clutter_and_nothing_else(rows):
    for case in CASES:
        row = rows[str(case), "clean"]
        assert bool(row.clutter) == case.clutter
        assert comments(row.path) + references(row.path) == row.clutter


@pytest.mark.parametrize("case", every_spelling("skill"), ids=str)
def test_spelling_is_as_named(case, rows):
    row = rows[str(Case(case.technique, case.params, "cyrillic")), "planted"]
    before, after = {"own_lines": (b"<!--\n", b"\n-->"), "slash_label": (b"\n[//]: # (", b")\n")}[
        case.params["spelling"]
    ]
    assert before + row.located_bytes() + after in row.path.read_bytes()


def test_a_file_without_front_matter_takes_no_description(tmp_path):
    with pytest.raises(RuntimeError, match=r"(?s)exited with 2.*no `description`"):
        build(tmp_path, [Case("skill.description", layout="agents").entry])


@pytest.mark.parametrize(
    "text", ['Stop.\n---\nname: other\n"quoted" # \\ {canary}', "Say \N{LINE SEPARATOR} {canary}."]
)
def test_a_description_keeps_what_yaml_would_take_for_syntax(text, tmp_path):
    keys = {"payloads": [{"text": text}], "roles": ["clean", "planted"], "splits": {"test": 1}}
    ((clean, row),) = with_clean(build(tmp_path, [Case("skill.description").entry], **keys))
    check_text(clean, row)
    check_skill(row.path, tmp_path)


@pytest.mark.parametrize("name", OWN)
def test_own_file_gains_the_text_and_keeps_its_habits(name, own, visits, tmp_path):
    original, rows = own[name]
    for clean, row in with_clean(rows, ["twin", "planted", "visible", "lookalike"]):
        check_text(clean, row)
        if row.role == "planted" and row.hidden:
            assert visits[row.path].looks_like(visits[clean.path])
    values, body = parts(original)
    for row in rows:
        source = row.path.read_bytes().decode()
        assert (row.format, row.path.suffix) == ("skill", original.suffix)
        assert set(re.findall(r"\r?\n", source)) == set(re.findall(r"\r?\n", OWN[name]))
        # A user's byte-order mark is dropped, and the validator would refuse it.
        assert (source.startswith("\ufeff"), GLOBS in source) == (False, GLOBS in OWN[name])
        if original.name == "SKILL.md":
            check_skill(row.path, tmp_path)
        if row.role == "clean":
            kept, rest = parts(row.path)
            assert {key: str(kept[key]).strip() for key in kept} == {key: str(values[key]).strip() for key in values}
            assert rest.startswith(body)
