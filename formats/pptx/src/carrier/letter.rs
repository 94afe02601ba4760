//! The letter: a title slide, and a slide for each section.

use undertext_base::hash::Rng;
use undertext_content::{Block, Document, Section};
use undertext_ooxml::{Edition, Manifest, Package};
use undertext_typeset::page::column_widths;
use undertext_typeset::{Color, Theme};

use super::package::{MASTER, PRESENTATION, add_part, finish};
use crate::markup::{self, COLOR_MAP, Frame, Shape, UNITS_PER_POINT, fill, paragraph, position, tree};

/// In points.
const SIZE: [i64; 2] = [960, 540];
const MARGIN: i64 = 54;
const MEASURE: i64 = SIZE[0] - 2 * MARGIN;
const BODY_TOP: i64 = 112;
const TITLE: &str = r#"<p:ph type="title"/>"#;
const BODY: &str = r#"<p:ph type="body" idx="1"/>"#;
const LAYOUT: &str = "ppt/slideLayouts/slideLayout1.xml";

fn frame(points: Frame) -> Option<Frame> {
    Some(points.map(|length| length * UNITS_PER_POINT))
}

pub(super) fn write(document: &Document, rng: &mut Rng) -> Package {
    let (theme, mut manifest) = (Theme::draw(rng), Manifest::default());
    let opening = [&document.subtitle, &document.organisation, &document.footer].map(|text| Block::Text(text.clone()));
    let opening = Section { heading: Some(document.title.clone()), blocks: opening.into() };
    let mut add = |from, kind, part: &str, (name, content): (&str, String)| {
        add_part(&mut manifest, from, kind, part, &markup::root(Edition::Transitional, name, "", &content))
    };
    let master_link = add(PRESENTATION, "slideMaster", MASTER, ("sldMaster", master(document, &theme)));
    add(MASTER, "slideLayout", LAYOUT, ("sldLayout", tree(&placeholders(None, None))));
    let (mut links, mut slides) = (Vec::new(), Vec::new());
    for (number, section) in (1..).zip([&opening].into_iter().chain(&document.sections)) {
        slides.push(format!("ppt/slides/slide{number}.xml"));
        links.push(add(PRESENTATION, "slide", &slides[number - 1], ("sld", slide(section, &document.title, &theme))));
    }
    manifest.link(LAYOUT, "slideMaster", MASTER);
    slides.iter().for_each(|slide| _ = manifest.link(slide, "slideLayout", LAYOUT));
    finish(manifest, &master_link, &links, SIZE, &undertext_ooxml::theme(Edition::Transitional, &theme))
}

fn placeholders(title: Option<Frame>, body: Option<Frame>) -> String {
    let shape = |id, placeholder, frame| Shape { id, placeholder, frame, ..Shape::default() }.xml();
    shape(2, TITLE, title) + &shape(3, BODY, body)
}

