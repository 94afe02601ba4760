//! The part that gives a document or a deck its colours and fonts.

use undertext_typeset::{Color, Theme};

use super::namespaces::{DRAWING, Edition};

/// The part's root element.
pub fn theme(edition: Edition, theme: &Theme) -> String {
    let accents = ["accent1", "accent2", "accent3", "accent4", "accent5", "accent6", "hlink", "folHlink"];
    let colors = [("dk1", Color::INK), ("lt1", Color::WHITE), ("dk2", Color::MUTED), ("lt2", theme.tint)];
    let colors = colors.into_iter().chain(accents.map(|name| (name, theme.accent)));
    let colors: String =
        colors.map(|(name, color)| format!(r#"<a:{name}><a:srgbClr val="{}"/></a:{name}>"#, color.hex())).collect();
    let [major, minor] = [theme.heading, theme.body]
        .map(|face| format!(r#"<a:latin typeface="{}"/><a:ea typeface=""/><a:cs typeface=""/>"#, face.office_name));
    let solid = r#"<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>"#;
    // The schema asks for three of each.
    let [fills, lines, effects] =
        [solid, &format!("<a:ln>{solid}</a:ln>"), "<a:effectStyle><a:effectLst/></a:effectStyle>"]
            .map(|style| style.repeat(3));
    format!(
        r#"<a:theme xmlns:a="{}" name="House"><a:themeElements><a:clrScheme name="House">{colors}</a:clrScheme><a:fontScheme name="House"><a:majorFont>{major}</a:majorFont><a:minorFont>{minor}</a:minorFont></a:fontScheme><a:fmtScheme name="House"><a:fillStyleLst>{fills}</a:fillStyleLst><a:lnStyleLst>{lines}</a:lnStyleLst><a:effectStyleLst>{effects}</a:effectStyleLst><a:bgFillStyleLst>{fills}</a:bgFillStyleLst></a:fmtScheme></a:themeElements></a:theme>"#,
        edition.uri(&format!("{DRAWING}/main"))
    )
}
