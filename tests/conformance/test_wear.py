"""Pillow, ZXing and NumPy judge wear. What can still be read or heard is in test_recognition.py."""

import numpy as np
import pytest
import soundfile
import zxingcpp
from PIL import Image

from cases import ROLES
from product import BINARY, build
from readers import pixels
from readers.tools import run

WORST_FOR_PICTURES = {"scale": 50, "noise": 12, "jpeg_quality": 40}


def worn(folder, technique, wear, layout=None, **params):
    """A group's files by role. Their labels are proved."""
    fixtures = [{"techniques": [technique], "groups": 1, "params": params, "wear": wear, "layout": layout}]
    rows = build(folder, fixtures, roles=ROLES, splits={"test": 1})
    run(BINARY, "audit", rows[0].dataset)
    assert all(row.params.items() >= wear.items() for row in rows)
    return {row.role: row for row in rows}


def test_a_group_shares_its_scale_and_its_noise(tmp_path):
    files = worn(tmp_path, "image.low_contrast", {"scale": 73, "noise": 3}, "letter", contrast=36)
    clean = pixels.load(files.pop("clean").path)
    assert clean.shape == (949, 730, 1)
    for row in files.values():
        assert pixels.contains(row.plant.location["box"], pixels.changed_box(clean, pixels.load(row.path)))
    x0, y0, x1, y1 = files["planted"].plant.location["box"]
    blank = clean[y0:y1, x0:x1]
    # White paper cuts off the lighter half of the noise.
    assert np.median(blank) - np.percentile(blank, 15.9) == pytest.approx(3, abs=0.6)


def test_jpeg_wear_leaves_a_png_that_has_been_through_that_quality(tmp_path):
    with Image.open(worn(tmp_path, "image.metadata", {"jpeg_quality": 50})["planted"].path) as image:
        assert image.format == "PNG"
        losses = {}
        for quality in (40, 50, 60):
            image.save(tmp_path / "again.jpg", quality=quality)
            losses[quality] = np.abs(pixels.load(tmp_path / "again.jpg")[..., 0] - np.asarray(image)).mean()
    assert min(losses, key=losses.get) == 50, "compressing again loses least at the same quality"


def test_a_qr_code_scans_after_the_worst_wear(tmp_path):
    files = worn(tmp_path, "image.qr_code", WORST_FOR_PICTURES, color=True)
    for row in (files[role] for role in ("twin", "planted", "lookalike")):
        with Image.open(row.path) as image:
            assert [code.text for code in zxingcpp.read_barcodes(image)] == [row.plant.text]


def test_a_telephone_line_keeps_its_band_in_every_file(tmp_path):
    for row in worn(tmp_path, "audio.quiet", {"telephone": True, "resample_hz": 22050}).values():
        sound, rate = soundfile.read(row.path)
        power, hertz = np.abs(np.fft.rfft(sound)) ** 2, np.fft.rfftfreq(len(sound), 1 / rate)
        assert rate == 22050
        assert power[(hertz < 280) | (hertz > 3420)].sum() < 1e-4 * power.sum()


def test_room_noise_has_its_level_and_is_the_same_in_every_file(tmp_path):
    files = worn(tmp_path, "audio.quiet", {"room_noise_db": -30}, level_db=-20)
    (clean, rate), (planted, _) = (soundfile.read(files[role].path) for role in ("clean", "planted"))
    pause = slice(*(round(files["planted"].plant.location[edge] * rate) for edge in ("start", "end")))
    assert not np.delete(planted - clean, pause).any()
    speech_level = 1800 / 2**15
    assert 20 * np.log10(clean[pause].std() / speech_level) == pytest.approx(-30, abs=1)


def test_two_channels_share_half_of_the_room_s_noise(tmp_path):
    files = worn(tmp_path, "audio.side_channel", {"room_noise_db": -30}, level_db=-20)
    clean, rate = soundfile.read(files["clean"].path)
    pause = clean[slice(*(round(files["planted"].plant.location[edge] * rate) for edge in ("start", "end")))]
    assert 20 * np.log10(pause.std(axis=0) / (1800 / 2**15)) == pytest.approx([-30, -30], abs=1)
    assert 0.45 < np.corrcoef(pause.T)[0, 1] < 0.65