fn master(document: &Document, theme: &Theme) -> String {
    let (band, color) =
        if theme.banded { ([0, 0, SIZE[0], 96], theme.tint) } else { ([MARGIN, 94, MEASURE, 2], theme.accent) };
    let name = paragraph("", &format!(r#"<a:rPr sz="1100">{}</a:rPr>"#, fill(Color::MUTED)), &document.organisation);
    let shapes = [
        Shape { id: 4, frame: frame(band), fill: Some(color), ..Shape::default() }.xml(),
        Shape { id: 5, frame: frame([MARGIN, 506, MEASURE, 24]), paragraphs: &name, ..Shape::default() }.xml(),
        placeholders(frame([MARGIN, 36, MEASURE, 54]), frame([MARGIN, BODY_TOP, MEASURE, 380])),
    ];
    let style = |runs: &str, color, font: &str| {
        let spacing = r#"<a:spcBef><a:spcPts val="600"/></a:spcBef><a:buNone/>"#;
        format!(
            r#"<a:lvl1pPr algn="l">{spacing}<a:defRPr {runs}>{}<a:latin typeface="+{font}-lt"/></a:defRPr></a:lvl1pPr>"#,
            fill(color)
        )
    };
    format!(
        r#"{}{COLOR_MAP}<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst><p:txStyles><p:titleStyle>{}</p:titleStyle><p:bodyStyle>{}</p:bodyStyle></p:txStyles>"#,
        tree(&shapes.concat()),
        style(r#"sz="2800" b="1""#, theme.accent, "mj"),
        style(r#"sz="1800""#, Color::INK, "mn")
    )
}

/// Each block is a shape of its own, below the one before.
fn slide(section: &Section, deck_title: &str, theme: &Theme) -> String {
    let title = paragraph("", "", section.heading.as_deref().unwrap_or(deck_title));
    let mut shapes = Shape { id: 2, placeholder: TITLE, paragraphs: &title, ..Shape::default() }.xml();
    let lines = |text: &String| (theme.body.regular.width(text, 18.0) / (0.9 * MEASURE as f32)).ceil() as i64;
    let (mut top, mut placeholder) = (BODY_TOP, BODY);
    for (id, block) in (3..).zip(&section.blocks) {
        let (marker, items) = match block {
            Block::Text(text) => ("", std::slice::from_ref(text)),
            Block::List(items) => (r#"<a:buChar char="•"/>"#, &items[..]),
            Block::Steps(items) => (r#"<a:buAutoNum type="arabicPeriod"/>"#, &items[..]),
            Block::Table(rows) => {
                shapes += &table(id, rows, top, theme);
                top += 28 * rows.len() as i64 + 10;
                continue;
            }
        };
        let properties = if marker.is_empty() {
            String::new()
        } else {
            format!(r#"<a:pPr marL="342900" indent="-342900">{marker}</a:pPr>"#)
        };
        let paragraphs: String =
            items.iter().map(|item| paragraph(&properties, r#"<a:rPr sz="1800"/>"#, item)).collect();
        let height = items.iter().map(|item| 22 * lines(item) + 6).sum::<i64>() + 8;
        let (placeholder, frame) = (std::mem::take(&mut placeholder), frame([MARGIN, top, MEASURE, height]));
        shapes += &Shape { id, placeholder, frame, paragraphs: &paragraphs, ..Shape::default() }.xml();
        top += height;
    }
    tree(&shapes)
}

fn table(id: usize, rows: &[Vec<String>], top: i64, theme: &Theme) -> String {
    let widths = column_widths(rows, (MEASURE * UNITS_PER_POINT) as f32, |cell| theme.body.bold.width(cell, 1.0) + 2.0);
    let grid: String = widths.iter().map(|&width| format!(r#"<a:gridCol w="{}"/>"#, width as i64)).collect();
    let row = |(index, cells): (usize, &Vec<String>)| {
        let (bold, shade) = if index == 0 { (1, fill(theme.tint)) } else { (0, String::new()) };
        let cells = cells.iter().map(|text| paragraph("", &format!(r#"<a:rPr sz="1500" b="{bold}"/>"#), text));
        let cells =
            cells.map(|text| format!("<a:tc><a:txBody><a:bodyPr/>{text}</a:txBody><a:tcPr>{shade}</a:tcPr></a:tc>"));
        format!(r#"<a:tr h="{}">{}</a:tr>"#, 28 * UNITS_PER_POINT, cells.collect::<String>())
    };
    format!(
        r#"<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="{id}" name="Table {id}"/><p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr><p:xfrm>{}</p:xfrm><a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table"><a:tbl><a:tblPr firstRow="1"/><a:tblGrid>{grid}</a:tblGrid>{}</a:tbl></a:graphicData></a:graphic></p:graphicFrame>"#,
        position([MARGIN, top, MEASURE, 28 * rows.len() as i64].map(|length| length * UNITS_PER_POINT)),
        rows.iter().enumerate().map(row).collect::<String>()
    )
}
