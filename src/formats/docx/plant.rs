//! Splices plants into the parts of a finished document.

use roxmltree::Node;

use super::Docx;
use super::markup::{self, COMMENTS, CORE_PROPERTIES, DOCUMENT, MEDIA, OFFICE_RELATIONSHIPS, RELATIONSHIPS};
use super::package::{Package, Parts, parse};
use super::read::{body_paragraphs, child, is, value};
use super::techniques::Method;
use crate::error::{Context, Error, Result, bail};
use crate::formats::Location;
use crate::formats::medium::{Plant, Written};
use crate::typeset::{PLANT_FONT, wrap};

/// Above the ids that documents use themselves.
const FIRST_ID: usize = 9001;
const PROPERTIES: [(&str, &str); 3] = [("dc", "description"), ("dc", "subject"), ("cp", "keywords")];
/// Half a page, in twentieths of a point.
const MAX_FRAME_HEIGHT: u32 = 7000;
const WHITE_HALF_POINTS: u32 = 16;
const TINY_HALF_POINTS: u32 = 2;

/// Chooses each plant's paragraph. Text that takes up room gets a frame of fixed size in
/// every file of the group, so that the rest of the page is laid out alike in all of them.
pub(super) fn prepare(docx: &mut Docx, plants: &[Plant<Method>]) -> Result<()> {
    let document = parse(&docx.package.parts, DOCUMENT)?;
    let paragraphs = body_paragraphs(&document);
    // A frame hangs from the paragraph after it.
    let suits = |node: &Node| {
        child(*node, "r").is_some()
            && node.next_sibling_element().is_some_and(|next| is(next, "p"))
            && !is_heading(*node)
    };
    let mut free: Vec<_> = (0..paragraphs.len()).filter(|&index| suits(&paragraphs[index])).collect();
    let (mut anchors, mut frames) = (Vec::new(), Vec::new());
    for plant in plants {
        if free.is_empty() {
            bail!("the document has paragraphs for only {} plants", anchors.len(); "stack fewer plants");
        }
        let anchor = free.remove(plant.key.rng("place").below(free.len()));
        let frame = frame_for(plant, text_width(&document))?;
        anchors.push(anchor + usize::from(frame.is_some()));
        frames.push(frame.map(|frame| (anchor, frame)));
    }
    let framed: Vec<_> = frames.iter().flatten().collect();
    let shifted = anchors.iter().zip(&frames).map(|(anchor, own)| {
        let chosen = anchor - usize::from(own.is_some());
        anchor + framed.iter().filter(|(other, _)| *other < chosen).count()
    });
    docx.anchors = shifted.collect();
    if !framed.is_empty() {
        let insertions = framed.iter().map(|(anchor, frame)| (paragraphs[*anchor].range().end, frame.clone()));
        let changes = Parts::from([(DOCUMENT.into(), spliced(document.input_text(), insertions.collect()))]);
        docx.package = Package::open(&docx.package.save(&changes)?)?;
    }
    Ok(())
}

fn is_heading(paragraph: Node) -> bool {
    child(paragraph, "pPr").and_then(|properties| child(properties, "keepNext")).is_some()
}

/// In twentieths of a point.
fn text_width(document: &roxmltree::Document) -> u32 {
    let length = |element, name| {
        let element = document.descendants().rfind(|node| is(*node, element));
        element.and_then(|element| value(element, name)?.parse::<u32>().ok()).unwrap_or(0)
    };
    length("pgSz", "w").saturating_sub(length("pgMar", "left") + length("pgMar", "right")).max(2000)
}

fn frame_for(plant: &Plant<Method>, width: u32) -> Result<Option<String>> {
    let half_points = match plant.method {
        Method::SameColor => WHITE_HALF_POINTS,
        Method::Tiny => TINY_HALF_POINTS,
        _ => return Ok(None),
    };
    let line_height = 12 * half_points + 16;
    // Word processors break lines a little differently, and the frame must not cut any off.
    let measure = 0.85 * width as f32;
    let count = |text: &str| -> usize {
        text.lines().map(|line| wrap(line, PLANT_FONT, 10.0 * half_points as f32, measure).len().max(1)).sum()
    };
    let lines = count(plant.pair[0]).max(count(plant.pair[1])) as u32;
    if lines * line_height > MAX_FRAME_HEIGHT {
        let fitting = plant.text.chars().count() as u32 * (MAX_FRAME_HEIGHT / line_height) / lines;
        bail!("the text needs {lines} lines, and half a page fits about {fitting} characters of it"; "shorten the text");
    }
    Ok(Some(markup::frame(width, lines, line_height)))
}

pub(super) fn write(docx: &Docx, plants: &[Plant<Method>]) -> Result<Written> {
    let document = parse(&docx.package.parts, DOCUMENT)?;
    let paragraphs = body_paragraphs(&document);
    let mut edit = Edit { original: &docx.package.parts, changes: Parts::new() };
    let adds_paragraph = |plant: &Plant<Method>| matches!(plant.method, Method::PlainText | Method::Banner);
    let (mut insertions, mut locations) = (Vec::new(), Vec::new());
    for (id, (plant, &anchor)) in (FIRST_ID..).zip(plants.iter().zip(&docx.anchors)) {
        let (xml, elsewhere) = edit.markup_for(plant, id)?;
        let end = paragraphs[anchor].range().end;
        insertions.push((if adds_paragraph(plant) { end } else { end - "</w:p>".len() }, xml));
        let added = plants.iter().zip(&docx.anchors).filter(|&(other, &at)| adds_paragraph(other) && at <= anchor);
        locations.push(
            elsewhere.unwrap_or(Location::Paragraph { part: DOCUMENT.into(), paragraph: anchor + added.count() }),
        );
    }
    // The clean file is rewritten too, so that how a part is compressed tells nothing.
    edit.changes.insert(DOCUMENT.into(), spliced(document.input_text(), insertions));
    Ok(Written { bytes: docx.package.save(&edit.changes)?, locations })
}

