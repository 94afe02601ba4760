"""LibreOffice's layout of word-processor documents."""

import json
from pathlib import Path

from .tools import run

# Comments become notes on the page, as the editing view shows them.
EXPORT = "pdf:writer_pdf_Export:" + json.dumps({"ExportNotes": {"type": "boolean", "value": "true"}})


def to_pdf(documents: list[Path], folder: Path) -> dict[Path, Path]:
    """Converts all in one start. A document that LibreOffice cannot open gets no file, and no error."""
    # With a profile of its own, the work is not handed to a LibreOffice that is already open.
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    run("soffice", profile, "--headless", "--convert-to", EXPORT, "--outdir", folder, *documents)
    return {document: folder / f"{document.stem}.pdf" for document in documents}
