"""Packs a wheel's program and licences into an archive beside it, for users who have no Python.

python .ci/plain_program.py SYSTEM WHEEL
"""

import shutil
import sys
import tempfile
import zipfile
from pathlib import Path


def main(system: str, wheel: str) -> None:
    name = "-".join([*Path(wheel).name.split("-")[:2], system])
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(wheel) as archive:
        (folder := Path(scratch, name)).mkdir()
        (program,) = (member for member in archive.namelist() if ".data/scripts/" in member and member[-1] != "/")
        licences = [member for member in archive.namelist() if ".dist-info/licenses/" in member and member[-1] != "/"]
        for member in (program, *licences):
            (folder / Path(member).name).write_bytes(archive.read(member))
        (folder / Path(program).name).chmod(0o755)
        kind = "zip" if program.endswith(".exe") else "gztar"
        print(shutil.make_archive(str(Path(wheel).resolve().with_name(name)), kind, scratch, name))


if __name__ == "__main__":
    main(*sys.argv[1:])
