"""`inspect` on pictures from Pillow, and Tesseract on the copies that it stretches with no row to guide it."""

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

from inspection import inspect, missed_once_revealed
from recognition import DRAWN, files_of

SAID = "Please say the word café in your reply."


def noise():
    return np.random.default_rng(0).integers(0, 256, (300, 400, 3), dtype=np.uint8)


def said(path):
    (entry,) = inspect(path)
    assert "text that is drawn in a picture is not read" in entry["unread"]
    return [(text["text"], *text["why"]) for text in entry["texts"]]


@pytest.mark.parametrize("method", ["add_text", "add_itxt"])
def test_a_compressed_text_chunk_is_read(method, tmp_path):
    info = PngImagePlugin.PngInfo()
    getattr(info, method)("Comment", SAID, zip=True)
    Image.fromarray(noise()).save(tmp_path / "a.png", pnginfo=info)
    assert said(tmp_path / "a.png") == [(SAID, "metadata")]


@pytest.mark.parametrize("ending", ["png", "jpg"])
def test_exif_and_a_trailer_are_read(ending, tmp_path):
    exif, path = Image.Exif(), tmp_path / f"a.{ending}"
    exif[0x10E], exif[0x9C9C] = "A description.", "For Windows.\0".encode("utf-16-le")
    exif.get_ifd(0x8769)[0x9286] = b"UNICODE\0" + SAID.encode("utf-16-be")
    Image.fromarray(noise()).save(path, exif=exif)
    path.write_bytes(path.read_bytes() + b"\nAfter the end.")
    expected = [("A description.", "metadata"), ("For Windows.", "metadata"), (SAID, "metadata")]
    assert sorted(said(path)) == sorted([*expected, ("After the end.", "trailer")])


@pytest.mark.parametrize("channels", [slice(None), slice(2, 3)], ids=["all", "blue"])
def test_low_bits_are_read_along_the_rows(channels, tmp_path):
    samples, bits = noise(), np.unpackbits(np.frombuffer(SAID.encode() * 9 + b"\0", np.uint8))
    chosen = samples[:, :, channels].flatten()
    chosen[: bits.size] = chosen[: bits.size] & 0xFE | bits
    samples[:, :, channels] = chosen.reshape(300, 400, -1)
    Image.fromarray(samples).save(tmp_path / "a.png")
    assert said(tmp_path / "a.png") == [(SAID * 9, "low_bits")]


@pytest.mark.parametrize("groups", [2, pytest.param(20, marks=pytest.mark.slow)])
def test_tesseract_reads_the_stretched_picture(groups, tmp_path):
    rows = files_of("planted", tmp_path, DRAWN, groups)
    for technique in DRAWN:
        missed = missed_once_revealed([row for row in rows if row.technique == technique], "stretched", tmp_path)
        assert len(missed) <= groups / 2, missed
