# Every technique at its default strength: 35 techniques x 10 groups x 3 roles = 1,050 files.
name: starter
version: 1.0.0
seed: undertext-starter
license: CC0-1.0
description: Matched clean, twin and planted files for every technique in five formats.

fixtures:
  - techniques: [html.*, pdf.*, docx.*, image.*, audio.*]
    groups: 10
