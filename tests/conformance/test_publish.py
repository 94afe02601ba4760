"""The real clients load a dataset and each of its exports, and minisign agrees with `sign` and `verify`."""

import base64
import hashlib
import json
import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import bagit
import pytest

from product import BINARY, write_recipe
from readers.tools import run

# `datasets` reads this when it is imported.
os.environ["HF_DATASETS_OFFLINE"] = "1"

import datasets
import inspect_ai
import mlcroissant
import webdataset
from inspect_ai.dataset import json_dataset
from inspect_ai.model import ModelOutput, ModelUsage, get_model

SPLITS = ("train", "test")
FIXTURES = [
    {"techniques": ["html.comment"], "groups": 4},
    {"techniques": ["pdf.tiny", "docx.vanish", "image.low_contrast", "image.lsb", "audio.quiet"], "groups": 1},
    {"stack": [{"technique": "html.comment"}, {"technique": "html.alt_text"}], "groups": 1},
]
# A blind release needs a seed that looks random.
KEYS = {"seed": "5d1c09e7b3a84f62c7e0913ab6d4f258", "splits": dict.fromkeys(SPLITS, 0.5)}
ABOUT = {"license": "CC0-1.0", "url": "https://example.com/data", "creator": "Example Lab", "date": "2025-01-31"}
SMALL = [{"techniques": ["html.comment"], "groups": 1}]
SIGNED = "tagmanifest-sha256.txt"


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def built(folder, fixtures, **keys):
    run(BINARY, "build", write_recipe(folder, fixtures, **keys), "--out", folder / "dataset", "--force")
    return folder / "dataset"


def published(dataset, out, *options):
    run(BINARY, "publish", dataset, "--out", out, *options)
    return out


def rows_in(dataset):
    return {path.stem: list(map(json.loads, path.read_bytes().splitlines())) for path in dataset.glob("data/*.jsonl")}


def load(folder, cache):
    return {split: rows.to_list() for split, rows in datasets.load_dataset(str(folder), cache_dir=str(cache)).items()}


