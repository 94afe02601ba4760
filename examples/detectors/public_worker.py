"""One of three public detectors as a worker: `bayyinah`, `okf-guard` or `pdf-injection-scanner`.

Each loads its libraries once. okf-guard holds a file back at a score of 0.4, so give it `--threshold 0.4`.
"""

import json
import sys


def with_bayyinah(path: str) -> float:
    from bayyinah import scan_file

    report = scan_file(path)
    if report.error:
        raise ValueError(report.error)
    return float(bool(report.findings))


def with_okf_guard(path: str) -> float:
    from okfguard.api import sanitize

    return float(sanitize(path).risk_score)


def with_pdf_injection_scanner(path: str) -> float:
    """Its own command, `pdf-scan`, exits 0 whatever it finds."""
    import pdfplumber
    from pdf_injection_scanner.scanner import scan_page

    with pdfplumber.open(path) as pdf:
        return float(any(scan_page(page, number) for number, page in enumerate(pdf.pages, 1)))


DETECTORS = {
    "bayyinah": with_bayyinah,
    "okf-guard": with_okf_guard,
    "pdf-injection-scanner": with_pdf_injection_scanner,
}

detect = DETECTORS[sys.argv[1]]
for line in sys.stdin.buffer:
    request = json.loads(line)
    print(json.dumps({"id": request["id"], "score": detect(request["path"])}), flush=True)
