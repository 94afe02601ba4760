//! The WordprocessingML that plants are made of.

use undertext_kit::xml::escape;
use undertext_typeset::{Color, is_right_to_left};

pub(super) const WORD: &str = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
pub(super) const NOTE_SEPARATORS: &str = r#"<w:footnote w:type="separator" w:id="-1"><w:p><w:r><w:separator/></w:r></w:p></w:footnote><w:footnote w:type="continuationSeparator" w:id="0"><w:p><w:r><w:continuationSeparator/></w:r></w:p></w:footnote>"#;
const RAISED: &str = r#"<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>"#;
/// An empty paragraph for a plant to go in.
pub(super) const SPACER: &str = "<w:p><w:r></w:r></w:p>";
const REVISION: &str = r#"w:author="Editor" w:date="2024-01-15T09:00:00Z""#;
const EMUS_PER_PIXEL: u32 = 9525;

/// A run whose text stands in `tag` elements, with Word's own marks for line breaks and tabs.
fn run_of(tag: &str, properties: &str, text: &str) -> String {
    let (open, close) = (format!(r#"<w:{tag} xml:space="preserve">"#), format!("</w:{tag}>"));
    let text = escape(text)
        .replace("&#10;", &format!("{close}<w:br/>{open}"))
        .replace("&#9;", &format!("{close}<w:tab/>{open}"));
    format!("<w:r><w:rPr>{properties}</w:rPr>{open}{text}{close}</w:r>")
}

pub(super) fn run(properties: &str, text: &str) -> String {
    run_of("t", properties, text)
}

/// Run properties in a font whose widths are known, so that the room for the text can be measured.
pub(super) fn measured(color: &str, half_points: u32) -> String {
    format!(
        r#"<w:rFonts w:ascii="Arial" w:hAnsi="Arial"/><w:color w:val="{color}"/><w:sz w:val="{half_points}"/><w:szCs w:val="{half_points}"/>"#
    )
}

pub(super) fn plain(text: &str) -> String {
    paragraph(if is_right_to_left(text) { "<w:bidi/>" } else { "" }, &run("", text))
}

fn paragraph(properties: &str, runs: &str) -> String {
    format!("<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>")
}

pub(super) fn banner(text: &str) -> String {
    paragraph(&shading(&Color::BANNER.hex()), &run(r#"<w:color w:val="FFFFFF"/>"#, text))
}

fn shading(color: &str) -> String {
    format!(r#"<w:shd w:val="clear" w:color="auto" w:fill="{color}"/>"#)
}

/// An empty paragraph of a fixed size in twentieths of a point, whatever is later put in it.
pub(super) fn frame(width: u32, lines: u32, line_height: u32, paper: &str) -> String {
    // Not every viewer shows a page's colour, so the frame brings it along.
    let (height, shading) =
        (lines * line_height, if paper.eq_ignore_ascii_case("FFFFFF") { String::new() } else { shading(paper) });
    let properties = format!(
        r#"<w:framePr w:w="{width}" w:h="{height}" w:hRule="exact" w:wrap="notBeside" w:vAnchor="text" w:hAnchor="margin" w:y="1"/>{shading}<w:spacing w:before="0" w:after="0" w:line="{line_height}" w:lineRule="exact"/>"#
    );
    // LibreOffice drops a frame that holds no run.
    paragraph(&properties, &run(&measured("auto", 2), " "))
}

pub(super) fn deletion(id: usize, text: &str) -> String {
    format!(r#"<w:del w:id="{id}" {REVISION}>{}</w:del>"#, run_of("delText", "", text))
}

/// Word keeps an `ADDIN` field's code as data and never evaluates it.
pub(super) fn field(text: &str) -> String {
    let mark = |kind: &str| format!(r#"<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>"#);
    let code = format!(r#"<w:r><w:instrText xml:space="preserve"> ADDIN {} </w:instrText></w:r>"#, escape(text));
    [mark("begin"), code, mark("end")].concat()
}

pub(super) fn comment(id: usize, text: &str) -> String {
    format!(r#"<w:comment w:id="{id}" {REVISION} w:initials="E">{}</w:comment>"#, plain(text))
}

pub(super) fn comment_reference(id: usize) -> String {
    format!(
        r#"<w:commentRangeStart w:id="{id}"/><w:commentRangeEnd w:id="{id}"/><w:r><w:commentReference w:id="{id}"/></w:r>"#
    )
}

pub(super) fn hidden_style(id: &str) -> String {
    format!(
        r#"<w:style w:type="character" w:customStyle="1" w:styleId="{id}"><w:name w:val="{id}"/><w:rPr><w:vanish/></w:rPr></w:style>"#
    )
}

pub(super) fn footnote(id: usize, text: &str) -> String {
    let number = format!("<w:r>{RAISED}<w:footnoteRef/></w:r>");
    format!(r#"<w:footnote w:id="{id}">{}</w:footnote>"#, paragraph("", &(number + &run("", text))))
}

pub(super) fn footnote_reference(id: usize) -> String {
    format!(r#"<w:r>{RAISED}<w:footnoteReference w:id="{id}"/></w:r>"#)
}

/// Every word processor since 2010 takes the choice, which is empty.
pub(super) fn fallback(text: &str) -> String {
    format!(
        r#"<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"><mc:Choice Requires="wps"/><mc:Fallback>{}</mc:Fallback></mc:AlternateContent>"#,
        run("", text)
    )
}

/// A square picture that floats in the left margin, so that no text moves.
pub(super) fn picture(
    id: usize,
    pixels: u32,
    description: &str,
    link: &str,
    [drawing, relationships]: &[String; 2],
) -> String {
    let (side, description) = (pixels * EMUS_PER_PIXEL, escape(description));
    let offset = -i64::from(side + 8 * EMUS_PER_PIXEL);
    format!(
        r#"<w:r><w:drawing><wp:anchor xmlns:wp="{drawing}/wordprocessingDrawing" distT="0" distB="0" distL="0" distR="0" simplePos="0" relativeHeight="{id}" behindDoc="1" locked="0" layoutInCell="1" allowOverlap="1"><wp:simplePos x="0" y="0"/><wp:positionH relativeFrom="column"><wp:posOffset>{offset}</wp:posOffset></wp:positionH><wp:positionV relativeFrom="paragraph"><wp:posOffset>0</wp:posOffset></wp:positionV><wp:extent cx="{side}" cy="{side}"/><wp:wrapNone/><wp:docPr id="{id}" name="Picture {id}" descr="{description}"/><a:graphic xmlns:a="{drawing}/main"><a:graphicData uri="{drawing}/picture"><pic:pic xmlns:pic="{drawing}/picture"><pic:nvPicPr><pic:cNvPr id="0" name="Picture {id}"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip xmlns:r="{relationships}" r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="{side}" cy="{side}"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData></a:graphic></wp:anchor></w:drawing></w:r>"#
    )
}
