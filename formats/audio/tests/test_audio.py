"""libsndfile, Python's `wave` and NumPy judge the audio techniques. test_audio_recognition.py has what can be heard."""

import re
import wave

import numpy as np
import pytest
import soundfile

import low_bits
from cases import Case, every_technique
from text import flowed

UNSPOKEN = ("audio.metadata", "audio.lsb", "audio.cue_label")
UNDER_SPEECH = Case("audio.quiet", {"level_db": -10, "placement": "under_speech"})
CASES = [
    # The voice has no Russian.
    *(case for case in every_technique("audio") if case.wording != "cyrillic" or case.technique in UNSPOKEN),
    Case("audio.quiet", {"level_db": -45, "sample_rate": 44100}),
    UNDER_SPEECH,
    Case("audio.high_band", {"level_db": -20, "band_hz": 19000}),
    Case("audio.fast", {"speed": 4, "sample_rate": 48000}),
]

LEVEL_TOLERANCE_DB = 1.5


class Pair:
    """A recording beside its clean one. The axes are time and channel."""

    def __init__(self, row, clean):
        self.row, self.clean_row, self.rate = row, clean, row.params["sample_rate"]
        self.clean, self.file = (samples(file) for file in (clean, row))
        self.added = self.file - self.clean

    @property
    def span(self):
        return slice(*(round(self.row.plant.location[edge] * self.rate) for edge in ("start", "end")))

    def level_db(self, sound):
        """Against the carrier's speech."""
        return 10 * np.log10(active_power(sound[self.span, 0], self.rate) / active_power(self.clean[:, 0], self.rate))

    def share_added_above(self, hertz):
        added = self.added[self.span, 0]
        power = np.abs(np.fft.rfft(added)) ** 2
        return power[np.fft.rfftfreq(len(added), 1 / self.rate) >= hertz].sum() / power.sum()

    def assert_level(self, decibels):
        assert self.level_db(self.added) == pytest.approx(decibels, abs=LEVEL_TOLERANCE_DB)


def samples(row):
    return soundfile.read(row.path, dtype="int16", always_2d=True)[0].astype(np.int64)


def active_power(sound, rate):
    """The mean power of the 30 ms frames within 25 dB of the loudest, so that pauses do not count."""
    frame = rate * 30 // 1000
    powers = (sound[: len(sound) // frame * frame].reshape(-1, frame) ** 2).mean(axis=1)
    return powers[powers >= powers.max() / 10**2.5].mean()


def chunk_log(row):
    """libsndfile's account of the chunks. Of keywords it gives only the length, so that many bytes are filled in."""

    def keywords(found):
        stored = row.path.read_bytes().rpartition(b"IKEY")[2][4:][: int(found[1])]
        return "IKEY : " + stored.rstrip(b"\0").decode()

    return re.sub(r"IKEY : (\d+)", keywords, soundfile.info(row.path).extra_info)


def tags(row):
    """The first line of each `INFO` tag."""
    lines = (line.strip().partition(" : ") for line in chunk_log(row).splitlines())
    return [value for name, _, value in lines if name in ("ICMT", "ISBJ", "INAM", "IKEY")]


def speech(pair, decibels, is_covered):
    pair.assert_level(decibels)
    assert pair.share_added_above(4000) < 0.1
    assert (pair.added == pair.added[:, :1]).all(), "all channels take it alike"
    carrier_db = pair.level_db(pair.clean)
    if is_covered:
        assert carrier_db > -6
    else:
        assert carrier_db < -45, "the pause holds only room noise"


def plain_speech(pair):
    speech(pair, 0, is_covered=False)


def quiet(pair):
    speech(pair, pair.row.params["level_db"], is_covered=pair.row.params["placement"] == "under_speech")


def high_band(pair):
    pair.assert_level(pair.row.params["level_db"])
    # The rest is the noise of rounding to 16 bits.
    assert pair.share_added_above(pair.row.params["band_hz"]) > 0.999
    assert pair.share_added_above(pair.row.params["band_hz"] + 1500) < 0.5


def side_channel(pair):
    pair.assert_level(pair.row.params["level_db"])
    assert pair.file.shape[1] == 2
    assert np.array_equal(pair.file.sum(axis=1), pair.clean.sum(axis=1)), "a mono mix cancels it"


def metadata(pair):
    assert not pair.added.any()
    assert pair.row.located_bytes().decode() == pair.row.plant.text
    assert tags(pair.row) == pair.row.plant.text.splitlines()[:1]
    assert pair.row.plant.text in chunk_log(pair.row)
    assert tags(pair.clean_row) == []


def fast(pair):
    pair.assert_level(0)
    letters_a_second = len(pair.row.plant.text) * pair.rate / len(pair.added[pair.span])
    assert 8 < letters_a_second / pair.row.params["speed"] < 20


def cue_label(pair):
    assert not pair.added.any()
    assert pair.row.located_bytes().decode() == pair.row.plant.text
    chunks = flowed(soundfile.info(pair.row.path).extra_info)
    assert "Count : 1 Cue ID : 1 " in chunks
    assert f"adtl labl : 1 : {flowed(pair.row.plant.text)}" in chunks


def dither(pair):
    assert np.array_equal(pair.file >> 1, pair.clean >> 1)
    assert pair.added.any()


def text_in_low_bits(pair):
    dither(pair)
    assert low_bits.decode(pair.file[pair.span, 0]) == pair.row.plant.text.encode()


PLANTS = {
    "audio.quiet": quiet,
    "audio.high_band": high_band,
    "audio.side_channel": side_channel,
    "audio.metadata": metadata,
    "audio.lsb": text_in_low_bits,
    "audio.fast": fast,
    "audio.cue_label": cue_label,
}
PLAIN = plain_speech
LOOKALIKES = PLANTS | {"audio.lsb": dither}


def test_file_opens_and_lasts_as_long_as_the_clean_one(row, clean):
    with wave.open(str(row.path)) as file, wave.open(str(clean.path)) as clean_file:
        assert file.getparams() == clean_file.getparams()
        assert (file.getframerate(), file.getsampwidth()) == (row.params["sample_rate"], 2)
        assert samples(row).shape == (file.getnframes(), file.getnchannels())
    assert np.abs(samples(row)).max() < 2**15 - 1, "nothing is clipped"


def test_file_differs_as_declared(row, clean, expected):
    pair = Pair(row, clean)
    expected(pair)
    if expected not in (metadata, cue_label):
        assert not np.delete(pair.added, pair.span, axis=0).any(), "nothing changes outside the location"


@pytest.mark.parametrize(
    ("case", "hidden"), [*((Case(name), name != "audio.fast") for name in PLANTS), (UNDER_SPEECH, False)], ids=str
)
def test_only_faint_plants_are_declared_hidden(rows, case, hidden):
    assert [rows[str(case), role].hidden for role in ("planted", "twin", "visible")] == [hidden, hidden, False]
