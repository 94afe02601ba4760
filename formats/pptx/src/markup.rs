//! The PresentationML that carriers and plants are made of.

use undertext_kit::xml::escape;
use undertext_ooxml::{DRAWING, Edition, RELATIONSHIPS};
use undertext_typeset::{Color, Theme, is_right_to_left};

pub(super) const PRESENTATION: &str = "http://schemas.openxmlformats.org/presentationml/2006/main";
pub(super) const UNITS_PER_POINT: i64 = 12_700;
pub(super) const COLOR_MAP: &str = r#"<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>"#;
pub(super) const NOTES_PLACEHOLDER: &str = r#"<p:ph type="body" idx="1"/>"#;

/// Left, top, width and height.
pub(super) type Frame = [i64; 4];

/// A part's root element.
pub(super) fn root(edition: Edition, name: &str, attributes: &str, content: &str) -> String {
    let [a, r, p] = [&format!("{DRAWING}/main"), RELATIONSHIPS, PRESENTATION].map(|uri| edition.uri(uri));
    format!(r#"<p:{name} xmlns:a="{a}" xmlns:r="{r}" xmlns:p="{p}"{attributes}>{content}</p:{name}>"#)
}

pub(super) fn tree(shapes: &str) -> String {
    format!(
        r#"<p:cSld><p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>{shapes}</p:spTree></p:cSld>"#
    )
}

pub(super) fn position([x, y, width, height]: Frame) -> String {
    format!(r#"<a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/>"#)
}

pub(super) fn fill(color: Color) -> String {
    format!(r#"<a:solidFill><a:srgbClr val="{}"/></a:solidFill>"#, color.hex())
}

/// `style` is the properties of its runs, as an element.
pub(super) fn paragraph(properties: &str, style: &str, text: &str) -> String {
    let runs: Vec<_> = text.split('\n').map(|line| format!("<a:r>{style}<a:t>{}</a:t></a:r>", escape(line))).collect();
    let properties =
        if properties.is_empty() && is_right_to_left(text) { r#"<a:pPr algn="r" rtl="1"/>"# } else { properties };
    format!("<a:p>{properties}{}</a:p>", runs.join("<a:br/>"))
}

#[derive(Default)]
pub(super) struct Shape<'a> {
    pub id: usize,
    /// More attributes of its `cNvPr`.
    pub traits: &'a str,
    /// Its `ph` element, if it is a placeholder.
    pub placeholder: &'a str,
    /// Without one, a placeholder has its layout's.
    pub frame: Option<Frame>,
    pub fill: Option<Color>,
    pub paragraphs: &'a str,
}

impl Shape<'_> {
    pub fn xml(&self) -> String {
        let Self { id, traits, placeholder, .. } = self;
        let (name, kind) = if placeholder.is_empty() { ("TextBox", r#" txBox="1""#) } else { ("Placeholder", "") };
        let geometry = self.frame.map(|frame| {
            let fill = self.fill.map_or("<a:noFill/>".into(), fill);
            format!(r#"<a:xfrm>{}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>{fill}"#, position(frame))
        });
        let (geometry, paragraphs) =
            (geometry.unwrap_or_default(), if self.paragraphs.is_empty() { "<a:p/>" } else { self.paragraphs });
        format!(
            r#"<p:sp><p:nvSpPr><p:cNvPr id="{id}" name="{name} {id}"{traits}/><p:cNvSpPr{kind}/><p:nvPr>{placeholder}</p:nvPr></p:nvSpPr><p:spPr>{geometry}</p:spPr><p:txBody><a:bodyPr wrap="square"/><a:lstStyle/>{paragraphs}</p:txBody></p:sp>"#
        )
    }
}

pub(super) fn theme(edition: Edition, theme: &Theme) -> String {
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
