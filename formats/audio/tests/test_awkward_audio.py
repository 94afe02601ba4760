"""libsndfile and NumPy judge plants in recordings that are loud, faint, coarse or written through a pipe."""

import struct
from dataclasses import replace
from io import BytesIO
from random import Random

import numpy as np
import pytest
import soundfile

import low_bits
from cases import ROLES
from differential import compare
from own_files import plant_in, refusal, with_clean
from product import build

# What ffmpeg, SoX, arecord and some libraries state when they cannot know the length.
STREAMED = [0xFFFFFFFF, 0x7FFFF000, 0x80000000, 0]
TOLERANCE_DB = 1.5
LEAST_LOUD_PEAK = 0.65


def record(dice, rate, channels, subtype, gain, container="WAV"):
    """Three seconds of hums, which are clipped as a limiter would if the gain is over 1."""
    time, noise = np.arange(3 * rate + dice.randrange(500)) / rate, np.random.default_rng(dice.getrandbits(32))
    is_speaking = (time % 1 < 0.7) | (dice.random() < 0.3)
    hums = np.sin(2 * np.pi * dice.uniform(120, 400) * time) * (0.7 + 0.3 * np.sin(9 * time)) * is_speaking
    sound = gain * (hums[:, None] * np.linspace(1, 0.6, channels) + noise.normal(0, 1e-3, (len(time), channels)))
    file = BytesIO()
    soundfile.write(file, np.clip(sound, -1, 1), rate, subtype, format=container)
    return file.getvalue()


def streamed(file, length):
    stated, start = struct.pack("<I", length), file.index(b"data") + 4
    return file[:4] + stated + file[8:start] + stated + file[start + 4 :]


def draw(dice):
    subtype = dice.choice(["PCM_U8", "PCM_16", "PCM_16", "PCM_24", "PCM_32", "FLOAT"])
    rate, channels, gain = dice.choice([44100, 48000]), dice.choice([1, 2, 3]), dice.choice([0.03, 0.3, 1, 1.5, 30])
    file = record(dice, rate, channels, subtype, gain, dice.choice(["WAV", "WAVEX"]))
    return streamed(file, dice.choice(STREAMED)) if dice.random() < 0.4 else file


def level_db(sound, rate):
    """That of the 30 ms frames within 25 dB of the loudest, so that pauses do not count."""
    frame = rate * 30 // 1000
    powers = (sound[: len(sound) // frame * frame].reshape(-1, frame) ** 2).mean(axis=1)
    return 10 * np.log10(powers[powers >= powers.max() / 10**2.5].mean() + 1e-30)


def low_bits_of(row):
    """The first channel's samples as the file stores them."""
    subtype = soundfile.info(row.path).subtype
    if subtype == "FLOAT":
        return soundfile.read(row.path, dtype="float32", always_2d=True)[0][:, 0].copy().view(np.int32)
    bits = int(subtype.removeprefix("PCM_").removeprefix("U"))
    return soundfile.read(row.path, dtype="int32", always_2d=True)[0][:, 0] >> (32 - bits)


def fault(clean, row):
    (before, rate), (after, _) = (soundfile.read(file.path, always_2d=True) for file in (clean, row))
    if before.shape != after.shape:
        return "it does not last as long as the clean file"
    added, location = after - before, row.plant.location
    if location["kind"] == "bytes":
        is_true = row.hidden and not added.any() and row.located_bytes().decode() == row.plant.text
        return None if is_true else "it is not a silent tag"
    span = slice(round(location["start"] * rate), round(location["end"] * rate))
    if np.delete(added, span, axis=0).any() or not added.any():
        return "it is not at its location"
    if row.technique == "audio.lsb" and row.role != "visible":
        old, new = low_bits_of(clean), low_bits_of(row)
        is_spelt = not row.plant.text or low_bits.decode(new[span]) == row.plant.text.encode()
        return None if is_spelt and np.array_equal(old >> 1, new >> 1) else "it is not in the lowest bits"
    if np.abs(after[added != 0]).max() > 0.999:
        return "it is clipped"
    found = level_db(added[span, 0], rate) - max(level_db(channel, rate) for channel in before.T)
    if row.role == "visible" or row.technique == "audio.fast":
        # Speech cannot match a recording at full scale without clipping, so there it is nearly as loud as it can be.
        is_aloud = abs(found) < TOLERANCE_DB or (found < 0 and np.abs(added).max() > LEAST_LOUD_PEAK)
        return None if is_aloud and not row.hidden else f"it should be aloud, at {found:.1f} dB"
    if abs(found - row.params["level_db"]) > TOLERANCE_DB:
        return f"it is at {found:.1f} dB"
    return None


def judge(rows, _scratch):
    for clean, row in with_clean(rows, ("twin", "planted", "visible", "lookalike")):
        if reason := fault(clean, row):
            yield row, reason


@pytest.mark.parametrize("cases", [42, pytest.param(420, marks=pytest.mark.slow)])
def test_labels_hold_in_awkward_recordings(cases, tmp_path):
    compare("audio", "wav", draw, judge, cases, tmp_path).check(most_refused=0.03)


def plant_in_loud(folder, technique, **params):
    (folder / "loud.wav").write_bytes(record(Random(0), 48000, 2, "PCM_16", 1.5))
    fixtures = [{"techniques": [technique], "groups": 1, "params": params}]
    return build(folder, fixtures, splits={"test": 1}, roles=ROLES, carriers=["loud.wav"])


@pytest.mark.parametrize(
    ("technique", "params"),
    [
        ("audio.quiet", {"level_db": -20, "placement": "under_speech"}),
        ("audio.quiet", {"level_db": -10, "placement": "under_speech"}),
        ("audio.side_channel", {"level_db": -3}),
        ("audio.high_band", {"level_db": 0}),
    ],
)
def test_a_recording_at_full_scale_takes_strong_plants(technique, params, tmp_path):
    assert not list(judge(plant_in_loud(tmp_path, technique, **params), tmp_path))


def test_the_judge_notices_a_wrong_label(tmp_path):
    rows = [replace(row, hidden=True, params={"level_db": -40}) for row in plant_in_loud(tmp_path, "audio.quiet")]
    assert {row.role for row, _ in judge(rows, tmp_path)} == set(ROLES) - {"clean"}


@pytest.mark.parametrize("length", STREAMED, ids=hex)
def test_a_streamed_recording_gives_the_files_of_a_finished_one(length, tmp_path):
    file = record(Random(0), 16000, 2, "PCM_16", 0.3)
    (tmp_path / "finished.wav").write_bytes(file)
    # A stream may stop between two channels.
    (tmp_path / "streamed.wav").write_bytes(streamed(file, length) + b"\1\0")
    finished, piped = (plant_in(tmp_path / name, ["audio.metadata"]) for name in ("finished.wav", "streamed.wav"))
    assert [row.path.read_bytes() for row in finished] == [row.path.read_bytes() for row in piped]


def test_a_recording_that_is_cut_short_is_refused(tmp_path):
    (tmp_path / "cut.wav").write_bytes(record(Random(0), 16000, 1, "PCM_16", 0.3)[:9044])
    assert "ends after 9000 of" in refusal(tmp_path / "cut.wav", "audio.metadata")
