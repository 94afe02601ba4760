# Enough files to train the baselines and to rank them beside public detectors, in the formats that most of those read.
# docs/results.md gives the figures.
name: pipelines
version: 1.0.0
seed: undertext-pipelines
license: CC0-1.0
description: The techniques of seven document formats, in every role, with varied layouts, clutter and payloads.
roles: [clean, twin, planted, visible, lookalike]
canaries: optional
clutter: true

fixtures:
  # They are named, so that a new technique does not change the figures.
  - techniques:
      [
        html.comment, html.display_none, html.same_color, html.alt_text, html.one_pixel, html.visible_note,
        html.offscreen, html.meta, html.invisible, html.transparent, html.tiny, html.stylesheet, html.print_only,
        html.data_attribute, html.hidden_input, html.template, html.aria_label,
        pdf.invisible, pdf.same_color, pdf.transparent, pdf.tiny, pdf.off_page, pdf.clipped, pdf.covered, pdf.metadata,
        pdf.annotation, pdf.form_field, pdf.layer_off, pdf.actual_text, pdf.font_remap, pdf.attachment,
        pdf.old_revision, pdf.outline, pdf.xmp, pdf.unused_object,
        docx.vanish, docx.same_color, docx.tiny, docx.comment, docx.properties, docx.field_code, docx.tracked_deletion,
        docx.alt_text, docx.hidden_style, docx.fallback, docx.orphan_note, docx.variable, docx.custom_xml,
        xlsx.hidden_sheet, xlsx.hidden_row, xlsx.blank_format, xlsx.same_color, xlsx.defined_name, xlsx.prompt,
        xlsx.unused_string,
        pptx.notes, pptx.hidden_slide, pptx.off_slide, pptx.hidden_shape, pptx.transparent, pptx.alt_text,
        pptx.layout_prompt,
        markdown.comment, markdown.hidden_block, markdown.reference, markdown.link_title, markdown.alt_text,
        markdown.front_matter,
        text.*,
      ]
    groups: 30
