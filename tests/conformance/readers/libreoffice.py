"""LibreOffice's layout of documents, workbooks and presentations."""

import json
import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

# LibreOffice passes over all but about the first 250 files of a command.
MOST_FILES = 240
# Its layout of some documents never ends.
STUCK_SECONDS = 45
# Comments become notes on the page, as the editing view shows them.
WITH_NOTES = "pdf:writer_pdf_Export:" + json.dumps({"ExportNotes": {"type": "boolean", "value": "true"}})

# Otherwise a tracked change has its author's colour, which depends on the files that were opened before.
SETTINGS = '<oor:items xmlns:oor="http://openoffice.org/2001/registry">{}</oor:items>'.format(
    "".join(
        f'<item oor:path="/org.openoffice.Office.Writer/Revision/TextDisplay/{change}">'
        f'<prop oor:name="Color"><value>{0xC69200}</value></prop></item>'
        for change in ("Insert", "Delete")
    )
)


def convert(files: list[Path], kind: str, folder: Path) -> dict[Path, Path]:
    """Converts many in one start. A file that LibreOffice cannot open or lay out gets no copy, and no error."""
    # With a profile of its own, the work is not handed to a LibreOffice that is already open.
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    (folder / "profile/user").mkdir(parents=True, exist_ok=True)
    (folder / "profile/user/registrymodifications.xcu").write_text(SETTINGS)
    copies = {file: folder / f"{file.stem}.{kind.partition(':')[0]}" for file in files}
    waiting = list(copies)
    while waiting:
        batch = waiting[:MOST_FILES]
        command: list[str | Path] = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder, *batch]
        waiting = waiting[_run(command, [copies[file] for file in batch]) :]
    return copies


def _run(command: list[str | Path], copies: list[Path]) -> int:
    """Returns how many files it dealt with, of which the last may be one on which it was stuck."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True) as process:
        done = 0
        try:
            while True:
                with suppress(subprocess.TimeoutExpired):
                    assert process.wait(STUCK_SECONDS) == 0, command
                    return len(copies)
                before, done = done, max((number for number, copy in enumerate(copies, 1) if copy.exists()), default=0)
                if done == before:
                    return done + 1
        finally:
            # `soffice` only starts the program that does the work.
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def to_pdf(files: list[Path], folder: Path) -> dict[Path, Path]:
    return convert(files, WITH_NOTES if files[0].suffix == ".docx" else "pdf", folder)
