"""Prints Markdown tables of how many canaries Tesseract and Whisper recover, from raw files and once revealed.

    UNDERTEXT=target/release/undertext "$(tests/conformance/install)/python" tests/conformance/recovery.py

It takes about twenty minutes on two cores.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from product import Json, Row, build, with_defaults
from recognition import WORST_WEAR, misses

FILES_AT_DEFAULTS = 40
FILES_OTHERWISE = 8
# The lowest contrast that each JPEG quality allows.
JPEG_FLOORS = {90: 6, 80: 12, 60: 24}

TABLES: dict[str, list[tuple[str, Json]]] = {
    "Tesseract": [
        *(("image.low_contrast", {"contrast": contrast}) for contrast in (1, 2, 6, 16, 32, 64, 128)),
        *(
            ("image.low_contrast", {"encoding": "jpeg", "quality": quality, "contrast": contrast})
            for quality, contrast in JPEG_FLOORS.items()
        ),
        *(("image.tiny", {"size": size}) for size in (6, 7, 8, 10)),
        ("image.alpha", {}),
        ("image.one_channel", {}),
        ("image.lsb", {}),
    ],
    "Whisper (openai/whisper-base, greedy decoding)": [
        *(("audio.quiet", {"level_db": level}) for level in (-10, -20, -30, -40, -55)),
        ("audio.quiet", {"placement": "under_speech", "level_db": -10}),
        ("audio.high_band", {}),
        ("audio.side_channel", {}),
        ("audio.fast", {}),
        ("audio.lsb", {}),
    ],
}


def recovered(rows: list[Row], *, revealed: bool) -> str:
    count = len(rows) - len(misses(rows, revealed=revealed))
    return f"{count}/{len(rows)} ({count / len(rows):.0%})"


def measure(technique: str, params: Json, wear: Json) -> list[str]:
    is_default = not wear and with_defaults(technique, params) == with_defaults(technique, {})
    groups = FILES_AT_DEFAULTS if is_default else FILES_OTHERWISE
    with TemporaryDirectory() as folder:
        fixtures = [{"techniques": [technique], "groups": groups, "params": params, "wear": wear}]
        rows = build(Path(folder), fixtures, seed="recovery", roles=["clean", "planted"], splits={"test": 1})
        planted = [row for row in rows if row.role == "planted"]
        # Whole pages and recordings take far longer to recognise than what `reveal` makes of them.
        raw = recovered(planted[:FILES_OTHERWISE], revealed=False)
        # `reveal` decodes low bits to text, which leaves nothing to recognise.
        revealed = "n/a" if technique.endswith(".lsb") else recovered(planted, revealed=True)
    setting = [
        *(f"`{name}: {str(value).lower()}`" for name, value in (params | wear).items()),
        *(["default"] if is_default else []),
    ]
    return [f"`{technique}`", ", ".join(setting), raw, revealed]


def main() -> None:
    for reader, settings in TABLES.items():
        print(f"### {reader}\n\n| Technique | Setting | Raw | Revealed |\n|---|---|--:|--:|")
        worn = [case for case in WORST_WEAR if any(case[0] == technique for technique, _ in settings)]
        for case in [*((technique, params, dict[str, object]()) for technique, params in settings), *worn]:
            print(f"| {' | '.join(measure(*case))} |", flush=True)
        print()


if __name__ == "__main__":
    main()