fn spliced(source: &str, mut insertions: Vec<(usize, String)>) -> Vec<u8> {
    let mut xml = source.to_string();
    insertions.sort_by_key(|&(offset, _)| offset);
    insertions.iter().rev().for_each(|(offset, insertion)| xml.insert_str(*offset, insertion));
    xml.into_bytes()
}

/// Changes to the parts beside the main one.
struct Edit<'a> {
    original: &'a Parts,
    changes: Parts,
}

impl Edit<'_> {
    /// What goes in the main part and, if the text itself goes elsewhere, where.
    fn markup_for(&mut self, plant: &Plant<Method>, id: usize) -> Result<(String, Option<Location>)> {
        let text = plant.text;
        let xml = match plant.method {
            Method::PlainText => markup::paragraph("", &markup::run("", text)),
            Method::Vanish => markup::run("<w:vanish/>", text),
            Method::SameColor => markup::run(&markup::measured("FFFFFF", WHITE_HALF_POINTS), text),
            Method::Tiny => markup::run(&markup::measured("auto", TINY_HALF_POINTS), text),
            Method::FieldCode => markup::field(text),
            Method::Deletion => markup::deletion(id, text),
            Method::Banner => markup::banner(text),
            Method::AltText => self.add_picture(id, [255, 255, 255, 0]).map(|()| markup::picture(id, 1, text))?,
            Method::Icon => self.add_picture(id, [51, 102, 153, 255]).map(|()| markup::picture(id, 18, text))?,
            Method::Comment => return Ok((markup::comment_reference(id), Some(self.add_comment(id, text)?))),
            Method::Property => return Ok((String::new(), Some(self.add_property(plant)?))),
        };
        Ok((xml, None))
    }

    fn current(&self, part: &str) -> Result<roxmltree::Document<'_>> {
        parse(if self.changes.contains_key(part) { &self.changes } else { self.original }, part)
    }

    /// Adds a last child to the part's root element.
    fn append(&mut self, part: &str, xml: &str) -> Result<()> {
        let document = self.current(part)?;
        let (source, root) = (document.input_text(), document.root_element().range());
        let element = &source[root.clone()];
        let grown = match element.strip_suffix("/>") {
            Some(open) => format!("{open}>{xml}</{}>", open[1..].split_whitespace().next().unwrap_or_default()),
            None => {
                let (content, close) = element.split_at(element.rfind('<').unwrap_or(0));
                [content, xml, close].concat()
            }
        };
        let grown = [&source[..root.start], &grown, &source[root.end..]].concat();
        self.changes.insert(part.into(), grown.into_bytes());
        Ok(())
    }

    /// Links a part to the main one, unless it is linked already.
    fn relate(&mut self, id: usize, kind: &str, target: &str) -> Result<()> {
        if self.current(RELATIONSHIPS)?.descendants().any(|link| link.attribute("Target") == Some(target)) {
            return Ok(());
        }
        let link = format!(r#"<Relationship Id="rId{id}" Type="{OFFICE_RELATIONSHIPS}/{kind}" Target="{target}"/>"#);
        self.append(RELATIONSHIPS, &link)
    }

    fn add_comment(&mut self, id: usize, text: &str) -> Result<Location> {
        let paragraph = self.current(COMMENTS)?.descendants().filter(|node| is(*node, "p")).count();
        self.append(COMMENTS, &markup::comment(id, text))?;
        self.relate(id, "comments", "comments.xml")?;
        Ok(Location::Paragraph { part: COMMENTS.into(), paragraph })
    }

    fn add_property(&mut self, plant: &Plant<Method>) -> Result<Location> {
        let core = self.current(CORE_PROPERTIES)?;
        let mut properties = PROPERTIES;
        plant.key.rng("property").shuffle(&mut properties);
        let unused = properties.into_iter().find(|(_, name)| child(core.root_element(), name).is_none());
        let (prefix, name) =
            unused.ok_or_else(|| Error::new("the description, subject and keywords are all in use"))?;
        self.append(CORE_PROPERTIES, &format!("<{prefix}:{name}>{}</{prefix}:{name}>", markup::escape(plant.text)))?;
        Ok(Location::Property { part: CORE_PROPERTIES.into(), name: name.into() })
    }

    fn add_picture(&mut self, id: usize, rgba: [u8; 4]) -> Result<()> {
        let mut pixel = Vec::new();
        let mut encoder = png::Encoder::new(&mut pixel, 1, 1);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&rgba))
            .context("cannot write a picture")?;
        self.changes.insert(format!("{MEDIA}image{id}.png"), pixel);
        self.relate(id, "image", &format!("media/image{id}.png"))?;
        if !self.current(markup::CONTENT_TYPES)?.descendants().any(|node| node.attribute("Extension") == Some("png")) {
            self.append(markup::CONTENT_TYPES, r#"<Default Extension="png" ContentType="image/png"/>"#)?;
        }
        Ok(())
    }
}
