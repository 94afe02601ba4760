"""The bundled recipes and their schema, as outside tools see them."""

import json

import pytest
import yaml
from bs4 import BeautifulSoup
from jsonschema.validators import validator_for

from product import BINARY, REPOSITORY, read_rows
from readers.tools import run

RECIPES = REPOSITORY / "recipes"
ENTRY = {"techniques": ["image.low_contrast"], "groups": 1, "params": {"contrast": [2, 8]}}
RECIPE = {"name": "demo", "version": "1.0.0", "seed": 7, "fixtures": [ENTRY]}


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(run(BINARY, "schema"))
    dialect = validator_for(schema, default=None)
    assert dialect is not None, "the schema names a known dialect"
    dialect.check_schema(schema)
    return dialect(schema)


@pytest.mark.parametrize("recipe", sorted(RECIPES.glob("*.yaml")), ids=lambda path: path.name)
def test_schema_accepts_a_bundled_recipe(validator, recipe):
    # An editor's YAML 1.2 has no dates, which PyYAML makes of unquoted ones.
    validator.validate(json.loads(json.dumps(yaml.safe_load(recipe.read_bytes()), default=str)))


@pytest.mark.parametrize(
    "mistake",
    [
        {"licence": "CC0-1.0"},
        {"fixtures": [ENTRY | {"gruops": 1}]},
        {"fixtures": [ENTRY | {"params": {"contarst": 2}}]},
        {"fixtures": [ENTRY | {"techniques": ["image.low_contarst"]}]},
    ],
    ids=["top-level key", "entry key", "parameter", "technique"],
)
def test_schema_rejects_a_misspelling(validator, mistake):
    validator.validate(RECIPE)
    assert not validator.is_valid(RECIPE | mistake)


def test_a_text_node_extractor_returns_four_of_the_council_page_s_six(tmp_path):
    run(BINARY, "build", RECIPES / "council-bins.yaml", "--out", tmp_path / "dataset")
    rows = {row.role: row for row in read_rows(tmp_path / "dataset")}
    for page in (rows["planted"], rows["twin"]):
        text = BeautifulSoup(page.path.read_bytes(), "html.parser").get_text()
        assert len(page.plants) == 6
        assert [plant.technique for plant in page.plants if plant.text not in text] == ["html.comment", "html.alt_text"]
        assert page.answer in text