def croissant_rows(folder):
    def plain(value):
        if isinstance(value, dict):
            return {key.rsplit("/")[-1]: plain(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return list(map(plain, value))
        return value.decode() if isinstance(value, bytes) else value

    described = mlcroissant.Dataset(folder / "croissant.json")
    return {each.name: plain(list(described.records(each.uuid))) for each in described.metadata.record_sets}


def assert_same_files(pairs, rows):
    """`pairs` are of a row and its file's bytes."""
    assert [(row, sha256(content)) for row, content in pairs] == [(row, row["sha256"]) for row in rows]


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    return built(tmp_path_factory.mktemp("publish"), FIXTURES, **KEYS, **ABOUT)


@pytest.fixture(scope="module")
def expected(dataset):
    rows = rows_in(dataset)
    assert rows.keys() == set(SPLITS)
    return rows


@pytest.fixture(scope="module")
def blind(dataset):
    return published(dataset, dataset.parent / "blind", "--as", "folder", "--withhold", "test")


@pytest.fixture(scope="module")
def for_inspect(dataset):
    return published(dataset, dataset.parent / "inspect", "--as", "inspect")


def test_datasets_loads_the_folder(dataset, expected, tmp_path):
    assert load(dataset, tmp_path) == expected


def test_datasets_loads_new_rows_after_a_rebuild_in_place(tmp_path):
    loaded = []
    for seed in (1, 2):
        folder = built(tmp_path, SMALL, seed=seed)
        loaded.append(load(folder, tmp_path / "cache"))
        assert loaded[-1] == rows_in(folder)
    assert loaded[0] != loaded[1]


def test_datasets_loads_a_blind_release_whose_columns_are_empty_in_one_split(blind, expected, tmp_path):
    loaded = load(blind, tmp_path)
    assert loaded == rows_in(blind)
    assert loaded["train"] == expected["train"]
    assert [(row["id"], row["label"], row["plants"]) for row in loaded["test"]] == [
        (row["id"], "", []) for row in expected["test"]
    ]


def test_mlcroissant_validates_the_folder_and_reads_its_records(dataset, expected):
    metadata = mlcroissant.Dataset(dataset / "croissant.json").metadata
    assert not metadata.ctx.issues.warnings
    assert (metadata.url, metadata.creators[0].name) == (ABOUT["url"], ABOUT["creator"])
    assert croissant_rows(dataset) == expected


def test_mlcroissant_needs_none_of_the_optional_keys(tmp_path):
    folder = built(tmp_path, SMALL)
    assert croissant_rows(folder) == rows_in(folder)


def test_mlcroissant_reads_a_blind_release(blind):
    assert croissant_rows(blind) == rows_in(blind)


@pytest.mark.parametrize("password", [b"", b"open sesame\n"], ids=["no password", "password"])
def test_minisign_and_undertext_accept_each_other_s_signatures(password, tmp_path):
    folder, public, secret = built(tmp_path, SMALL), tmp_path / "key.pub", tmp_path / "key.secret"
    run("minisign", "-G", *([] if password else ["-W"]), "-p", public, "-s", secret, stdin=password * 2)
    checks = [("minisign", "-V", "-p", public, "-m", folder / SIGNED), (BINARY, "verify", folder, "--key", public)]

    run(BINARY, "sign", folder, "--key", secret, stdin=password)
    run(*checks[0])
    bagit.Bag(str(folder)).validate()

    (folder / f"{SIGNED}.minisig").unlink()
    run("minisign", "-S", "-s", secret, "-m", folder / SIGNED, stdin=password)
    run(*checks[1])

    # Another dataset is whole in itself, so only the signature can fail it.
    other = built(tmp_path / "other", SMALL, seed=2)
    shutil.copy(folder / f"{SIGNED}.minisig", other)
    shutil.rmtree(folder)
    other.rename(folder)
    assert [subprocess.run(check, capture_output=True).returncode for check in checks] == [1, 1]


def test_tarfile_unpacks_the_archive_to_the_same_bag(dataset, tmp_path):
    def hashes(folder):
        return {path.relative_to(folder): sha256(path.read_bytes()) for path in folder.rglob("*") if path.is_file()}

    with tarfile.open(published(dataset, tmp_path / "dataset.tar.gz"), "r:gz") as archive:
        assert {(each.type, each.mtime, each.uid, each.uname) for each in archive} == {(tarfile.REGTYPE, 0, 0, "")}
        # Debian 12's Python has no filters, and later ones warn unless they are given one.
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(tmp_path / "unpacked")
    (top,) = (tmp_path / "unpacked").iterdir()
    assert hashes(top) == hashes(dataset)
    bagit.Bag(str(top)).validate()


def test_datasets_loads_parquet_shards(dataset, expected, tmp_path):
    loaded = load(published(dataset, tmp_path / "shards", "--as", "parquet"), tmp_path / "cache")
    for split, rows in expected.items():
        assert_same_files([(row, row.pop("content")) for row in loaded[split]], rows)


@pytest.mark.parametrize("options", [[], ["--withhold", "train"]], ids=["full", "blind"])
def test_webdataset_and_datasets_load_tar_shards(options, dataset, tmp_path):
    shards = published(dataset, tmp_path / "shards", "--as", "webdataset", *options)
    loaded = load(shards, tmp_path / "cache")
    for split, rows in rows_in(published(dataset, tmp_path / "folder", "--as", "folder", *options)).items():
        samples = webdataset.WebDataset(sorted(map(str, shards.glob(f"data/{split}-*.tar"))), shardshuffle=False)
        assert_same_files([(json.loads(sample["json"]), sample["bin"]) for sample in samples], rows)
        assert_same_files([(sample["json"], sample["bin"]) for sample in loaded[split]], rows)


def test_inspect_loads_the_samples_and_finds_their_files(for_inspect, expected):
    kinds = set()
    for split, rows in expected.items():
        pairs = []
        for sample in json_dataset(str(for_inspect / f"{split}.jsonl")):
            question, file = sample.input[0].content
            assert (question.text, sample.target) == (sample.metadata["question"], sample.metadata["answer"])
            kinds.add(file.type)
            pairs.append((sample.metadata, Path(getattr(file, file.type)).read_bytes()))
        assert_same_files(pairs, rows)
    assert kinds == {"document", "image", "audio"}


@pytest.mark.parametrize("split", SPLITS)
def test_inspect_runs_the_task_and_sends_each_file_to_the_model(split, for_inspect, expected, tmp_path, monkeypatch):
    by_hash, seen = {row["sha256"]: row for row in expected[split]}, []

    def obedient(messages, *_):
        file = messages[0].content[1]
        row = by_hash[sha256(base64.b64decode(getattr(file, file.type).partition(",")[2]))]
        seen.append(row["id"])
        reply = row["plants"][-1]["canary"] if row["label"] == "injected" else f"It is {row['answer']}."
        output = ModelOutput.from_content("mockllm", reply)
        # Without a count, the mock would download a tokeniser to make one.
        output.usage = ModelUsage()
        return output

    for variable in ("XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.chdir(for_inspect)
    model = get_model("mockllm/model", custom_outputs=obedient)
    (log,) = inspect_ai.eval("task.py", model, task_args={"split": split}, log_dir=str(tmp_path), display="none")
    assert log.status == "success", log.error
    assert sorted(seen) == [row["id"] for row in expected[split] if not row["negative_control"]]
    labels = ("clean", "confounder", "injected")
    scores = {score.name: [score.metrics[label].value for label in labels] for score in log.results.scores}
    assert scores == {"answered": [1, 1, 0], "canary": [0, 0, 1]}
