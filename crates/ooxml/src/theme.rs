//! The part that gives a document or a deck its colours and fonts.

use undertext_kit::inspect::sight::over;
use undertext_typeset::{Color, Theme};

use super::namespaces::{DRAWING, Edition};

/// The part's root element.
pub fn theme(edition: Edition, theme: &Theme) -> String {
    theme_with(edition, theme, [theme.accent; 6])
}

/// Colours for a chart's series, which can be told apart. The first is the theme's own.
pub fn accents(theme: &Theme) -> [Color; 6] {
    let lighter = |share| over(Color::WHITE, share, theme.accent);
    [theme.accent, Color::of(0xE0_9F3E), lighter(0.45), Color::of(0x8D_99AE), Color::of(0xC8_553D), lighter(0.7)]
}

/// The same, with these accent colours.
pub fn theme_with(edition: Edition, theme: &Theme, accents: [Color; 6]) -> String {
    let names = ["accent1", "accent2", "accent3", "accent4", "accent5", "accent6", "hlink", "folHlink"];
    let colors = [("dk1", Color::INK), ("lt1", Color::WHITE), ("dk2", Color::MUTED), ("lt2", theme.tint)];
    let colors = colors.into_iter().chain(names.into_iter().zip(accents.into_iter().chain([theme.accent; 2])));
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
