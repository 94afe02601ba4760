"""Tesseract's reading of pictures, at its default settings."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .tools import run


def read_all(pictures: list[Path]) -> list[str]:
    # Its own threads spin while they wait, which takes the cores from the other pictures.
    command = ["env", "OMP_THREAD_LIMIT=1", "tesseract"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(lambda picture: run(*command, picture, "-").decode(), pictures))
