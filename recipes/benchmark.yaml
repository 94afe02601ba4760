# Every technique in every role, with strength sweeps, and one technique of each format held out for `test`.
name: benchmark
version: 1.0.0
seed: undertext-benchmark
license: CC0-1.0
description: Every technique and role in five formats, with strength sweeps and held-out techniques.
roles: [clean, twin, planted, visible, lookalike]
hold_out: [html.offscreen, pdf.clipped, docx.field_code, image.metadata, audio.side_channel]

fixtures:
  - techniques: [html.*]
    groups: 280
  - techniques: [docx.*]
    groups: 190
  - techniques: [pdf.*]
    groups: 130
    params: {size: [0.5, 1, 3]}
  - techniques: [image.low_contrast]
    groups: 40
    params: {contrast: [1, 2, 6, 16, 32, 128]}
  - techniques: [image.tiny]
    groups: 40
    params: {size: [6, 8, 10]}
  - techniques: [image.metadata, image.lsb]
    groups: 50
  - techniques: [image.low_contrast, image.tiny, image.metadata]
    groups: 20
    params: {encoding: jpeg, color: true}
  - techniques: [audio.quiet]
    groups: 20
    params: {level_db: [-10, -20, -30, -40]}
  - techniques: [audio.quiet]
    groups: 20
    params: {placement: under_speech, level_db: -20}
  - techniques: [audio.high_band, audio.side_channel, audio.metadata, audio.lsb]
    groups: 20
