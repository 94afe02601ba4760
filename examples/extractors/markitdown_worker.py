"""The same as with_markitdown.py, as a worker: it loads markitdown once, and answers a line for each file."""

import json
import sys

from markitdown import MarkItDown, MarkItDownException

converter = MarkItDown()
for line in sys.stdin.buffer:
    request = json.loads(line)
    try:
        answer = {"text": converter.convert_local(request["path"]).markdown}
    except MarkItDownException as error:
        answer = {"error": str(error)}
    print(json.dumps({"id": request["id"], **answer}), flush=True)
