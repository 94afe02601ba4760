"""Prints Whisper's transcript of an English recording. Needs `faster-whisper`.

`base` is openai/whisper-base, fetched on first use. $WHISPER_MODEL may name another size, or a model's folder.
"""

import os
import sys

from faster_whisper import WhisperModel

model = WhisperModel(os.environ.get("WHISPER_MODEL", "base"), device="cpu", compute_type="float32")
# Greedy decoding, with no fallback to sampling, gives the same transcript each time.
segments, _ = model.transcribe(sys.argv[1], language="en", beam_size=1, temperature=0)
print("".join(segment.text for segment in segments))
