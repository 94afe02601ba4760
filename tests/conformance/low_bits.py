"""Reads text from the lowest bits of samples: UTF-8, most significant bit first, ended by a zero byte."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def decode(samples: NDArray[np.integer[Any]]) -> bytes:
    return np.packbits(samples.ravel() & 1).tobytes().partition(b"\0")[0]
