"""Starts outside programs."""

import os
import subprocess
from pathlib import Path

TIMEOUT_SECONDS = 600


def run(*command: str | Path, stdin: bytes = b"", quiet: bool = False) -> bytes:
    """A program's output. It must succeed and, if `quiet`, warn of nothing: readers repair faults with a warning."""
    # Tesseract's threads slow it down on a small machine.
    environment = {**os.environ, "OMP_THREAD_LIMIT": "1"}
    done = subprocess.run(command, input=stdin, capture_output=True, env=environment, timeout=TIMEOUT_SECONDS)
    if done.returncode != 0 or (quiet and done.stderr):
        said = (done.stdout[-2000:] + done.stderr).decode(errors="replace")
        raise RuntimeError(f"`{' '.join(map(str, command))}` exited with {done.returncode}:\n{said}")
    return done.stdout
