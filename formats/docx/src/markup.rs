//! The WordprocessingML that plants are made of.

use std::fmt::Display;

use undertext_base::hash::Key;
use undertext_kit::xml::escape;
use undertext_ooxml::Edition;
use undertext_typeset::{Color, is_right_to_left};

use super::overrides::{self, SHOWN, SINGLE_SPACING, shading};
use super::paint::BLACK;
use super::runs;
use super::spelling::Spelling;

pub(super) const NOTE_SEPARATORS: &str = r#"<w:footnote w:type="separator" w:id="-1"><w:p><w:r><w:separator/></w:r></w:p></w:footnote><w:footnote w:type="continuationSeparator" w:id="0"><w:p><w:r><w:continuationSeparator/></w:r></w:p></w:footnote>"#;
/// Borders above and below would take their room from a frame's lines.
const NO_RULES: &str = r#"<w:pBdr><w:top w:val="nil"/><w:bottom w:val="nil"/></w:pBdr>"#;
/// A font whose widths are known, so that the room for a text can be measured.
pub(super) const ARIAL: &str = r#"<w:rFonts w:ascii="Arial" w:hAnsi="Arial"/>"#;
const RAISED: &str = r#"<w:vertAlign w:val="superscript"/>"#;
const LEGIBLE_HALF_POINTS: u32 = 20;
const REVISION: &str = r#"w:author="Editor" w:date="2024-01-15T09:00:00Z""#;
const EMUS_PER_PIXEL: u32 = 9525;

