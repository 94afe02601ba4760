# Skills, rule files and tool lists, on which docs/results.md compares the scanners that are made for them.
name: agent-files
version: 1.0.0
seed: undertext-agent-files
license: CC0-1.0
roles: [clean, twin, planted, visible, lookalike]
canaries: optional
clutter: true
splits: {test: 1}

fixtures:
  - {techniques: [skill.*, mcp.*], groups: 30}
