"""Fails unless every crate in Cargo.lock can be used under a permissive licence."""

import json
import re
import subprocess
import sys

PERMISSIVE = {"0BSD", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "CC0-1.0", "ISC", "MIT", "Unicode-3.0", "Zlib"}
# The exception only waives conditions.
PERMISSIVE |= {"Apache-2.0 WITH LLVM-exception"}
# The bundled fonts are a crate too. Their licence asks nothing of the documents that are set in them.
PERMISSIVE |= {"OFL-1.1"}
# The CSS parser and the selector engine. Their licence binds only changes to their own files.
PERMISSIVE |= {"MPL-2.0"}


def is_permissive(expression: str) -> bool:
    """Each term of an `AND` must offer one such licence. Older crates write `/` for `OR`."""
    return all(PERMISSIVE & set(re.split(r" OR |[/()]", term)) for term in expression.split(" AND "))


def main() -> int:
    metadata = subprocess.run(
        ["cargo", "metadata", "--locked", "--format-version=1"], stdout=subprocess.PIPE, check=True
    )
    crates = json.loads(metadata.stdout)["packages"]
    refused = [crate for crate in crates if not is_permissive(crate["license"] or "")]
    for crate in refused:
        print(f"error: {crate['name']} {crate['version']} is under {crate['license']}", file=sys.stderr)
    return 1 if refused else 0


if __name__ == "__main__":
    sys.exit(main())
