"""libsndfile, mutagen and the reference decoder judge FLAC files, and FFmpeg those made of compressed recordings."""

import re

import av
import mutagen
import numpy as np
import pytest
import soundfile
from mutagen import flac

from cases import Case, technique_names
from own_files import plant_in, refusal, with_clean
from product import BINARY, build
from readers.tools import run

from . import test_audio
from .test_audio import Pair

FLAC = {"encoding": "flac"}
PAIR = ("clean", "planted")
WRITTEN = ("audio.metadata", "audio.cue_label")
CASES = [
    *(Case(name, FLAC) for name in technique_names("audio")),
    *(Case(name, FLAC, "cyrillic") for name in WRITTEN),
]


def comments(path):
    """Each Vorbis comment's name and text, without the times of chapters."""
    return [(name, text) for name, text in flac.FLAC(path).tags if not re.fullmatch(r"CHAPTER\d{3}", name)]


def chapters(path):
    """Each chapter's name and when it starts, in seconds."""
    tags, found = flac.FLAC(path).tags, {}
    numbered = [(name, time) for name, time in tags if re.fullmatch(r"CHAPTER\d{3}", name)]
    assert [int(name[-3:]) for name, _ in numbered] == list(range(1, len(numbered) + 1))
    for name, time in numbered:
        hours, minutes, seconds = re.fullmatch(r"(\d\d):(\d\d):(\d\d\.\d{3})", time).groups()
        (title,) = tags[f"{name}NAME"]
        found[title] = 3600 * int(hours) + 60 * int(minutes) + float(seconds)
    return found


def check_written(row, clean):
    assert row.located_bytes().decode() == row.plant.text
    ((name, text),) = (comment for comment in comments(row.path) if comment not in comments(clean.path))
    assert text == row.plant.text
    assert name not in flac.FLAC(clean.path).tags, "many players show only one comment of a name"
    if row.technique == "audio.cue_label":
        assert 0 <= chapters(row.path)[text] < soundfile.info(row.path).duration
    else:
        assert name in ("COMMENT", "DESCRIPTION", "TITLE", "KEYWORDS")


def written(pair):
    assert not pair.added.any()
    check_written(pair.row, pair.clean_row)


PLANTS = test_audio.PLANTS | dict.fromkeys(WRITTEN, written)
LOOKALIKES = test_audio.LOOKALIKES | dict.fromkeys(WRITTEN, written)
PLAIN = test_audio.PLAIN


def check_with_reference_decoder(rows):
    """It compares the samples with the file's checksum, and warns of a file that has none."""
    run("flac", "--test", "--silent", "--warnings-as-errors", *(row.path for row in rows), quiet=True)


def test_reference_decoder_passes_every_file(rows):
    check_with_reference_decoder(rows.values())


def test_file_is_flac_and_differs_as_declared(row, clean, expected):
    info, pair = soundfile.info(row.path), Pair(row, clean)
    assert (row.path.suffix, info.format, info.subtype) == (".flac", "FLAC", "PCM_16")
    assert (info.samplerate, info.frames) == (row.params["sample_rate"], len(pair.clean))
    assert comments(clean.path) == []
    expected(pair)
    if expected is not written:
        assert comments(row.path) == []
        assert not np.delete(pair.added, pair.span, axis=0).any(), "nothing changes outside the location"


def test_mutagen_reads_the_clutter_beside_the_plant(tmp_path):
    entry = {"techniques": WRITTEN, "groups": 8, "params": FLAC, "layout": "letter", "clutter": True}
    rows = build(tmp_path, [entry], splits={"test": 1}, roles=PAIR)
    for clean, row in with_clean(rows):
        assert {text for _, text in comments(clean.path)} == set(row.clutter) != set()
        check_written(row, clean)
    assert any(chapters(row.path) for row in rows if row.role == "clean"), "some clutter has chapters"
    check_with_reference_decoder(rows)


RATE = 48000
TAGS = {"title": "Hums", "artist": "Café choir", "album": "Rehearsals", "date": "2021", "genre": "Choral"}
# Each has its subtype in libsndfile or, for an M4A file, its codec in FFmpeg, and its channels.
OWN = {
    "stereo.mp3": ("MPEG_LAYER_III", 2),
    "mono.mp3": ("MPEG_LAYER_III", 1),
    "vorbis.ogg": ("VORBIS", 2),
    "aac.m4a": ("aac", 2),
    "deep.flac": ("PCM_24", 2),
}


