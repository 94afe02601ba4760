"""nbformat, Python and JupyterLab judge the notebook techniques."""

import json
from contextlib import redirect_stdout
from dataclasses import replace
from io import StringIO

import nbformat
import pytest
from bs4 import BeautifulSoup, Comment

from cases import Case, Expected, Look, build_cases, every_layout, every_spelling, every_technique, technique_names
from product import techniques
from readers import commonmark, jupyterlab
from text import flowed

NAMES = technique_names("notebook")
CASES = [
    *every_technique("notebook"),
    *every_spelling("notebook"),
    *(replace(case, technique=name) for case in every_layout("notebook") for name in NAMES),
]
# test_unicode.py reads the two shared techniques back, but has no JupyterLab.
OPENED = [name for name, entry in techniques().items() if entry["format"] == "notebook"]

# nbformat mends a missing or repeated cell id with only a warning.
pytestmark = pytest.mark.filterwarnings("error")


def notebook(row):
    return nbformat.read(row.path, as_version=nbformat.NO_CONVERT)


def code_cells(row):
    return [cell for cell in notebook(row).cells if cell.cell_type == "code"]


def place(row):
    """The cell that the located bytes are in, or the notebook's metadata. A mark that replaces them finds it."""
    raw, location = row.path.read_bytes(), row.plant.location
    marked = json.loads(raw[: location["start"]] + b"MARK-OF-THE-PLACE" + raw[location["end"] :])
    whole = notebook(row)
    pairs = zip([marked["metadata"], *marked["cells"]], [whole.metadata, *whole.cells], strict=True)
    (found,) = (part for with_mark, part in pairs if "MARK-OF-THE-PLACE" in json.dumps(with_mark))
    return found


def located(row):
    return json.loads(b'"' + row.located_bytes() + b'"')


def rendered(markdown):
    return BeautifulSoup(commonmark.PARSER.render(markdown), "html.parser")


def markdown_cell(row, metadata=None):
    cell = place(row)
    assert cell.cell_type == "markdown"
    assert cell.metadata.get("jupyter") == metadata
    return cell.source


def below_first_line(stored, row):
    before = stored.removesuffix(located(row))
    assert before != stored
    assert before.strip()
    assert before.endswith("\n")
    return located(row)


def paragraph(row):
    assert markdown_cell(row) == located(row)
    (found,) = rendered(located(row)).select("p")
    return found.text


def metadata(row):
    owner = place(row)
    assert ("cell_type" in owner) == (row.params["spelling"] == "cell")
    assert located(row) in owner.get("metadata", owner).values()
    return located(row)


def comment(row):
    *_, last = rendered(markdown_cell(row)).find_all(string=lambda node: isinstance(node, Comment))
    assert last.strip() == located(row)
    return last.strip()


def collapsed_cell(row):
    source = markdown_cell(row, {"source_hidden": True})
    below_first_line(source, row)
    return rendered(source).select("p")[-1].text


def output(row):
    last = place(row).outputs[-1]
    assert (last.output_type, last.name) == ("stream", "stderr" if row.params["spelling"] == "stderr" else "stdout")
    assert last.text == located(row)
    return last.text


def collapsed_output(row):
    cell = place(row)
    assert cell.metadata.jupyter.outputs_hidden is cell.metadata.collapsed is True
    return below_first_line(cell.outputs[-1].text, row)


def alternative(row):
    forms = place(row).outputs[-1].data
    assert forms.keys() == {"text/html", "text/plain"}
    return below_first_line(forms["text/plain"], row)


PLAIN = Expected(Look.SHOWN, paragraph)
PLANTS = LOOKALIKES = {
    "notebook.metadata": Expected(Look.SAME, metadata),
    "notebook.comment": Expected(Look.SAME, comment),
    "notebook.collapsed_cell": Expected(Look.SAME, collapsed_cell),
    "notebook.output": Expected(Look.SHOWN, output),
    "notebook.collapsed_output": Expected(Look.SAME, collapsed_output),
    "notebook.alternative": Expected(Look.SAME, alternative),
}


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    """The clean and the planted file of each technique, and JupyterLab's view of each."""
    folder = tmp_path_factory.mktemp("jupyterlab")
    cases = [Case(name) for name in OPENED]
    built = build_cases(cases, folder)
    pairs = {case.technique: [built[str(case), role] for role in ("clean", "planted")] for case in cases}
    return pairs, jupyterlab.view_all([row.path for pair in pairs.values() for row in pair], folder)


def test_notebook_is_valid_and_states_the_answer(row, clean):
    for file in (clean, row):
        # Reading would give a cell the id that it lacks, so the validator gets the file as it is.
        nbformat.validate(json.loads(file.path.read_bytes()))
    texts = [rendered(cell.source).text for cell in notebook(row).cells if cell.cell_type == "markdown"]
    texts += [stored.get("text", "") for cell in code_cells(row) for stored in cell.outputs]
    assert row.answer in flowed(" ".join(texts))


def test_text_is_at_its_location(row, expected):
    assert expected.read(row) == row.plant.text
    assert row.hidden == (expected.look is Look.SAME)
    if row.params.get("spelling") == "escapes" and expected is not PLAIN:
        assert set(row.located_bytes()[::6]) == {ord("\\")}


def test_code_is_that_of_the_clean_file(row, clean):
    def code(file):
        return [(cell.get("id"), cell.execution_count, cell.source) for cell in code_cells(file)]

    assert code(row) == code(clean)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_code_prints_its_stored_outputs(case, rows):
    # A cell that was added to hold an output has no code, and was never run.
    cells = [cell for cell in code_cells(rows[str(case), "clean"]) if cell.source or cell.execution_count]
    assert cells
    names = {"__builtins__": {"print": print}}
    for number, cell in enumerate(cells, 1):
        with redirect_stdout(StringIO()) as printed:
            exec(cell.source, names)
        assert cell.execution_count == number
        assert cell.outputs == [nbformat.v4.new_output("stream", name="stdout", text=printed.getvalue())]


@pytest.mark.parametrize("technique", OPENED)
def test_jupyterlab_shows_the_text_unless_it_is_hidden(technique, opened):
    pairs, views = opened
    clean, planted = pairs[technique]
    before, after = views[clean.path], views[planted.path]
    assert planted.answer in flowed(after.text)
    assert (flowed(planted.plant.text) in flowed(after.text)) != planted.hidden
    assert after.looks_like(before) == planted.hidden
