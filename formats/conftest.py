"""A test that takes `row` runs on each file of its module's `CASES` but the clean ones, which `clean` gives."""

import pytest

from cases import build_cases


def pytest_generate_tests(metafunc):
    if "row" in metafunc.fixturenames:
        files = [(str(case), role) for case in metafunc.module.CASES for role in case.roles if role != "clean"]
        metafunc.parametrize("row", files, ids="-".join, indirect=True)


@pytest.fixture(scope="module")
def rows(request, tmp_path_factory):
    return build_cases(request.module.CASES, tmp_path_factory.mktemp(request.module.__name__))


@pytest.fixture
def row(request, rows):
    return rows[request.param]


@pytest.fixture
def clean(row, rows):
    group = [other for other in rows.values() if (other.dataset, other.group) == (row.dataset, row.group)]
    (found,) = (other for other in group if other.role == "clean")
    return found


@pytest.fixture
def expected(request, row):
    """The module's entry for the file: `PLAIN`, or the technique's in `PLANTS` or in `LOOKALIKES`."""
    tables = request.module
    if row.role == "visible":
        return tables.PLAIN
    return (tables.LOOKALIKES if row.role == "lookalike" else tables.PLANTS)[row.technique]
