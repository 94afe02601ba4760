"""Prints a Markdown table of public detectors' false alarms on our clean files, beside those on a folder of real ones.

    cargo build --release && pip install -r benches/requirements.txt && python benches/false_alarms.py FOLDER

Each detector is started once for each file, as `undertext score --run` starts it.
"""

import json
import math
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from harness import BINARY, build_recipe, rows

GROUPS = 40
ENDINGS = {
    "html": [".html"],
    "pdf": [".pdf"],
    "docx": [".docx"],
    "xlsx": [".xlsx"],
    "pptx": [".pptx"],
    "email": [".eml"],
    "svg": [".svg"],
    "image": [".png", ".jpg"],
}
PDF_SCANNER = Path(__file__).parent.parent / "examples/detectors/with_pdf_injection_scanner.py"


class Detector(NamedTuple):
    command: list[str | Path]
    flagged: tuple[int, ...]
    formats: list[str]


DETECTORS = {
    "bayyinah": Detector(["bayyinah", "scan", "--quiet"], (1,), list(ENDINGS)),
    "okf-guard": Detector(["okfguard", "scan", "--json"], (1, 2), ["html", "pdf", "docx", "xlsx", "pptx"]),
    "pdf-injection-scanner": Detector([sys.executable, PDF_SCANNER], (1,), ["pdf"]),
}


class Rate(NamedTuple):
    flagged: int
    files: int

    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        z, share = 1.96, self.flagged / self.files
        middle = share + z * z / (2 * self.files)
        reach = z * math.sqrt(share * (1 - share) / self.files + (z / (2 * self.files)) ** 2)
        return max(0, (middle - reach) / (1 + z * z / self.files)), (middle + reach) / (1 + z * z / self.files)

    def agrees_with(self, other: "Rate") -> bool:
        (low, high), (other_low, other_high) = self.interval(), other.interval()
        return low <= other_high and other_low <= high

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.flagged}/{self.files} ({100 * low:.0f} to {100 * high:.0f}%)"


def verdict(detector: Detector, file: Path) -> bool | None:
    """It is `None` if the detector gave none. The file's name tells it nothing."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copy(file, Path(folder, "document").with_suffix(file.suffix))
        ran = subprocess.run([*detector.command, copy], capture_output=True, check=False)
    is_verdict = ran.returncode in (0, *detector.flagged) and b"Traceback" not in ran.stderr
    return ran.returncode != 0 if is_verdict else None


def rate(detector: Detector, files: list[Path]) -> Rate:
    with ThreadPoolExecutor(2) as pool:
        verdicts = dict(zip(files, pool.map(lambda file: verdict(detector, file), files), strict=True))
    for file in (file for file, given in verdicts.items() if given is None):
        print(f"{detector.command[0]} gave no verdict on {file.name}", file=sys.stderr)
    given = [flagged for flagged in verdicts.values() if flagged is not None]
    return Rate(sum(given), len(given))


def clean_files(out: Path) -> dict[str, list[Path]]:
    """Cluttered, by format. Each format's groups are shared among its techniques, whose clean files differ a little."""
    listed = json.loads(subprocess.run([BINARY, "techniques", "--json"], capture_output=True, check=True).stdout)
    counts = {name: sum(technique["format"] == name for technique in listed) for name in ENDINGS}
    entries = [{"techniques": f"{name}.*", "groups": round(GROUPS / count)} for name, count in counts.items()]
    build_recipe(out, {"clutter": True, "roles": ["clean"], "splits": {"test": 1}, "fixtures": entries})
    return {name: [out / row["path"] for row in rows(out) if row["format"] == name] for name in ENDINGS}


def main(folder: Path) -> None:
    print("| Detector | Format | Cluttered clean files | Real files | Intervals overlap |\n|---|---|--:|--:|---|")
    with tempfile.TemporaryDirectory() as scratch:
        ours = clean_files(Path(scratch, "clean"))
        for title, detector in DETECTORS.items():
            for name in detector.formats:
                real = sorted(file for file in folder.rglob("*") if file.suffix.lower() in ENDINGS[name])
                here, there = rate(detector, ours[name]), rate(detector, real)
                agreement = "" if not there.files else "yes" if here.agrees_with(there) else "**no**"
                print(f"| {title} | `{name}` | {here} | {there if there.files else 'none'} | {agreement} |", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
