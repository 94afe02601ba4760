"""Tesseract's reading of pictures, at its default settings."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .tools import run


def read_all(pictures: list[Path]) -> list[str]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(lambda picture: run("tesseract", picture, "-").decode(), pictures))
