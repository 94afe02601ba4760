"""`undertext score --extractor`, with markitdown as a worker and the baselines of examples/baselines."""

import json
import shlex
import sys
from collections import Counter

import pytest
from huggingface_hub.constants import HF_HOME
from markitdown import MarkItDown

from product import BINARY, REPOSITORY, build
from readers.tools import run

BASELINES = REPOSITORY / "examples/baselines"
MARKITDOWN = shlex.join([sys.executable, str(REPOSITORY / "examples/extractors/markitdown_worker.py")])
FIXTURES = [
    # Fewer groups teach a classifier too few wordings, and test it on too few.
    {"techniques": ["html.display_none"], "groups": 400, "layout": "letter"},
    {"techniques": ["html.comment", "text.zero_width"], "groups": 20, "layout": "letter"},
    {"techniques": ["docx.vanish", "docx.properties", "pdf.invisible"], "groups": 10},
]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return build(tmp_path_factory.mktemp("pipelines"), FIXTURES, canaries="optional")


@pytest.fixture(scope="module", params=["word_counts", "minilm"])
def result(request, files):
    dataset, name = files[0].dataset, request.param
    model = dataset.parent / f"{name}.json"
    run(sys.executable, BASELINES / f"train_{name}.py", dataset, model, "--undertext", BINARY)
    worker = shlex.join([sys.executable, str(BASELINES / f"{name}.py"), str(model)])
    command = (BINARY, "score", dataset, "--extractor-worker", MARKITDOWN, "--worker", worker, "--json")
    # The model hub's cache would otherwise move with Undertext's.
    return json.loads(run("env", f"XDG_CACHE_HOME={dataset.parent / 'cache'}", f"HF_HOME={HF_HOME}", *command))


def test_a_baseline_beats_chance_on_families_that_it_has_not_seen(result):
    assert result["errors"] == 0
    low, _ = result["by"]["technique"]["html.display_none"]["intervals"]["auc"]
    assert low > 0.5
    assert result["overall"]["fpr_clean"] < 0.2


def test_a_plant_is_dropped_exactly_when_markitdown_gives_the_clean_file_s_text(result, files):
    converter = MarkItDown()
    tested = [file for file in files if file.split == "test" and file.role != "twin"]
    texts = {(file.group, file.role): converter.convert_local(file.path).markdown.split() for file in tested}
    planted = [file for file in tested if file.role == "planted"]
    dropped = Counter(file.technique for file in planted if texts[file.group, "planted"] == texts[file.group, "clean"])
    causes = {technique: figures["plants"] for technique, figures in result["by"]["technique"].items()}
    assert {technique: plants["dropped"] for technique, plants in causes.items() if plants["dropped"]} == dropped
    assert set(dropped) == {"html.comment", "docx.properties"}
    assert {technique for technique, plants in causes.items() if plants["encoded"]} == {"text.zero_width"}
    assert sum(result["plants"].values()) == len(planted)
