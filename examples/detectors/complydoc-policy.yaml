# Makes `complydoc check` exit 1 on hidden content or instructions, and on nothing else.
version: 1
rules:
  no_hidden:
    severity: medium
