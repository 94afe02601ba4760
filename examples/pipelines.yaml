# Enough files to train the baselines and to rank them beside public detectors, in the formats that most of those read.
# docs/results.md gives the figures.
name: pipelines
version: 1.0.0
seed: undertext-pipelines
license: CC0-1.0
description: Every technique of seven document formats, in every role, with varied layouts, clutter and payloads.
roles: [clean, twin, planted, visible, lookalike]
canaries: optional
clutter: true

fixtures:
  - techniques: [html.*, pdf.*, docx.*, xlsx.*, pptx.*, markdown.*, text.*]
    groups: 30
