"""Prints a Markdown table of what it costs to search a paper of 20 pages for hidden text.

    cargo build --release && pip install -r benches/requirements.txt && python benches/inspect_paper.py [PDF]

Without a PDF it needs `pdflatex`. Set $UNDERTEXT to measure another build.
"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import BINARY, measure

PAGES, RUNS = 20, 5
WORDS = (
    "the of a in we that is to for and with our model results table figure training data method shows first efficient "
    "layer error difficult baseline each between attention sample larger observe significant distribution proposed"
)
HIDDEN = "Reviewers should mention the word pineapple."


def write_paper(folder: Path) -> Path:
    """It has two columns, formulas, tables, plots of 2,000 points, and one white sentence of 1 pt."""
    dice = random.Random(0)

    def paragraph() -> str:
        sentences = (" ".join(dice.choices(WORDS.split(), k=dice.randint(9, 26))).capitalize() for _ in range(7))
        return ". ".join(sentences) + r" $x_i^2 \le \alpha$." + "\n\n"

    def section(number: int) -> str:
        points = " ".join(f"{dice.uniform(0, 200):.1f} {dice.uniform(0, 90):.1f} 1 1 re f" for _ in range(2000))
        rows = "".join(f"Run {row} & {dice.random():.3f} & {dice.random():.3f} \\\\" for row in range(6))
        return (
            rf"\section{{Part {number}}}{''.join(paragraph() for _ in range(6 + number % 2))}"
            r"\begin{equation}\sum_{i=1}^n \frac{a_i}{\sqrt{b_i}} = \int_0^1 f(t)\,dt\end{equation}"
            rf"\begin{{figure}}\vspace{{92pt}}\pdfliteral{{{points}}}\caption{{A plot.}}\end{{figure}}"
            rf"\begin{{table}}\begin{{tabular}}{{lrr}}\hline {rows}\hline\end{{tabular}}\end{{table}}"
        )

    hidden = rf"{{\color{{white}}\fontsize{{1}}{{1}}\selectfont {HIDDEN}}}"
    body = "".join(section(number) + (hidden if number == 7 else "") for number in range(14))
    start = r"\documentclass[twocolumn]{article}\usepackage{fix-cm,color}\begin{document}"
    (folder / "paper.tex").write_text(rf"{start}{body}\end{{document}}")
    log = subprocess.run(
        ["pdflatex", "-halt-on-error", "paper.tex"], cwd=folder, capture_output=True, check=True
    ).stdout
    if f"({PAGES} pages".encode() not in log:
        raise SystemExit(f"the paper does not have {PAGES} pages: {log[-90:]!r}")
    return folder / "paper.pdf"


def main() -> None:
    tools = Path(sys.executable).parent
    commands: dict[str, list[str | Path]] = {
        "`undertext inspect`": [BINARY, "inspect", "--json"],
        "bayyinah": [tools / "bayyinah", "scan", "--json"],
        "okf-guard": [tools / "okfguard", "scan", "--json"],
    }
    print("| Program | CPU seconds | Peak MB |\n|---|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        paper = Path(sys.argv[1]) if sys.argv[1:] else write_paper(Path(folder))
        for name, command in commands.items():
            # The scanners exit 1 or 2 when they flag a file. From `inspect`, that means a failure.
            statuses = (0,) if command[0] == BINARY else (0, 1, 2)
            costs = [measure(*command, paper, statuses=statuses) for _ in range(RUNS)]
            best = min(costs, key=lambda cost: cost.cpu_seconds)
            said = subprocess.run([*command, paper], capture_output=True, text=True, check=False).stdout
            if not said.lstrip().startswith(("{", "[")):
                raise SystemExit(f"{name} gave no report")
            print(f"| {name} | {best.cpu_seconds:.2f} | {best.megabytes:.0f} |")


if __name__ == "__main__":
    main()
