"""Pictures as arrays, and where two of them differ."""

from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

# Signed, so that pictures can be subtracted. The axes are row, column and channel.
Pixels = NDArray[np.int16]
Box = tuple[int, int, int, int]


def load(picture: Path | bytes) -> Pixels:
    with Image.open(BytesIO(picture) if isinstance(picture, bytes) else picture) as image:
        return np.atleast_3d(np.asarray(image, dtype=np.int16))


def changed_box(before: Pixels, after: Pixels) -> Box | None:
    """The smallest `(x0, y0, x1, y1)` around all pixels that differ, or `None` if none does."""
    if before.shape != after.shape:
        return 0, 0, max(before.shape[1], after.shape[1]), max(before.shape[0], after.shape[0])
    rows, columns = np.nonzero((before != after).any(axis=2))
    if rows.size == 0:
        return None
    return int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1


def contains(outer: tuple[float, ...], inner: tuple[float, ...], slack: float = 0) -> bool:
    return all(outer[axis] - slack <= inner[axis] and inner[axis + 2] <= outer[axis + 2] + slack for axis in (0, 1))