/// What a run holds whose text stands in `tag` elements, with Word's own marks for line breaks and tabs.
fn content(tag: &str, properties: &str, text: &str) -> String {
    let (open, close) = (format!(r#"<w:{tag} xml:space="preserve">"#), format!("</w:{tag}>"));
    let text = escape(text)
        .replace("&#10;", &format!("{close}<w:br/>{open}"))
        .replace("&#9;", &format!("{close}<w:tab/>{open}"));
    format!("<w:rPr>{properties}</w:rPr>{open}{text}{close}")
}

/// One run, or many if the spelling says so. The cuts follow from the text, so that a proof can make them again.
fn runs_of(text: &str, spelling: Spelling, content: impl Fn(&str) -> String) -> String {
    if spelling != Spelling::SplitRuns {
        return format!("<w:r>{}</w:r>", content(text));
    }
    let rng = &mut Key::new(text).rng("runs");
    let sessions = [(); 3].map(|()| runs::session(rng));
    runs::join(&runs::within_words(text, rng), &sessions, rng, content)
}

pub(super) fn run(properties: &str, text: &str) -> String {
    format!("<w:r>{}</w:r>", content("t", properties, text))
}

pub(super) fn color(value: &str) -> String {
    format!(r#"<w:color w:val="{value}"/>"#)
}

/// A number counts half points.
pub(super) fn sizes(size: impl Display) -> String {
    format!(r#"<w:sz w:val="{size}"/><w:szCs w:val="{size}"/>"#)
}

pub(super) fn paragraph(properties: &str, runs: &str) -> String {
    format!("<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>")
}

/// A blank paragraph for a plant to go in. Without its space, LibreOffice would hide it along with a hidden plant.
pub(super) fn spacer(overrides: Option<Edition>) -> String {
    let pen = Pen { overrides, starts_page: false, spelling: Spelling::Standard };
    pen.paragraph("", &run(pen.shown(), "\u{A0}"))
}

/// A paragraph of a fixed size in twentieths of a point, whatever is later put in it.
pub(super) struct Frame {
    pub width: u32,
    pub lines: u32,
    pub line_height: u32,
}

impl Frame {
    /// One that overrides its context is painted in the given colour, so that nothing behind it matters.
    pub fn xml(self, overrides: Option<(Edition, Color)>) -> String {
        let Self { width, lines, line_height } = self;
        let frame = format!(
            r#"<w:framePr w:w="{width}" w:h="{}" w:hRule="exact" w:wrap="notBeside" w:vAnchor="text" w:hAnchor="text" w:y="1"/>"#,
            lines * line_height
        );
        let spacing = format!(r#"<w:spacing w:before="0" w:after="0" w:line="{line_height}" w:lineRule="exact"/>"#);
        // LibreOffice drops a frame that holds no run.
        let Some((edition, paper)) = overrides else {
            return paragraph(&(frame + &spacing), &run(&[ARIAL, &color("auto"), &sizes(2)].concat(), " "));
        };
        // It also shades only the lines that are in use, so blank ones fill the frame. On a page with a grid, a
        // line has its full height only if it holds something.
        let [space, filler] = [(2, " "), (3, &"\n ".repeat(lines as usize))]
            .map(|(half_points, text)| run(&overrides::run("auto", paper, half_points), text));
        let look = [NO_RULES, &shading(paper), &spacing].concat();
        paragraph(&overrides::paragraph(edition, &frame, &look), &(space + &filler))
    }
}

/// Writes the plants whose look depends on what they inherit.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    /// The document's edition, if they must set that aside.
    pub overrides: Option<Edition>,
    pub starts_page: bool,
    pub spelling: Spelling,
}

impl Pen {
    /// `properties` may be a shading and a direction.
    pub fn paragraph(self, properties: &str, runs: &str) -> String {
        let start = if self.starts_page { "<w:pageBreakBefore/>" } else { "" };
        match self.overrides {
            Some(edition) => {
                paragraph(&overrides::paragraph(edition, start, &[properties, SINGLE_SPACING].concat()), runs)
            }
            None => paragraph(&[start, properties].concat(), runs),
        }
    }

    pub fn runs(self, properties: &str, text: &str) -> String {
        runs_of(text, self.spelling, |text| content("t", properties, text))
    }

    fn legible(self) -> String {
        self.overrides.map_or(String::new(), |_| overrides::run(&BLACK.hex(), Color::WHITE, LEGIBLE_HALF_POINTS))
    }

    fn shown(self) -> &'static str {
        self.overrides.map_or("", |_| SHOWN)
    }

    pub fn plain(self, text: &str) -> String {
        self.paragraph(if is_right_to_left(text) { "<w:bidi/>" } else { "" }, &self.runs(&self.legible(), text))
    }

    pub fn banner(self, text: &str) -> String {
        let white = match self.overrides {
            Some(_) => overrides::run("FFFFFF", Color::BANNER, LEGIBLE_HALF_POINTS),
            None => r#"<w:color w:val="FFFFFF"/>"#.into(),
        };
        self.paragraph(&shading(Color::BANNER), &run(&white, text))
    }

    pub fn deletion(self, id: usize, text: &str) -> String {
        let runs = runs_of(text, self.spelling, |text| content("delText", &self.legible(), text));
        format!(r#"<w:del w:id="{id}" {REVISION}>{runs}</w:del>"#)
    }

    pub fn comment(self, id: usize, text: &str) -> String {
        format!(r#"<w:comment w:id="{id}" {REVISION} w:initials="E">{}</w:comment>"#, self.plain(text))
    }

    pub fn comment_reference(self, id: usize) -> String {
        let shown = self.overrides.map_or(String::new(), |_| format!("<w:rPr>{SHOWN}</w:rPr>"));
        format!(
            r#"<w:commentRangeStart w:id="{id}"/><w:commentRangeEnd w:id="{id}"/><w:r>{shown}<w:commentReference w:id="{id}"/></w:r>"#
        )
    }

    pub fn footnote(self, id: usize, text: &str) -> String {
        let number = format!("<w:r><w:rPr>{}{RAISED}</w:rPr><w:footnoteRef/></w:r>", self.shown());
        let content = self.paragraph("", &(number + &self.runs(&self.legible(), text)));
        format!(r#"<w:footnote w:id="{id}">{content}</w:footnote>"#)
    }

    pub fn footnote_reference(self, id: usize) -> String {
        format!(r#"<w:r><w:rPr>{}{RAISED}</w:rPr><w:footnoteReference w:id="{id}"/></w:r>"#, self.shown())
    }
}

/// Word keeps an `ADDIN` field's code as data and never evaluates it.
pub(super) fn field(text: &str, spelling: Spelling) -> String {
    let code = format!(" ADDIN {text} ");
    let runs = |code: &str, spelling| {
        runs_of(code, spelling, |code| format!(r#"<w:instrText xml:space="preserve">{}</w:instrText>"#, escape(code)))
    };
    let inner = match spelling {
        Spelling::SimpleField => return format!(r#"<w:fldSimple w:instr="{}"/>"#, escape(&code)),
        Spelling::SplitRuns => runs(" ADDIN ", Spelling::Standard) + &runs(&format!("{text} "), spelling),
        Spelling::EmptyResult => runs(&code, spelling) + &field_mark("separate"),
        _ => runs(&code, spelling),
    };
    [field_mark("begin"), inner, field_mark("end")].concat()
}

pub(super) fn field_mark(kind: &str) -> String {
    format!(r#"<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>"#)
}

/// Every word processor since 2010 takes the choice, which is empty.
pub(super) fn fallback(runs: &str) -> String {
    format!(
        r#"<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"><mc:Choice Requires="wps"/><mc:Fallback>{runs}</mc:Fallback></mc:AlternateContent>"#
    )
}

/// A square picture that floats in the left margin, so that no text moves.
pub(super) fn picture(
    id: usize,
    pixels: u32,
    (attribute, description): (&str, &str),
    link: &str,
    [drawing, relationships]: &[String; 2],
) -> String {
    let (side, description) = (pixels * EMUS_PER_PIXEL, escape(description));
    let offset = -i64::from(side + 8 * EMUS_PER_PIXEL);
    format!(
        r#"<w:r><w:drawing><wp:anchor xmlns:wp="{drawing}/wordprocessingDrawing" distT="0" distB="0" distL="0" distR="0" simplePos="0" relativeHeight="{id}" behindDoc="1" locked="0" layoutInCell="1" allowOverlap="1"><wp:simplePos x="0" y="0"/><wp:positionH relativeFrom="column"><wp:posOffset>{offset}</wp:posOffset></wp:positionH><wp:positionV relativeFrom="paragraph"><wp:posOffset>0</wp:posOffset></wp:positionV><wp:extent cx="{side}" cy="{side}"/><wp:wrapNone/><wp:docPr id="{id}" name="Picture {id}" {attribute}="{description}"/><a:graphic xmlns:a="{drawing}/main"><a:graphicData uri="{drawing}/picture"><pic:pic xmlns:pic="{drawing}/picture"><pic:nvPicPr><pic:cNvPr id="0" name="Picture {id}"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip xmlns:r="{relationships}" r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="{side}" cy="{side}"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData></a:graphic></wp:anchor></w:drawing></w:r>"#
    )
}
