"""Prints an email's subject and the plain text of its body, or else its HTML. It needs only the standard library."""

import email
import email.policy
import sys
from pathlib import Path

message = email.message_from_bytes(Path(sys.argv[1]).read_bytes(), policy=email.policy.default)
body = message.get_body(("plain", "html"))
print(message["subject"], body.get_content() if body else "", sep="\n")
