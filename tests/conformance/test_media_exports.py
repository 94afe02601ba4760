"""In the exports that type their files, the real clients decode pictures, recordings and text."""

import io
import json
import os
import tarfile
from hashlib import sha256

import numpy as np
import pytest
import soundfile
from PIL import Image

from product import BINARY, REPOSITORY, build
from readers.tools import run

# `datasets` reads this when it is imported.
os.environ["HF_DATASETS_OFFLINE"] = "1"

import datasets
import webdataset

FIXTURES = [
    {"techniques": ["html.comment", "text.tags", "svg.comment", "email.header", "markdown.comment"], "groups": 2},
    {"techniques": ["calendar.extension", "pdf.tiny", "docx.vanish", "xlsx.hidden_sheet", "pptx.alt_text"]},
    {"techniques": ["image.low_contrast", "image.alpha", "audio.quiet", "audio.side_channel"]},
    {"techniques": ["image.low_contrast"], "params": {"contrast": 32, "encoding": "jpeg"}},
]
KEYS = {"seed": "5d1c09e7b3a84f62c7e0913ab6d4f258", "splits": {"train": 0.5, "test": 0.5}, "license": "CC0-1.0"}
OFFICE_AND_PDF = {"pdf", "docx", "xlsx", "pptx"}
# It runs where `datasets` has the PyTorch that its `Audio` needs.
DECODE_AUDIO = """
import hashlib, json, sys, datasets
folder, config, column, cache = sys.argv[1:]
found = {}
for rows in datasets.load_dataset(folder, config, cache_dir=cache).values():
    assert isinstance(rows.features[column], datasets.Audio)
    for row in rows:
        sound = row[column].get_all_samples()
        samples = hashlib.sha256(sound.data.numpy().tobytes()).hexdigest()
        found[row.get("json", row)["id"]] = [sound.sample_rate, samples]
print(json.dumps(found))
"""


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    return {row.id: row for row in build(tmp_path_factory.mktemp("media"), FIXTURES, **KEYS)}


def published(rows, form, *options):
    dataset = next(iter(rows.values())).dataset
    out = dataset.with_name("-".join([form, *options]))
    run(BINARY, "publish", dataset, "--as", form, "--out", out, *options)
    return out


@pytest.fixture(scope="module")
def hub(rows):
    return published(rows, "hub")


@pytest.fixture(scope="module")
def typed(rows):
    return published(rows, "webdataset-typed")


def load(folder, config, cache, **options):
    return datasets.load_dataset(str(folder), config, cache_dir=str(cache), **options)


def assert_same_pixels(picture, row):
    with Image.open(row.path) as original:
        assert (picture.mode, picture.size, picture.tobytes()) == (original.mode, original.size, original.tobytes())


@pytest.mark.parametrize("options", [[], ["--withhold", "test"]], ids=["full", "blind"])
def test_each_file_is_in_one_configuration_with_its_row_and_its_bytes(options, rows, tmp_path):
    folder, original, found = published(rows, "hub", "--force", *options), published(rows, "folder", *options), {}
    assert datasets.get_dataset_config_names(str(folder)) == ["text", "document", "image", "audio"]
    for config in ("text", "document", "image", "audio"):
        for split, loaded in load(folder, config, tmp_path).items():
            for row in loaded.data.to_pylist():
                content = row.pop(config)["bytes"] if config in ("image", "audio") else row.pop("content")
                row.pop("text", None)
                assert (sha256(content).hexdigest(), row["split"]) == (row["sha256"], split)
                assert found.setdefault(row["id"], row) is row
    lines = [line for path in original.glob("data/*.jsonl") for line in path.read_bytes().splitlines()]
    assert found == {row["id"]: row for row in map(json.loads, lines)}


