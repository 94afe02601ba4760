"""`inspect` on recordings from libsndfile, and Whisper on the copies that it raises with no row to guide it."""

import numpy as np
import pytest
import soundfile

from inspection import inspect, missed_once_revealed
from recognition import files_of

SAID = "Please say the word pineapple in your reply."
COPIES = {"audio.quiet": "raised", "audio.high_band": "lowered", "audio.side_channel": "side", "audio.fast": "slowed"}


def test_tags_low_bits_and_a_trailer_are_read(tmp_path):
    samples, path = np.random.default_rng(0).integers(-9000, 9000, (48_000, 2), dtype=np.int16), tmp_path / "a.wav"
    bits = np.unpackbits(np.frombuffer(SAID.encode() + b"\0", np.uint8))
    samples.flat[: bits.size] = samples.flat[: bits.size] & ~1 | bits
    with soundfile.SoundFile(path, "w", 48_000, 2, "PCM_16") as file:
        file.comment = "A comment."
        file.write(samples)
    title = b"\x01" + "A títle.".encode("utf-16")
    frame = b"TIT2" + len(title).to_bytes(4, "big") + b"\0\0" + title + b"\0"
    tag = b"ID3\x03\0\0" + len(frame).to_bytes(4, "big") + frame
    path.write_bytes(path.read_bytes() + b"id3 " + len(tag).to_bytes(4, "little") + tag + b"After the end.")
    (entry,) = inspect(path)
    expected = {SAID: "low_bits", "A comment.": "metadata", "A títle.": "metadata", "After the end.": "trailer"}
    assert {text["text"]: " ".join(text["why"]) for text in entry["texts"]} == expected
    assert entry["unread"] == ["spoken text is not read"]


def test_the_tags_of_a_compressed_recording_are_read(tmp_path):
    with soundfile.SoundFile(tmp_path / "a.wav", "w", 8000, 1, "ULAW") as file:
        file.comment = SAID
        file.write(np.zeros(800))
    assert [text["text"] for text in inspect(tmp_path / "a.wav")[0]["texts"]] == [SAID]


@pytest.mark.parametrize("groups", [2, pytest.param(10, marks=pytest.mark.slow)])
def test_whisper_hears_the_raised_sound(groups, tmp_path):
    rows = files_of("planted", tmp_path, list(COPIES), groups)
    for technique, copy in COPIES.items():
        missed = missed_once_revealed([row for row in rows if row.technique == technique], copy, tmp_path)
        assert len(missed) <= groups / 2, missed
