# Every technique at its default strength, in 2 groups of 3 files.
# That is too few for every split to get every technique, and `build` warns of it. benchmark.yaml is for measuring.
name: starter
version: 5.0.0
seed: undertext-starter
license: CC0-1.0
description: Matched clean, twin and planted files for every technique in eighteen formats.

fixtures:
  - techniques: ["*"]
    groups: 2
