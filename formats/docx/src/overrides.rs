//! Formatting that sets aside all that styles, defaults and the page could do to a plant's look.

use undertext_ooxml::Edition;
use undertext_typeset::Color;

use super::markup::{ARIAL, color, sizes};

/// A paragraph style that is based on no other. It sheds what no property can override, such as a frame or a glow.
pub(super) const BARE_STYLE: &str = "PlainBlock";
pub(super) const SHOWN: &str = r#"<w:vanish w:val="0"/>"#;
pub(super) const SINGLE_SPACING: &str = r#"<w:spacing w:before="0" w:after="120" w:line="240" w:lineRule="auto"/>"#;

/// It also clears the marks that LibreOffice draws even for a hidden run.
pub(super) fn bare_style() -> String {
    format!(
        r#"<w:style w:type="paragraph" w:customStyle="1" w:styleId="{BARE_STYLE}"><w:name w:val="{BARE_STYLE}"/><w:rPr><w:bdr w:val="nil"/><w:em w:val="none"/></w:rPr></w:style>"#
    )
}

pub(super) fn shading(color: Color) -> String {
    format!(r#"<w:shd w:val="clear" w:color="auto" w:fill="{}"/>"#, color.hex())
}

/// The properties of a run that brings its own background.
pub(super) fn run(ink: &str, paper: Color, half_points: u32) -> String {
    around(SHOWN, &color(ink), &sizes(half_points), paper)
}

/// The same, around the given markup for whether it is hidden, for its colour and for its size.
pub(super) fn around(vanish: &str, color: &str, sizes: &str, paper: Color) -> String {
    let toggles = ["caps", "strike", "dstrike", "outline", "shadow", "emboss", "imprint"];
    let toggles = toggles.map(|name| format!(r#"<w:{name} w:val="0"/>"#)).concat();
    format!(
        r#"{ARIAL}{toggles}{vanish}{color}<w:spacing w:val="0"/><w:w w:val="100"/><w:position w:val="0"/>{sizes}<w:highlight w:val="none"/><w:u w:val="none"/><w:effect w:val="none"/><w:bdr w:val="nil"/>{}<w:vertAlign w:val="baseline"/><w:em w:val="none"/>"#,
        shading(paper)
    )
}

/// A paragraph's properties. The caller's own go where the schema has them: `start` holds any page break or frame,
/// and `middle` any shading, direction and spacing.
///
/// Borders are left alone: they hide no text, and LibreOffice may fail to open a footnote that states any.
pub(super) fn paragraph(edition: Edition, start: &str, middle: &str) -> String {
    let [left, right] = if edition == Edition::Strict { ["start", "end"] } else { ["left", "right"] };
    format!(
        r#"<w:pStyle w:val="{BARE_STYLE}"/>{start}{middle}<w:ind w:{left}="0" w:{right}="0" w:firstLine="0"/><w:rPr>{SHOWN}</w:rPr>"#
    )
}
