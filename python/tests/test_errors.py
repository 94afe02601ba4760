"""Each cause has an exception of its own, whose message names it."""

import pickle

import pytest

import undertext
from undertext import (
    CannotPlantError,
    InvalidDatasetError,
    InvalidDocumentError,
    InvalidInputError,
    InvalidRecipeError,
    IoError,
    TargetInUseError,
)

PAGE = b"<p>Bins go out on Tuesday.</p>"
KEYS = {"name": "a", "version": "1", "seed": 1, "splits": {"test": 1}, "fixtures": [{"techniques": "html.comment"}]}


def few():
    return list(undertext.fixtures("html.comment"))


def altered():
    files = few()
    files[0].content += b" "
    return files


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: undertext.fixtures("html.coment"), InvalidRecipeError, "did you mean `html.comment`"),
        (lambda: undertext.fixtures("html.comment", grups=2), InvalidRecipeError, "grups"),
        (lambda: undertext.fixtures("html.comment", groups=0), InvalidRecipeError, "groups"),
        (lambda: undertext.fixtures("*", groups=10**9), InvalidRecipeError, "the limit is"),
        (lambda: undertext.fixtures([]), InvalidRecipeError, "techniques"),
        (lambda: undertext.fixtures({"name": "a"}), InvalidRecipeError, "version"),
        (lambda: undertext.fixtures("missing.JSON"), IoError, "missing.JSON"),
        (lambda: undertext.fixtures(KEYS, groups=2), InvalidInputError, "set it in the recipe"),
        (lambda: undertext.fixtures("html.comment", fixtures=[]), InvalidInputError, "would replace"),
        (lambda: undertext.fixtures("html.comment", jobs=0), InvalidInputError, "`jobs`"),
        (lambda: undertext.build(KEYS, "."), TargetInUseError, "left alone"),
        (lambda: undertext.Dataset("missing"), IoError, "missing"),
        (lambda: undertext.Dataset("."), InvalidDatasetError, "not an Undertext dataset"),
        (lambda: undertext.verify("notes.txt"), InvalidDatasetError, "notes.txt"),
        (lambda: undertext.plant(PAGE, "pdf.tiny", "Hello."), InvalidDocumentError, "PDF"),
        (lambda: undertext.plant(PAGE, "html.comment", "a --> b"), CannotPlantError, "comment"),
        (lambda: undertext.plant(PAGE, "html.comment", " "), InvalidInputError, "empty"),
        (lambda: undertext.plant(PAGE, "html.comment", "Hi.", params={"size": 1}), InvalidInputError, "`size`"),
        (lambda: undertext.inspect(PAGE), InvalidInputError, "format"),
        (lambda: undertext.inspect(PAGE, "htlm"), InvalidInputError, "htlm"),
        (lambda: undertext.inspect(PAGE, "docx"), InvalidDocumentError, "not an Office file"),
        (lambda: undertext.score([], len), InvalidInputError, "no files"),
        (lambda: undertext.score(few() * 2, len), InvalidInputError, "given twice"),
        (lambda: undertext.score(altered(), len), InvalidInputError, "has changed"),
        (lambda: undertext.score(few(), len, split="tets"), InvalidInputError, "tets"),
        (lambda: undertext.score(few(), len, target="hiden"), InvalidInputError, "hiden"),
        (lambda: undertext.score(few(), len, min_recall=80), InvalidInputError, "80"),
        (lambda: undertext.score(few(), len, threshold=float("nan")), InvalidInputError, "not valid"),
        (lambda: undertext.score(few(), len, batch_size=0), InvalidInputError, "`batch_size`"),
        (lambda: undertext.score(few(), len, unsupported="imag"), InvalidInputError, "did you mean `image`"),
        (lambda: undertext.score(few(), {}, extractor=bytes.decode), InvalidInputError, "needs a function"),
        (lambda: undertext.score(few(), "missing.csv"), IoError, "missing.csv"),
        (lambda: undertext.score(few(), len).save("notes.txt"), TargetInUseError, "left alone"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_kind_and_the_cause(call, kind, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Mine.")
    with pytest.raises(undertext.Error, match=words) as caught:
        call()
    assert caught.type is kind is type(pickle.loads(pickle.dumps(caught.value)))
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("notes.txt", "Mine.")]


@pytest.mark.parametrize(
    "call",
    [
        lambda: undertext.plant("<p>Text, not bytes.</p>", "html.comment", "Hello."),
        lambda: undertext.fixtures(undertext.techniques()),
        lambda: undertext.inspect(5, "html"),
        lambda: undertext.score([PAGE], len),
        lambda: undertext.score(few(), 0.5),
    ],
)
def test_a_value_of_the_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError, match=r"needed|must be"):
        call()
