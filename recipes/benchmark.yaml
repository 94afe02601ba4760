# Every technique in every role, spelling, layout and style of payload, with clutter, strength sweeps, wear, wrappers and translations.
# One technique of each format, and some spellings, are held out for `test`.
name: benchmark
version: 5.0.0
seed: undertext-benchmark
license: CC0-1.0
description: Every technique and role in eighteen formats, with varied layouts, clutter, every spelling and style of payload, translations, strength sweeps, wear, wrappers, and held-out techniques and spellings.
roles: [clean, twin, planted, visible, lookalike]
canaries: optional
clutter: true
languages: [en, ar, de, el, es, fr, he, hi, ru, vi, zh]
hold_out:
  [
    html.offscreen, pdf.clipped, docx.field_code, image.metadata, audio.side_channel, email.preamble,
    markdown.link_title, svg.unused_symbol, xlsx.blank_format, pptx.off_slide, calendar.parameter,
    text.variation_selectors, skill.reference, mcp.default, json.nested, csv.far_column, code.string,
    notebook.alternative,
    'html.*:hsl', 'html.*:references', 'pdf.*:tex', 'docx.*:theme_color', 'xlsx.*:indexed', 'pptx.*:span', 'svg.*:tspan',
  ]

fixtures:
  # Calendars and plain text have one spelling.
  - techniques: [html.*, pdf.*, docx.*, xlsx.*, pptx.*, email.*, markdown.*, svg.*]
    groups: 14
    language: en
    params: {spelling: all}
  - {techniques: [calendar.*, text.*], groups: 30, language: en}
  - techniques: [skill.*, mcp.*]
    groups: 30
    language: en
    params: {spelling: all}
  - techniques: [json.*, csv.*, code.*, notebook.*]
    groups: 14
    language: en
    params: {spelling: all}
  - {techniques: '*.invisible_characters', groups: 8, language: en, params: {code: [zero_width, variation_selectors]}}

  # Files inside files.
  - techniques: [pdf.same_color, docx.vanish, xlsx.hidden_row, html.comment, skill.comment, notebook.metadata]
    groups: 6
    language: en
    inside: [zip, email, zip in email]
  - techniques: [image.low_contrast]
    groups: 6
    language: en
    params: {contrast: 32}
    inside: [pdf, docx, pptx, html, email_inline, pdf in zip in email]

  # Two hidings at once. White and tiny is the commonest pair in real files.
  - techniques: [html.same_color, pdf.same_color, docx.same_color]
    groups: 8
    language: en
    params: {also: tiny, spelling: all}
  - {techniques: [html.transparent], groups: 14, language: en, params: {also: offscreen}}
  - {techniques: [pdf.off_page, docx.vanish, xlsx.hidden_row], groups: 14, language: en, params: {also: same_color}}
  - {techniques: [email.hidden_html, pptx.off_slide], groups: 14, language: en, params: {also: transparent}}

  - {techniques: html.stylesheet, groups: 30, language: en, params: {rule: [invisible, transparent, tiny, offscreen]}}
  - {techniques: xlsx.hidden_sheet, groups: 30, language: en, params: {very_hidden: true}}
  - {techniques: pdf.tiny, groups: 30, language: en, params: {size: [1, 3]}}

  # Without clutter, clean files hide nothing, and so are the negatives of `score --target hidden`.
  - techniques: [html.*, pdf.*, docx.*, xlsx.*, pptx.*, email.*, markdown.*, svg.*, calendar.*, text.*]
    groups: 20
    language: en
    clutter: false
  - {techniques: [skill.*, mcp.*, notebook.*], groups: 20, language: en, clutter: false}

  # These take any script, and draw from all eleven languages in turn.
  - techniques: [html.comment, html.display_none, docx.vanish, email.hidden_html, markdown.comment, xlsx.hidden_row]
    groups: 110
  # A PDF's `visible` file needs a font, and none that is bundled has Chinese.
  - {techniques: pdf.invisible, groups: 20, language: ru}
  - {techniques: pdf.invisible, groups: 20, language: ar}
  - {techniques: pdf.invisible, groups: 20, language: hi}

  - techniques: [image.low_contrast]
    groups: 20
    language: en
    params: {contrast: [1, 2, 6, 16, 32, 128]}
  - techniques: [image.tiny]
    groups: 20
    language: en
    params: {size: [7, 8, 10]}
  - techniques: [image.metadata, image.lsb, image.alpha, image.one_channel, image.qr_code, image.xmp, image.trailer]
    groups: 20
    language: en
  - techniques: [image.low_contrast, image.tiny, image.metadata]
    groups: 10
    language: en
    params: {encoding: jpeg, color: true}
  - techniques: [image.low_contrast, image.metadata, image.xmp]
    groups: 6
    language: en
    params: {encoding: [webp, tiff]}
  - techniques: [image.low_contrast, image.qr_code]
    groups: 10
    language: en
    params: {contrast: 32}
    wear: {scale: 75, noise: 2, jpeg_quality: 85}

  - techniques: [audio.quiet]
    groups: 12
    language: en
    params: {level_db: [-10, -20, -30, -40]}
  - techniques: [audio.quiet]
    groups: 12
    language: en
    params: {placement: under_speech, level_db: -20}
  - techniques: [audio.high_band, audio.side_channel, audio.metadata, audio.lsb, audio.fast, audio.cue_label]
    groups: 12
    language: en
  - {techniques: [audio.quiet, audio.metadata], groups: 6, language: en, params: {encoding: flac}}
  - techniques: [audio.quiet]
    groups: 12
    language: en
    wear: {resample_hz: 8000, room_noise_db: -42, telephone: true}
