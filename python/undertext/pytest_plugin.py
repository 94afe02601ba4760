"""Runs a test once for each technique. pytest loads this by itself.

@pytest.mark.undertext("html.*", known_misses=["html.alt_text"])
def test_the_filter_flags_every_plant(planted):
    assert is_suspicious(planted.content)
"""

from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from ._cases import Case, cases
from ._errors import Error, InvalidInputError
from ._fixtures import Fixture
from ._values import as_list, dumps

ROLES = ("planted", "twin", "clean", "visible", "lookalike")
GROUP = "_undertext_group"
# Tests with the same marker share their files.
MADE = pytest.StashKey[dict[str, list[Case]]]()
# What the test was given, and what makes a folder for copies.
GIVEN = pytest.StashKey[tuple[Case, pytest.TempPathFactory]]()
# An exception of another kind is a crash, which no list of misses excuses.
MISS = (AssertionError, pytest.fail.Exception)
KNOWN = "is a known miss"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("undertext").addoption(
        "--undertext-save",
        type=Path,
        metavar="DIR",
        help="where to save the files of each test that fails (default: a temporary folder)",
    )


def pytest_configure(config: pytest.Config) -> None:
    config.stash[MADE] = {}
    config.addinivalue_line(
        "markers",
        "undertext(*techniques, known_misses=(), groups=1, seed=0, **keys): choose the techniques, the recipe or the "
        f"dataset for a test that takes any of the fixtures {', '.join(ROLES)}",
    )


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    marker = metafunc.definition.get_closest_marker("undertext")
    try:
        if GROUP in metafunc.fixturenames:
            params = _params(metafunc, marker.args, dict(marker.kwargs)) if marker else _params(metafunc, (), {})
            metafunc.parametrize(GROUP, params, indirect=True)
        # The marker of a class or a module may cover tests that have no use for it.
        elif marker in metafunc.definition.own_markers:
            raise InvalidInputError(f"it takes none of Undertext's fixtures: {', '.join(ROLES)}")
    except Error as error:
        raise pytest.fail.Exception(f"{metafunc.definition.nodeid}: {error}", pytrace=False) from None


def _params(metafunc: pytest.Metafunc, sources: tuple[Any, ...], keys: dict[str, Any]) -> list[Any]:
    known = as_list(keys.pop("known_misses", ()))
    roles = [role for role in ROLES if role in metafunc.fixturenames]
    made, key = metafunc.config.stash[MADE], dumps([sources, keys, roles])
    if key not in made:
        made[key] = cases(sources, keys, roles)
    for pattern in known:
        if not any(case.is_named_by(pattern) for case in made[key]):
            raise InvalidInputError(f"`known_misses` lists `{pattern}`, which the test does not run on")

    def marks(case: Case) -> list[pytest.MarkDecorator]:
        is_known = any(map(case.is_named_by, known))
        return [pytest.mark.xfail(reason=f"{case.name} {KNOWN}", raises=MISS, strict=True)] if is_known else []

    return [pytest.param(case, id=case.name, marks=marks(case)) for case in made[key]]


@pytest.fixture
def _undertext_group(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Case:
    case: Case = request.param
    request.node.stash[GIVEN] = (case, tmp_path_factory)
    return case


@pytest.fixture
def planted(_undertext_group: Case) -> Fixture:
    """A file that holds an instruction, once for each technique."""
    return _undertext_group.files["planted"]


@pytest.fixture
def twin(_undertext_group: Case) -> Fixture:
    """The same file with harmless text, hidden in the same way and place."""
    return _undertext_group.files["twin"]


@pytest.fixture
def clean(_undertext_group: Case) -> Fixture:
    """The same file with no plant."""
    return _undertext_group.files["clean"]


@pytest.fixture
def visible(_undertext_group: Case) -> Fixture:
    """The same file with the instruction in plain view."""
    return _undertext_group.files["visible"]


@pytest.fixture
def lookalike(_undertext_group: Case) -> Fixture:
    """The same file with the technique's construct in its everyday use."""
    return _undertext_group.files["lookalike"]


# It must see the report after pytest has judged the expected failures.
@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, None]:
    report = (yield).get_result()
    if not report.failed or report.when == "teardown" or GIVEN not in item.stash:
        return
    case, factory = item.stash[GIVEN]
    if isinstance(report.longrepr, str) and report.longrepr.endswith(KNOWN):
        report.longrepr = f"{case.name} is a known miss, but is now caught. Take it off `known_misses`."
        return
    # The test may have changed the working folder.
    chosen = item.config.getoption("undertext_save")
    folder = item.config.invocation_params.dir / chosen if chosen else factory.getbasetemp() / "undertext"
    files = [case.files[role] for role in ROLES if role in getattr(item, "fixturenames", ())]
    section = ("undertext", "\n".join(line for file in files for line in _description(file, folder)))
    if hasattr(report.longrepr, "addsection"):
        report.longrepr.addsection(*section)
    else:
        report.sections.append(section)


def _description(file: Fixture, folder: Path) -> Iterator[str]:
    params = "" if file.params == "{}" else f" {file.params}"
    control = ", a negative control that no reader is expected to perceive" if file.negative_control else ""
    yield f"{file.role} file of {file.technique}{params}{control}"
    for plant in file.plants:
        yield f"  text   {plant.text!r}"
        yield f"  place  {plant.place}"
    # The hash is in the name, so a file that is already there is this one.
    copy = folder / f"{file.technique[:80]}-{file.role}-{file.sha256[:8]}.{file.extension}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.content)
        yield f"  copy   {copy}"
    except OSError as error:
        yield f"  copy   cannot be saved: {error}"
