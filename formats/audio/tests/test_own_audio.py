"""Planting in the recordings that libsndfile writes."""

import numpy as np
import pytest
import soundfile

from cases import ROLES, technique_names
from own_files import plant_in, with_clean

SOUNDS = {"PCM_24": (48000, 2), "FLOAT": (44100, 1)}


def record_hums(path, rate, channels, subtype):
    """Two hums with a short pause between them, over room noise."""
    seconds = np.arange(rate * 3 // 2) / rate
    hum = 0.1 * np.sin(2 * np.pi * 220 * seconds) * (np.abs(seconds - 0.75) > 0.25)
    noise = np.random.default_rng(0).normal(0, 1e-4, (len(hum), channels))
    with soundfile.SoundFile(path, "w", rate, channels, subtype) as file:
        file.title = "Hums"
        file.write(hum[:, None] + noise)


@pytest.mark.parametrize("subtype", SOUNDS)
def test_a_recording_keeps_its_format_and_samples(subtype, tmp_path):
    original, (rate, channels) = tmp_path / "hums.wav", SOUNDS[subtype]
    record_hums(original, rate, channels, subtype)
    techniques = [name for name in technique_names("audio") if channels == 2 or name != "audio.side_channel"]
    hums = soundfile.read(original)[0]
    for clean, row in with_clean(plant_in(original, techniques, ROLES[:3])):
        with soundfile.SoundFile(row.path) as file:
            assert (file.samplerate, file.channels, file.subtype, file.title) == (rate, channels, subtype, "Hums")
            before, after = soundfile.read(clean.path)[0], file.read()
        assert np.array_equal(before[np.abs(before) > 0.01], hums[np.abs(hums) > 0.01]), row
        assert (np.abs(after - before).max() < 0.03) == row.hidden, "a hidden plant is far below the carrier's level"
        assert np.array_equal(before, after) == (row.technique in ("audio.metadata", "audio.cue_label")), row
