"""What Microsoft's Open XML SDK and openxml-audit find wrong with an Office file.

Errors are worded without positions, so that one file's can be subtracted from another's.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from openxml_audit import OpenXmlValidator

from .tools import run

SDK = Path(sys.executable).with_name("ooxml-validator")


def sdk_errors(file: Path) -> Counter[str]:
    return Counter(f"{error['path']}: {error['description']}" for error in json.loads(run(SDK, file))["errors"])


def audit_errors(file: Path) -> Counter[str]:
    return Counter(f"{error.part_uri}: {error.description}" for error in OpenXmlValidator().validate(file).errors)


def errors(file: Path) -> Counter[str]:
    return sdk_errors(file) + audit_errors(file)
