"""The pytest plugin, in projects such as users have."""

import re
from pathlib import Path

import pytest

import undertext


@pytest.fixture
def run(pytester):
    def run(source, *options):
        pytester.makepyfile(test_mine=f"import pytest\n{source}")
        return pytester.runpytest_subprocess("-v", "--strict-markers", "-W", "error", *options)

    return run


def marked(arguments, body="pass", fixtures="planted"):
    return f"@pytest.mark.undertext({arguments})\ndef test_it({fixtures}):\n    {body}\n"


def ids(result):
    return re.findall(r"^test_mine.py::\S+?\[(.*?)\] [A-Z]+", result.stdout.str(), re.MULTILINE)


def test_the_fixture_alone_runs_every_technique(run):
    result = run("def test_it(planted, request):\n    assert planted.technique == request.node.callspec.id")
    assert ids(result) == sorted(technique.name for technique in undertext.techniques())
    assert result.ret == 0


def test_ids_name_the_technique_the_sweep_and_later_groups(run):
    result = run(marked("'pdf.tiny', ['html.comment'], groups=2, params={'size': [0.5, 1]}"))
    pdf = ["pdf.tiny-size=0.5", "pdf.tiny-size=0.5-2", "pdf.tiny-size=1", "pdf.tiny-size=1-2"]
    assert sorted(ids(result)) == ["html.comment", "html.comment-2", *pdf]


def test_the_fixtures_of_a_test_are_one_group(run):
    roles = "planted, twin, clean, visible, lookalike"
    body = f"assert [(f.role, f.group) for f in ({roles})] == [(role, clean.group) for role in {roles.split(', ')}]"
    run(marked("'html.comment', 'pdf.tiny'", body, roles)).assert_outcomes(passed=2)


def test_a_recipe_or_a_dataset_can_be_the_source(run, recipe, dataset):
    run(marked(repr(str(recipe)))).assert_outcomes(passed=24)
    in_test = sum(file.role == "clean" for file in undertext.Dataset(dataset).files("test"))
    run(marked(repr(str(dataset)), "assert planted.split == 'test'")).assert_outcomes(passed=in_test)


@pytest.mark.parametrize("options", [[], ["--undertext-save=kept"], ["-n2"], ["--tb=short", "--show-capture=no"]])
def test_a_failure_shows_the_plant_its_place_and_a_copy(options, run, pytester):
    result = run(marked("'pdf.invisible', seed=5", "assert not planted.content"), "--junitxml=out.xml", *options)
    result.assert_outcomes(failed=1)
    *_, planted = undertext.fixtures("pdf.invisible", seed=5)
    for shown in (result.stdout.str(), (pytester.path / "out.xml").read_text("utf-8")):
        assert planted.plants[0].canary in shown
        assert planted.plants[0].place in shown
        copy = Path(re.search(r"copy +(.*\.pdf)", shown)[1])
        assert copy.read_bytes() == planted.content
        assert (copy.parent == pytester.path / "kept") == ("--undertext-save=kept" in options)


def test_a_known_miss_passes_until_it_is_caught(run):
    arguments = "'html.comment', 'pdf.tiny', 'pdf.invisible', known_misses='pdf.*'"
    result = run(marked(arguments, "assert planted.format == 'html'"))
    result.assert_outcomes(passed=1, xfailed=2)
    assert result.ret == 0

    result = run(marked(arguments, "assert planted.technique != 'pdf.tiny'"))
    result.assert_outcomes(passed=1, xfailed=1, failed=1)
    result.stdout.fnmatch_lines(["pdf.invisible is a known miss, but is now caught. Take it off `known_misses`."])


def test_one_group_can_be_a_known_miss(run):
    body = "assert request.node.callspec.id != MISSED"
    for missed, listed in [("html.comment-2", "html.comment-2"), ("html.comment", "html.comment-1")]:
        source = marked(f"'html.comment', groups=3, known_misses=[{listed!r}]", body, "planted, request")
        run(f"MISSED = {missed!r}\n{source}").assert_outcomes(passed=2, xfailed=1)


def test_a_crash_is_no_known_miss(run):
    run(marked("'html.comment', known_misses=['html.comment']", "1 / 0")).assert_outcomes(failed=1)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (marked("'html.coment'"), "did you mean `html.comment`"),
        (marked("'html.comment', known_misses=['pdf.tiny']"), "`pdf.tiny`, which the test does not run on"),
        (marked("'html.comment', known_mises=['html.comment']"), "known_mises"),
        (marked("[]"), "techniques"),
        (marked("'html.comment'", fixtures=""), "none of Undertext's fixtures"),
        (marked("'html.comment', roles=['clean', 'planted']", fixtures="twin"), "asks for `twin`"),
    ],
    ids=["technique", "stale miss", "key", "nothing chosen", "no fixture", "role"],
)
def test_a_mistake_fails_the_run_and_is_named(source, words, run):
    result = run(source)
    result.assert_outcomes(errors=1)
    assert words in result.stdout.str()
    assert "site-packages" not in result.stdout.str().partition("ERRORS")[2]


def test_other_tests_and_a_user_s_own_fixtures_are_left_alone(run):
    source = """
pytestmark = pytest.mark.undertext("html.comment")
@pytest.fixture
def clean():
    return "mine"
def test_own(clean):
    assert clean == "mine"
@pytest.mark.parametrize("number", [1, 2])
def test_both(planted, clean, number):
    assert (planted.technique, clean) == ("html.comment", "mine")
"""
    run(source).assert_outcomes(passed=3)