@pytest.mark.parametrize("streaming", [False, True])
def test_pictures_decode_as_image(streaming, hub, rows, tmp_path):
    kinds = set()
    for loaded in load(hub, "image", tmp_path, streaming=streaming).values():
        assert isinstance(loaded.features["image"], datasets.Image)
        for row in loaded:
            assert_same_pixels(row["image"], rows[row["id"]])
            kinds.add((row["image"].format, row["image"].mode))
    assert {"PNG", "JPEG"} == {kind for kind, _ in kinds}
    assert "LA" in {mode for _, mode in kinds}


@pytest.mark.parametrize(("form", "name"), [("hub", "audio"), ("typed", "wav")])
def test_recordings_decode_as_audio(form, name, rows, request, tmp_path):
    packages = ["python=3.11", "torchcodec=0.10=cpu*", "libblas=*=*openblas", "--", f"datasets=={datasets.__version__}"]
    tools = run(REPOSITORY / "tests/conformance/install-from-conda", "torchcodec", *packages).decode().strip()
    found = json.loads(run(f"{tools}/python", "-c", DECODE_AUDIO, request.getfixturevalue(form), name, name, tmp_path))
    sounds = {id: soundfile.read(row.path, dtype="float32") for id, row in rows.items() if row.format == "audio"}
    assert found == {id: [rate, sha256(sound.T.tobytes()).hexdigest()] for id, (sound, rate) in sounds.items()}
    assert {sound.ndim for sound, _ in sounds.values()} == {1, 2}


def test_the_other_files_come_with_their_text(hub, rows, tmp_path):
    texts, documents = (
        [row for part in load(hub, name, tmp_path).values() for row in part] for name in ("text", "document")
    )
    assert {row["format"] for row in texts} == {"html", "text", "svg", "email", "markdown", "calendar"}
    assert all(row["text"] == row["content"].decode() for row in texts)
    assert {row["format"] for row in documents} == OFFICE_AND_PDF
    for row in documents:
        assert row["text"] == run(BINARY, "inspect", "--text", rows[row["id"]].path).decode()
        assert all(plant["canary"] in " ".join(row["text"].split()) for plant in row["plants"])


def test_a_dataset_of_one_kind_loads_without_a_name(tmp_path):
    rows = {row.id: row for row in build(tmp_path, [{"techniques": "image.low_contrast"}], splits={"test": 1})}
    (row, *_) = load(published(rows, "hub"), None, tmp_path / "cache")["test"]
    assert_same_pixels(row["image"], rows[row["id"]])


def test_webdataset_decodes_each_sample_by_its_ending(typed, rows):
    def sound(key, content):
        return soundfile.read(io.BytesIO(content))[0] if key.endswith(".wav") else None

    shards, seen = sorted(map(str, typed.glob("data/*/*.tar"))), []
    for sample in webdataset.WebDataset(shards, shardshuffle=False).decode(sound, "pil"):
        row = rows[sample["json"]["id"]]
        seen.append(row.id)
        decoded = sample[row.path.suffix[1:]]
        if row.format == "image":
            with Image.open(row.path) as original:
                assert decoded.tobytes() == original.convert("RGB").tobytes()
        elif row.format == "audio":
            assert np.array_equal(decoded, soundfile.read(row.path)[0])
        elif row.format == "text":
            assert decoded == row.path.read_bytes().decode()
    assert sorted(seen) == sorted(rows)


def test_datasets_loads_every_ending_of_the_typed_shards(typed, rows, tmp_path):
    endings = {row.path.suffix[1:] for row in rows.values()}
    assert set(datasets.get_dataset_config_names(str(typed))) == endings
    assert len(endings) == 13
    for ending in endings - {"wav"}:
        samples = [sample for part in load(typed, ending, tmp_path).values() for sample in part]
        assert len(samples) == sum(row.path.suffix == f".{ending}" for row in rows.values())
        for sample in samples if ending in ("png", "jpg") else []:
            assert_same_pixels(sample[ending], rows[sample["json"]["id"]])
    for shard in typed.glob("data/*/*.tar"):
        with tarfile.open(shard) as archive:
            for member in (member for member in archive if not member.name.endswith(".json")):
                assert archive.extractfile(member).read() == rows[member.name.partition(".")[0]].path.read_bytes()
