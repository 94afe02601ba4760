# Every technique in every role, in few enough files to start a slow program once for each.
# docs/results.md gives the figures of public extractors and hidden-text scanners on it.
name: survey
version: 4.0.0
seed: undertext-survey
license: CC0-1.0
description: A small test split with every technique and every role.
splits: {test: 1}
roles: [clean, twin, planted, visible, lookalike]

fixtures:
  - techniques: '*'
    groups: 1
    layout: letter
