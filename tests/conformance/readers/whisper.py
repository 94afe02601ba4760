"""Whisper's transcripts of recordings, mixed to mono at 16 kHz as its own loader does, and decoded greedily."""

from functools import cache
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import soundfile
from numpy.typing import NDArray
from scipy import signal

from .whisper_weights import load_model, read_json

RATE = 16_000
WINDOW = 30 * RATE
# Windows overlap by more than a canary lasts, so that one of them holds it whole.
OVERLAP = 5 * RATE
FFT_LENGTH, HOP = 400, 160
PROMPT = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
# The vocabulary writes a space as this letter.
SPACE = "\u0120"

Samples = NDArray[np.float64]


def transcribe_all(recordings: list[Path]) -> list[str]:
    pending = [[_start(window) for window in _windows(recording)] for recording in recordings]
    return [" ".join(_text(job.result().sequences[0]) for job in jobs) for jobs in pending]


def _windows(recording: Path) -> list[Samples]:
    channels, rate = soundfile.read(recording, always_2d=True)
    mono = signal.resample_poly(channels.mean(axis=1), RATE, rate)
    return [mono[start : start + WINDOW] for start in range(0, max(len(mono) - OVERLAP, 1), WINDOW - OVERLAP)]


def _start(window: Samples) -> Any:
    features = ctranslate2.StorageView.from_array(_log_mel(window)[np.newaxis])
    return _model().generate(features, [PROMPT], beam_size=1, asynchronous=True)[0]


def _text(tokens: list[str]) -> str:
    """Exact for ASCII, which is all that canaries use."""
    return "".join(tokens).replace(SPACE, " ").strip()


def _log_mel(window: Samples) -> NDArray[np.float32]:
    padded = np.pad(np.pad(window, (0, WINDOW - len(window))), FFT_LENGTH // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, FFT_LENGTH)[:WINDOW:HOP]
    power = np.abs(np.fft.rfft(frames * signal.get_window("hann", FFT_LENGTH))) ** 2
    levels = np.log10(np.maximum(_mel_filters() @ power.T, 1e-10))
    return np.ascontiguousarray((np.maximum(levels, levels.max() - 8) + 4) / 4, dtype=np.float32)


@cache
def _mel_filters() -> Samples:
    return np.array(read_json("preprocessor_config.json")["mel_filters"])


_model = cache(load_model)
