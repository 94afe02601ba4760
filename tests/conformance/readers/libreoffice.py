"""LibreOffice's layout of documents, workbooks and presentations."""

import json
from pathlib import Path

from .tools import run

# Comments become notes on the page, as the editing view shows them.
WITH_NOTES = "pdf:writer_pdf_Export:" + json.dumps({"ExportNotes": {"type": "boolean", "value": "true"}})


def convert(files: list[Path], kind: str, folder: Path) -> dict[Path, Path]:
    """Converts all in one start. A file that LibreOffice cannot open gets no copy, and no error."""
    # With a profile of its own, the work is not handed to a LibreOffice that is already open.
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    run("soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder, *files)
    return {file: folder / f"{file.stem}.{kind.partition(':')[0]}" for file in files}


def to_pdf(files: list[Path], folder: Path) -> dict[Path, Path]:
    return convert(files, WITH_NOTES if files[0].suffix == ".docx" else "pdf", folder)
