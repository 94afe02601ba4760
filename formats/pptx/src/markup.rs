//! The PresentationML that carriers and plants are made of.

use undertext_kit::xml::escape;
use undertext_ooxml::{DRAWING, Edition, PRESENTATION, RELATIONSHIPS, split_runs};
use undertext_typeset::{Color, is_right_to_left};

use super::techniques::Spelling;

pub(super) const UNITS_PER_POINT: i64 = 12_700;
pub(super) const COLOR_MAP: &str = r#"<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>"#;
pub(super) const NOTES_PLACEHOLDER: &str = r#"<p:ph type="body" idx="1"/>"#;
const BREAK: &str = "<a:br/>";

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
    spelt_paragraph(properties, style, text, Spelling::Standard)
}

pub(super) fn spelt_paragraph(properties: &str, style: &str, text: &str, spelling: Spelling) -> String {
    let runs_of = |line| -> String {
        let pieces = if spelling == Spelling::SplitRuns { split_runs(line) } else { vec![line] };
        pieces.into_iter().map(|piece| run(style, piece)).collect()
    };
    let runs: Vec<_> = text.split('\n').map(runs_of).collect();
    let properties =
        if properties.is_empty() && is_right_to_left(text) { r#"<a:pPr algn="r" rtl="1"/>"# } else { properties };
    format!("<a:p>{properties}{}</a:p>", runs.join(BREAK))
}

fn run(style: &str, text: &str) -> String {
    format!("<a:r>{style}<a:t>{}</a:t></a:r>", escape(text))
}

/// It is too small to make its line taller, and its space keeps the word before it from moving to the next.
pub(super) fn span(text: &str) -> String {
    let style = overriding(1, &clear_fill(Spelling::Standard), "");
    run(&style, &format!(" {}", text.replace('\n', " ")))
}

fn clear_fill(spelling: Spelling) -> String {
    let (kind, color) =
        if spelling == Spelling::ThemeColor { ("schemeClr", "tx1".into()) } else { ("srgbClr", Color::INK.hex()) };
    format!(r#"<a:solidFill><a:{kind} val="{color}"><a:alpha val="0"/></a:{kind}></a:solidFill>"#)
}

/// A run's properties that switch off all that it could inherit. `more` are its last children.
fn overriding(points: i64, fill: &str, more: &str) -> String {
    format!(
        r#"<a:rPr sz="{points}00" u="none" strike="noStrike" cap="none" spc="0" baseline="0"><a:ln><a:noFill/></a:ln>{fill}<a:effectLst/>{more}</a:rPr>"#
    )
}

pub(super) struct TextStyle {
    pub spelling: Spelling,
    pub points: i64,
    pub is_clear: bool,
    /// Whether it sets aside what the deck's default text styles could do to the text.
    pub overrides: bool,
    pub styles_breaks: bool,
}

/// A plant's paragraph in Arial.
pub(super) fn planted(
    text: &str,
    TextStyle { spelling, points, is_clear, overrides, styles_breaks }: TextStyle,
) -> String {
    let styled = |properties: &str, style: &str| {
        let markup = spelt_paragraph(properties, style, text, spelling);
        if styles_breaks { markup.replace(BREAK, &format!("<a:br>{style}</a:br>")) } else { markup }
    };
    let ink = || format!(r#"<a:solidFill><a:srgbClr val="{}"></a:srgbClr></a:solidFill>"#, Color::INK.hex());
    let fill = if is_clear { clear_fill(spelling) } else { ink() };
    let font = r#"<a:latin typeface="Arial"/>"#;
    if !overrides {
        return styled("", &format!(r#"<a:rPr sz="{points}00">{fill}{font}</a:rPr>"#));
    }
    // A highlight cannot be switched off, only given another colour.
    let highlight = if is_clear { "" } else { r#"<a:highlight><a:srgbClr val="FFFFFF"/></a:highlight>"# };
    let style = overriding(points, &fill, &[highlight, font].concat());
    let direction = if is_right_to_left(text) { r#"algn="r" rtl="1""# } else { r#"algn="l" rtl="0""# };
    let properties = format!(
        r#"<a:pPr marL="0" marR="0" indent="0" {direction}><a:lnSpc><a:spcPts val="{}"/></a:lnSpc><a:spcBef><a:spcPts val="0"/></a:spcBef><a:buNone/></a:pPr>"#,
        points * 120
    );
    styled(&properties, &style)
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
    /// Whether its text shrinks to fit.
    pub shrinks: bool,
    /// More attributes of its `bodyPr`.
    pub anchor: &'a str,
}

impl Shape<'_> {
    pub fn xml(&self) -> String {
        let Self { id, traits, placeholder, anchor, .. } = self;
        let (name, kind) = if placeholder.is_empty() { ("TextBox", r#" txBox="1""#) } else { ("Placeholder", "") };
        let geometry = self.frame.map(|frame| {
            let fill = self.fill.map_or("<a:noFill/>".into(), fill);
            format!(r#"<a:xfrm>{}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>{fill}"#, position(frame))
        });
        let (geometry, paragraphs) =
            (geometry.unwrap_or_default(), if self.paragraphs.is_empty() { "<a:p/>" } else { self.paragraphs });
        let body = if self.shrinks {
            format!(r#"<a:bodyPr wrap="square"{anchor}><a:normAutofit/></a:bodyPr>"#)
        } else {
            format!(r#"<a:bodyPr wrap="square"{anchor}/>"#)
        };
        format!(
            r#"<p:sp><p:nvSpPr><p:cNvPr id="{id}" name="{name} {id}"{traits}/><p:cNvSpPr{kind}/><p:nvPr>{placeholder}</p:nvPr></p:nvSpPr><p:spPr>{geometry}</p:spPr><p:txBody>{body}<a:lstStyle/>{paragraphs}</p:txBody></p:sp>"#
        )
    }
}