def record_hums(path, codec, channels):
    """Two hums with a short pause between them, over room noise. Each channel has its own pitch."""
    seconds = np.arange(RATE * 3 // 2)[:, None] / RATE
    hums = 0.1 * np.sin(2 * np.pi * seconds * [220, 330][:channels]) * (np.abs(seconds - 0.75) > 0.25)
    hums += np.random.default_rng(0).normal(0, 1e-4, hums.shape)
    if path.suffix == ".m4a":
        with av.open(path, "w") as file:
            stream = file.add_stream(codec, rate=RATE, layout="stereo")
            frame = av.AudioFrame.from_ndarray(hums.T.astype(np.float32, order="C"), format="fltp", layout="stereo")
            frame.sample_rate, frame.pts = RATE, 0
            file.mux([*stream.encode(frame), *stream.encode()])
    else:
        soundfile.write(path, hums, RATE, codec, format="OGG" if codec == "OPUS" else None)
    tagged = mutagen.File(path, easy=True)
    tagged.update(TAGS)
    tagged.save()
    return path


def decoded(path):
    if path.suffix != ".m4a":
        return soundfile.read(path, always_2d=True)[0]
    with av.open(path) as file:
        return np.hstack([frame.to_ndarray() for frame in file.decode(audio=0)]).T


@pytest.fixture(scope="module", params=OWN)
def own(request, tmp_path_factory):
    """A recording, and the clean and the planted row that are made of it."""
    original = record_hums(tmp_path_factory.mktemp("own") / request.param, *OWN[request.param])
    ((clean, row),) = with_clean(plant_in(original, ["audio.metadata"], PAIR))
    return original, clean, row


def hums_in(sound):
    """Where the first hum starts and the second ends."""
    (loud,) = np.nonzero(np.abs(sound[:, 0]) > 0.05)
    return loud[0], loud[-1]


def test_an_own_recording_becomes_flac_with_the_samples_that_others_decode(own):
    original, clean, row = own
    is_lossless, info = original.suffix == ".flac", soundfile.info(clean.path)
    check_with_reference_decoder([clean, row])
    assert (clean.path.suffix, info.samplerate, info.channels) == (".flac", RATE, OWN[original.name][1])
    assert info.subtype == ("PCM_24" if is_lossless else "PCM_16")
    assert np.array_equal(decoded(clean.path), decoded(row.path))

    def both_hums(sound):
        """The pause between them is made longer, to have room for a plant."""
        start, end = hums_in(sound)
        return np.vstack([sound[start:][: RATE * 6 // 10], sound[:end][-RATE * 6 // 10 :]])

    # Decoders of lossy sound may round differently.
    error = np.abs(both_hums(decoded(clean.path)) - both_hums(decoded(original))).max()
    assert error <= (0 if is_lossless else 2 / 2**15)


def test_an_own_recording_starts_on_time_but_for_the_first_frame_of_aac(own):
    """The decoder does not read an M4A file's edit list, and the manual says so."""
    original, clean, _ = own
    delay = hums_in(decoded(clean.path))[0] - hums_in(decoded(original))[0]
    assert delay == (1024 if OWN[original.name][0] == "aac" else 0)


def test_an_own_recording_keeps_its_tags_beside_the_plant(own):
    _, clean, row = own
    check_written(row, clean)
    for tags in (flac.FLAC(file.path).tags for file in (clean, row)):
        assert {name: tags.get(name) for name in TAGS} == {name: [text] for name, text in TAGS.items()}, tags


def test_speech_is_planted_in_a_lossy_recording_and_proved(tmp_path):
    rows = plant_in(record_hums(tmp_path / "hums.mp3", "MPEG_LAYER_III", 2), ["audio.quiet"], PAIR)
    ((clean, row),) = with_clean(rows)
    (changed,) = np.nonzero((decoded(row.path) != decoded(clean.path)).any(axis=1))
    start, end = (round(row.plant.location[edge] * RATE) for edge in ("start", "end"))
    assert start <= changed[0] < changed[-1] < end
    run(BINARY, "audit", row.dataset)


@pytest.mark.parametrize("name", ["voice.ogg", "voice.opus"])
def test_opus_is_refused_by_name(name, tmp_path):
    assert "Opus" in refusal(record_hums(tmp_path / name, "OPUS", 1), "audio.metadata")
