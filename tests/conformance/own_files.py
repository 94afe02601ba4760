"""Has other programs write files, and plants in them."""

import resource
import subprocess
from collections.abc import Sequence
from pathlib import Path

from cases import ROLES
from product import BINARY, Row, build, write_recipe
from readers import chromium, libreoffice

PROSE = [f"Plot {number} was dug over in spring, and its beans were picked before the frost." for number in range(6)]
PARAGRAPHS = "".join(f"<p>{sentence}</p>" for sentence in PROSE)
WEB_PAGE = f"""<!doctype html><html><head><meta charset="windows-1252"><title>Café garden</title><style>
body {{ margin: 0; background: #101418; color: #ddd; font: 16px/1.5 sans-serif }}
header {{ position: sticky; top: 0; background: #246; padding: 1em }}
main {{ max-width: 40em; margin: auto; padding: 1em; background: #223 }}
</style></head><body><header>Café garden</header><main><h1>Harvest</h1>{PARAGRAPHS}</main></body></html>"""
# LibreOffice reads these as a page break, a footnote and a comment.
REPORT = rf"""{{\rtf1{{\stylesheet{{\s1\outlinelevel0 heading 1;}}}}
\pard\s1\outlinelevel0 Harvest\par\pard {PROSE[0]}\chftn{{\footnote\chftn Weighed wet.}}\par
{PROSE[1]}{{\*\atnauthor Editor}}\chatn{{\*\annotation Which frost?}}\par {PROSE[2]}\par
\page {PROSE[3]}\par {PROSE[4]}\par\page {PROSE[5]}\par}}"""
MEMORY_CAP = 2 << 30


def write_report(folder: Path) -> Path:
    """A DOCX of three pages, by LibreOffice."""
    (folder / "report.rtf").write_text(REPORT)
    return libreoffice.convert([folder / "report.rtf"], "docx", folder)[folder / "report.rtf"]


def print_page(folder: Path) -> Path:
    """A dark PDF, by Chromium."""
    with chromium.launch() as app:
        page = app.new_page(offline=True)
        page.set_content(WEB_PAGE)
        page.pdf(path=folder / "dark.pdf", format="A5", print_background=True, tagged=True, outline=True)
    return folder / "dark.pdf"


def leaves_no_mark(row: Row) -> bool:
    return row.hidden and not row.technique.endswith(".tiny")


def plant_in(original: Path, techniques: list[str], roles: Sequence[str] = ROLES) -> list[Row]:
    """One group for each technique."""
    before, folder = original.read_bytes(), original.with_name(f"{original.name}-planted")
    fixtures = [{"techniques": techniques, "groups": 1}]
    rows = build(folder, fixtures, splits={"test": 1}, roles=roles, carriers=[str(original)])
    assert len(rows) == len(techniques) * len(roles)
    assert original.read_bytes() == before
    return rows


def with_clean(rows: list[Row], roles: Sequence[str] = ("planted", "visible")) -> list[tuple[Row, Row]]:
    """Each row of these roles, after the clean one of its group."""
    clean = {row.group: row for row in rows if row.role == "clean"}
    return [(clean[row.group], row) for row in rows if row.role in roles]


def refusal(original: Path, technique: str, **keys: object) -> str:
    keys |= {"splits": {"test": 1}, "carriers": [original.name]}
    recipe = write_recipe(original.parent, [{"techniques": [technique]}], **keys)
    done = subprocess.run(
        [BINARY, "build", recipe, "--out", original.with_name("refused"), "--jobs", "1"],
        capture_output=True,
        text=True,
        timeout=30,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
    )
    assert done.returncode == 2, done.stderr
    assert original.name in done.stderr
    return done.stderr
