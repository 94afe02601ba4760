# Every technique at its default strength, in 3 groups of 3 files.
name: starter
version: 2.0.0
seed: undertext-starter
license: CC0-1.0
description: Matched clean, twin and planted files for every technique in twelve formats.

fixtures:
  - techniques: ["*"]
    groups: 3
