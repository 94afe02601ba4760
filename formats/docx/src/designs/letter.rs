//! The letter: its text, styles, lists, letterhead and footer.

use std::collections::BTreeSet;

use undertext_base::hash::Rng;
use undertext_content::{Block, Document};
use undertext_kit::xml::escape;
use undertext_ooxml::{Edition, Manifest, Package, RELATIONSHIPS, WORD};
use undertext_typeset::page::column_widths;
use undertext_typeset::{Color, Theme, Typeface};

use crate::compose::MAIN;
use crate::markup::{paragraph, sizes};
use crate::overrides::shading;
use crate::side_parts::{CORE_LINK, core_properties};

/// A4, in twentieths of a point.
const PAGE: [u32; 2] = [11_906, 16_838];
const THEME: &str = "word/theme/theme1.xml";
const SETTINGS: &str = r#"<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>"#;

pub(super) fn write(document: &Document, rng: &mut Rng) -> Package {
    let (theme, mut manifest) = (Theme::draw(rng), Manifest::default());
    let margin = 40 * rng.between(27..=35) as u32;
    let mut add = |from: &str, kind: &str, part: &str, (name, content): (&str, &str)| {
        let content_type = if kind == "officeDocument" { "document.main" } else { kind };
        let root = format!(r#"<w:{name} xmlns:w="{WORD}" xmlns:r="{RELATIONSHIPS}">{content}</w:{name}>"#);
        manifest.add(part, &root, &format!("officedocument.wordprocessingml.{content_type}"));
        manifest.link(from, kind, part)
    };
    let (body, lists) = body(document, &theme, PAGE[0] - 2 * margin);
    add(MAIN, "styles", "word/styles.xml", ("styles", &styles(&theme, rng.between(20..=22) as u32)));
    add(MAIN, "numbering", "word/numbering.xml", ("numbering", &numbering(&lists)));
    add(MAIN, "settings", "word/settings.xml", ("settings", SETTINGS));
    add(MAIN, "fontTable", "word/fontTable.xml", ("fonts", &font_table(&theme)));
    let header = add(MAIN, "header", "word/header1.xml", ("hdr", &letterhead(&document.organisation, &theme, rng)));
    let footer = add(MAIN, "footer", "word/footer1.xml", ("ftr", &styled("Footer", &document.footer)));
    let [width, height] = PAGE;
    let body = format!(
        r#"<w:body>{body}<w:sectPr><w:headerReference w:type="default" r:id="{header}"/><w:footerReference w:type="default" r:id="{footer}"/><w:pgSz w:w="{width}" w:h="{height}"/><w:pgMar w:top="1500" w:right="{margin}" w:bottom="1200" w:left="{margin}" w:header="700" w:footer="600" w:gutter="0"/></w:sectPr></w:body>"#
    );
    add("", "officeDocument", MAIN, ("document", &body));
    manifest.add(THEME, &undertext_ooxml::theme(Edition::Transitional, &theme), "officedocument.theme");
    manifest.link(MAIN, "theme", THEME);
    manifest.add("docProps/core.xml", &core_properties(), "package.core-properties");
    manifest.link("", CORE_LINK, "docProps/core.xml");
    manifest.pack()
}

/// It comes with the format and the marker of each list in it.
fn body(document: &Document, theme: &Theme, measure: u32) -> (String, Vec<[&'static str; 2]>) {
    let (mut xml, mut lists) = (styled("Title", &document.title) + &styled("Subtitle", &document.subtitle), Vec::new());
    let mut list = |items: &[String], kind| -> String {
        lists.push(kind);
        let properties = format!(
            r#"<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{}"/></w:numPr><w:spacing w:after="50"/>"#,
            lists.len()
        );
        items.iter().map(|item| paragraph(&properties, &run("", item))).collect()
    };
    for section in &document.sections {
        xml.extend(section.heading.iter().map(|heading| styled("Heading1", heading)));
        xml.extend(section.blocks.iter().map(|block| match block {
            Block::Text(text) => paragraph("", &run("", text)),
            Block::List(items) => list(items, ["bullet", "•"]),
            Block::Steps(items) => list(items, ["decimal", "%1."]),
            Block::Table(rows) => {
                let gap = paragraph(&format!(r#"<w:spacing w:after="0"/><w:rPr>{}</w:rPr>"#, sizes(8)), "");
                table(rows, theme, measure) + &gap
            }
        }));
    }
    (xml, lists)
}

fn run(properties: &str, text: &str) -> String {
    format!(r#"<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{}</w:t></w:r>"#, escape(text))
}

fn styled(style: &str, text: &str) -> String {
    paragraph(&format!(r#"<w:pStyle w:val="{style}"/>"#), &run("", text))
}

fn color(color: Color) -> String {
    format!(r#"<w:color w:val="{}"/>"#, color.hex())
}

fn styles(theme: &Theme, half_points: u32) -> String {
    let fonts = |face: &Typeface| format!(r#"<w:rFonts w:ascii="{0}" w:hAnsi="{0}"/>"#, face.office_name);
    let (bold, accent, muted) = (fonts(theme.heading) + "<w:b/><w:bCs/>", color(theme.accent), color(Color::MUTED));
    let heading = r#"<w:keepNext/><w:spacing w:before="200" w:after="60"/><w:outlineLvl w:val="0"/>"#;
    let styles = [
        ("Title", "Title", "", format!("{bold}{}", sizes(36))),
        ("Header", "header", "", format!("{bold}{accent}{}", sizes(26))),
        ("Heading1", "heading 1", heading, format!("{bold}{accent}{}", sizes(half_points + 4))),
        ("Subtitle", "Subtitle", "", muted.clone()),
        ("Footer", "footer", "", muted + &sizes(16)),
    ];
    let styles = styles.map(|(id, name, paragraph, run)| {
        format!(
            r#"<w:style w:type="paragraph" w:styleId="{id}"><w:name w:val="{name}"/><w:basedOn w:val="Normal"/><w:qFormat/><w:pPr>{paragraph}</w:pPr><w:rPr>{run}</w:rPr></w:style>"#
        )
    });
    format!(
        r#"<w:docDefaults><w:rPrDefault><w:rPr>{}{}</w:rPr></w:rPrDefault><w:pPrDefault><w:pPr><w:spacing w:after="100"/></w:pPr></w:pPrDefault></w:docDefaults><w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>{}"#,
        fonts(theme.body),
        sizes(half_points),
        styles.concat()
    )
}

fn font_table(theme: &Theme) -> String {
    let names = BTreeSet::from([theme.body, theme.heading].map(|face| face.office_name));
    names.into_iter().map(|name| format!(r#"<w:font w:name="{name}"/>"#)).collect()
}

fn numbering(lists: &[[&str; 2]]) -> String {
    let definitions = (1..).zip(lists).map(|(id, [format, marker])| {
        format!(
            r#"<w:abstractNum w:abstractNumId="{id}"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="{format}"/><w:lvlText w:val="{marker}"/><w:lvlJc w:val="left"/><w:pPr><w:ind w:left="500" w:hanging="320"/></w:pPr></w:lvl></w:abstractNum>"#
        )
    });
    let uses = (1..=lists.len()).map(|id| format!(r#"<w:num w:numId="{id}"><w:abstractNumId w:val="{id}"/></w:num>"#));
    definitions.chain(uses).collect()
}

fn letterhead(organisation: &str, theme: &Theme, rng: &mut Rng) -> String {
    let logo = *rng.pick(&["■ ", "● ", "▲ ", "♦ "]);
    paragraph(r#"<w:pStyle w:val="Header"/>"#, &(run(&sizes(36), logo) + &run(&color(theme.accent), organisation)))
}

fn table(rows: &[Vec<String>], theme: &Theme, measure: u32) -> String {
    let widths = column_widths(rows, measure as f32, |cell| theme.body.bold.width(cell, 1.0) + 2.0);
    let grid: String = widths.iter().map(|&width| format!(r#"<w:gridCol w:w="{}"/>"#, width as u32)).collect();
    let row = |(index, cells): (usize, &Vec<String>)| {
        let (bold, shade) = if index == 0 { ("<w:b/><w:bCs/>", shading(theme.tint)) } else { ("", String::new()) };
        let cells = cells.iter().zip(&widths).map(|(text, &width)| {
            let text = paragraph(r#"<w:spacing w:before="30" w:after="30"/>"#, &run(bold, text));
            format!(r#"<w:tc><w:tcPr><w:tcW w:w="{}" w:type="dxa"/>{shade}</w:tcPr>{text}</w:tc>"#, width as u32)
        });
        format!("<w:tr>{}</w:tr>", cells.collect::<String>())
    };
    let rule = format!(r#"w:val="single" w:sz="6" w:space="0" w:color="{}""#, theme.tint.hex());
    format!(
        r#"<w:tbl><w:tblPr><w:tblW w:w="{measure}" w:type="dxa"/><w:tblBorders><w:bottom {rule}/><w:insideH {rule}/></w:tblBorders><w:tblLayout w:type="fixed"/><w:tblCellMar><w:left w:w="108" w:type="dxa"/><w:right w:w="108" w:type="dxa"/></w:tblCellMar></w:tblPr><w:tblGrid>{grid}</w:tblGrid>{}</w:tbl>"#,
        rows.iter().enumerate().map(row).collect::<String>()
    )
}
