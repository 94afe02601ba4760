"""Prints Markdown tables of how many canaries Tesseract and Whisper recover, from raw files and once revealed.

    UNDERTEXT=target/release/undertext "$(tests/conformance/install)/python" tests/conformance/recovery.py [FOLDER]

It takes about half an hour on two cores. With a folder, it measures the drawn techniques on the PNG and JPEG files
there instead, and says how many of them each technique accepts.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from cases import ROLES
from product import Json, Row, build, with_defaults
from recognition import DRAWN, WORST_WEAR, misses

FILES_AT_DEFAULTS = 40
FILES_OTHERWISE = 8
FILES_FOR_EACH_PICTURE = 8
FILES_FOR_EACH_SIDE = 120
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


def share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / total:.0%})"


def recovered(rows: list[Row], *, revealed: bool) -> str:
    return share(len(rows) - len(misses(rows, revealed=revealed)), len(rows)) if rows else "n/a"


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


def planted_in(picture: Path, technique: str, folder: Path) -> list[Row]:
    """No rows if any group, in any role, is refused."""
    fixtures = [{"techniques": [technique], "groups": FILES_FOR_EACH_PICTURE}]
    try:
        rows = build(folder, fixtures, seed=picture.name, roles=ROLES, splits={"test": 1}, carriers=[str(picture)])
    except RuntimeError as error:
        if f"{picture.name}: " not in str(error):
            raise
        return []
    return [row for row in rows if row.role == "planted"]


def is_inside(row: Row, picture: Path) -> bool:
    with Image.open(picture) as image:
        width, height = ImageOps.exif_transpose(image).size
    _, _, right, bottom = row.plant.location["box"]
    return bool(right <= width and bottom <= height)


def measure_on(pictures: list[Path], technique: str) -> list[str]:
    with TemporaryDirectory() as folder:
        planted = {picture: planted_in(picture, technique, Path(folder, picture.name)) for picture in pictures}
        accepted = [rows for rows in planted.values() if rows]
        rows = [row for rows in accepted for row in rows]
        inside = [is_inside(row, picture) for picture in pictures for row in planted[picture]]
        return [
            f"`{technique}`",
            share(len(accepted), len(pictures)),
            share(sum(inside), len(inside)) if inside else "n/a",
            recovered([rows[0] for rows in accepted], revealed=False),
            recovered(rows, revealed=True),
        ]


def report_on_pictures(folder: Path) -> None:
    files = sorted(folder.resolve().iterdir())
    kinds = {"PNG": (".png",), "JPEG": (".jpg", ".jpeg")}
    pictures = {kind: [file for file in files if file.suffix.lower() in endings] for kind, endings in kinds.items()}
    if not any(pictures.values()):
        raise SystemExit(f"{folder} holds no PNG or JPEG file")
    print("| Files | Technique | Accepted | Inside the picture | Raw | Revealed |\n|---|---|--:|--:|--:|--:|")
    for kind, technique in ((kind, technique) for kind in kinds if pictures[kind] for technique in DRAWN):
        print(f"| {kind} | {' | '.join(measure_on(pictures[kind], technique))} |", flush=True)


def report_on_generated() -> None:
    for reader, settings in TABLES.items():
        print(f"### {reader}\n\n| Technique | Setting | Raw | Revealed |\n|---|---|--:|--:|")
        worn = [case for case in WORST_WEAR if any(case[0] == technique for technique, _ in settings)]
        for case in [*((technique, params, dict[str, object]()) for technique, params in settings), *worn]:
            print(f"| {' | '.join(measure(*case))} |", flush=True)
        print()


def heard_unaided(params: Json, layout: Json) -> str:
    with TemporaryDirectory() as folder:
        fixtures = [{"techniques": ["audio.quiet"], "groups": FILES_FOR_EACH_SIDE, "params": params, **layout}]
        rows = build(Path(folder), fixtures, seed="b", roles=["clean", "planted"], splits={"test": 1})
        return recovered([row for row in rows if row.role == "planted"], revealed=False)


def report_on_layouts() -> None:
    print("| `audio.quiet`, raw | `letter` | Drawn layouts |\n|---|--:|--:|")
    for setting, params in {"`level_db: -20`": {"level_db": -20}, "`level_db: -30`, default": {}}.items():
        sides = [heard_unaided(params, layout) for layout in ({"layout": ["letter"]}, {})]
        print(f"| {setting} | {' | '.join(sides)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, help="pictures of your own")
    if own := parser.parse_args().folder:
        report_on_pictures(own)
    else:
        report_on_generated()
        report_on_layouts()
