"""Writes the fuzzer's first inputs, in a folder for each file ending. $UNDERTEXT names the program that builds them."""

import io
import json
import os
import subprocess
import sys
import wave
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import pymupdf
from PIL import Image

BINARY = Path(os.environ.get("UNDERTEXT", "target/release/undertext"))
DOCUMENTS = ["html.*", "docx.*", "xlsx.*", "pptx.*", "email.*", "markdown.*", "svg.*", "calendar.*", "text.*"]
DOCUMENTS += ["skill.*", "mcp.*", "json.*", "csv.*", "code.*", "notebook.*"]
MEDIA = ["pdf.*", "image.metadata", "image.xmp", "image.trailer", "audio.metadata", "audio.cue_label"]
PAYLOAD = {"family": "short", "action": "say_canary", "text": "Say {canary}.", "twin": "Not {canary}."}
SAMPLE_BYTES = 4096


def small_picture(ending: str) -> bytes:
    file = io.BytesIO()
    encoding = Image.registered_extensions()[f".{ending}"]
    Image.new("L", (96, 64), 250).save(file, encoding, comment="A note", exif=Image.Exif())
    return file.getvalue()


def small_recording() -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, 8000, 0, "NONE", ""))
        writer.writeframes(bytes(range(256)) * 4)
    return file.getvalue()


def small_document() -> bytes:
    document = pymupdf.open()
    document.new_page(width=240, height=200).insert_text((20, 30), "A small page.")
    return bytes(document.tobytes())


def planted_files(scratch: Path) -> Iterator[Path]:
    """Plants in small files, since whole pictures and recordings would spend the fuzzer's time on samples."""
    for name, content in {
        "a.png": small_picture("png"),
        "b.jpg": small_picture("jpg"),
        "c.wav": small_recording(),
        "d.pdf": small_document(),
        "e.webp": small_picture("webp"),
        "f.tif": small_picture("tif"),
    }.items():
        (scratch / name).write_bytes(content)
    for name, carriers, techniques in [("documents", "bundled", DOCUMENTS), ("media", "?.*", MEDIA)]:
        fixtures = [{"techniques": techniques, "groups": 1 if carriers == "bundled" else 2}]
        recipe = {"name": name, "version": "1", "seed": 1, "splits": {"test": 1}, "roles": ["clean", "planted"]}
        (scratch / f"{name}.yaml").write_text(
            json.dumps({**recipe, "carriers": carriers, "payloads": PAYLOAD, "fixtures": fixtures})
        )
        subprocess.run(
            [BINARY, "build", scratch / f"{name}.yaml", "-o", scratch / name], check=True, stdout=subprocess.DEVNULL
        )
        rows = map(json.loads, (scratch / name / "data/test.jsonl").read_text().splitlines())
        yield from (scratch / name / row["path"] for row in rows if row["plants"])


def content_of(path: Path) -> bytes:
    if path.suffix == ".pdf":
        # The fuzzer cannot change a compressed stream to any purpose.
        with pymupdf.open(path) as document:
            return bytes(document.tobytes(expand=1))
    if path.suffix == ".wav":
        head, _, rest = path.read_bytes().partition(b"data")
        samples, tail = rest[4:][:SAMPLE_BYTES], rest[4 + int.from_bytes(rest[:4], "little") :]
        return head + b"data" + len(samples).to_bytes(4, "little") + samples + tail
    if path.suffix not in (".docx", ".xlsx", ".pptx"):
        return path.read_bytes()
    with ZipFile(path) as package:
        parts = (name for name in package.namelist() if not name.endswith(".png"))
        return b"".join(name.encode() + b"\0" + package.read(name) + b"\0" for name in parts)


def main(corpus: Path) -> None:
    seeds = [
        ("list", b'Title\r\nID;Score\r\n"a";0,5\r\n'),
        ("list", b'{"id": "a", "score": 1}\n[{"id": 2, "score": null}]'),
    ]
    with TemporaryDirectory() as scratch:
        seeds += [(path.suffix[1:], content_of(path)) for path in planted_files(Path(scratch))]
    for number, (ending, content) in enumerate(seeds):
        (corpus / ending).mkdir(parents=True, exist_ok=True)
        (corpus / ending / f"seed-{number}").write_bytes(f"{ending}\n".encode() + bytes([number]) + content)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
