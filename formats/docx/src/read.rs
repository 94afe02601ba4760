//! Reads a document's texts and how its markup shows each.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};
use undertext_base::error::Result;
use undertext_kit::passage::{Passage, prove_added_text};
use undertext_kit::xml::{all, below, child, is, text_of, value};
use undertext_kit::{Claim, Location};
use undertext_ooxml::{Package, Parts, folder_of, parse, prove_rest_kept, unescape_codes};

use super::layout::Layout;
use super::techniques::Method;

const MAX_TINY_HALF_POINTS: u32 = 4;

pub(crate) struct Reading {
    parts: Parts,
    layout: Layout,
    pub(super) passages: Vec<Passage<Method>>,
}

/// The children of the body: its paragraphs, tables and section properties.
fn body_blocks<'a, 'x>(document: &'a Document<'x>) -> impl Iterator<Item = Node<'a, 'x>> {
    child(document.root_element(), "body").into_iter().flat_map(|body| body.children())
}

/// The paragraphs that a location counts: those outside tables.
pub(super) fn body_paragraphs<'a, 'x>(document: &'a Document<'x>) -> Vec<Node<'a, 'x>> {
    body_blocks(document).filter(|node| is(*node, "p")).collect()
}

/// What decides how a run looks, beside its own markup.
struct Setting<'a> {
    paper: &'a str,
    hidden_styles: Vec<String>,
}

impl Reading {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let parts = Package::open(bytes)?.parts;
        let layout = Layout::of(&parts)?;
        let side = |part: &str| parts.contains_key(part).then(|| parse(&parts, part)).transpose();
        let styles = side(&layout.styles)?;
        let hidden = styles
            .iter()
            .flat_map(|styles| all(styles.root(), "style"))
            .filter(|style| is_on(below(*style, &["rPr", "vanish"])));
        let setting = Setting {
            paper: &layout.paper,
            hidden_styles: hidden.filter_map(|style| value(style, "styleId")).map(String::from).collect(),
        };
        let (main, mut passages, mut paragraph) = (parse(&parts, &layout.document)?, Vec::new(), 0);
        let at = |part: &str, paragraph| Location::Paragraph { part: part.into(), paragraph };
        for block in body_blocks(&main) {
            // Text in a table has no paragraph number, so no claim can point at it.
            let location = at(&layout.document, if is(block, "p") { paragraph } else { usize::MAX });
            passages.extend(texts(block, &setting).map(|(construct, text)| Passage {
                construct,
                text,
                location: location.clone(),
            }));
            paragraph += usize::from(is(block, "p"));
        }
        let cited: BTreeSet<_> =
            all(main.root(), "footnoteReference").filter_map(|reference| value(reference, "id")).collect();
        for part in [&layout.comments, &layout.footnotes] {
            for (index, paragraph) in side(part)?.iter().flat_map(|notes| all(notes.root(), "p")).enumerate() {
                let construct = match paragraph.ancestors().find(|node| is(*node, "footnote")) {
                    Some(note) if value(note, "id").is_some_and(|id| cited.contains(id)) => Method::PlainText,
                    Some(_) => Method::OrphanNote,
                    None => Method::Comment,
                };
                let text: String = texts(paragraph, &setting).map(|(_, text)| text).collect();
                passages.extend(Passage::of(construct, text, at(part, index)));
            }
        }
        let mut named = |construct, part: &str, name: &str, text: String| {
            passages.extend(Passage::of(construct, text, Location::Property { part: part.into(), name: name.into() }));
        };
        for property in side(&layout.core_properties)?.iter().flat_map(|core| core.root_element().children()) {
            named(Method::Property, &layout.core_properties, property.tag_name().name(), text_of(property));
        }
        for variable in side(&layout.settings)?.iter().flat_map(|settings| all(settings.root(), "docVar")) {
            let [name, text] = ["name", "val"].map(|attribute| value(variable, attribute).unwrap_or_default());
            named(Method::Variable, &layout.settings, name, unescape_codes(text));
        }
        // Other programs' items may be in any encoding, and are then compared as bytes alone.
        for (part, item) in layout.custom_items.iter().filter_map(|part| Some((part, parse(&parts, part).ok()?))) {
            named(Method::CustomXml, part, item.root_element().tag_name().name(), text_of(item.root()));
        }
        drop((main, styles));
        Ok(Self { parts, layout, passages })
    }
}

fn is_on(switch: Option<Node>) -> bool {
    switch.is_some_and(|switch| !matches!(value(switch, "val"), Some("0" | "false" | "off")))
}

fn texts(block: Node, setting: &Setting) -> impl Iterator<Item = (Method, String)> {
    all(block, "r").map(|run| read_run(run, setting)).filter(|(_, text)| !text.trim().is_empty())
}

fn read_run(run: Node, setting: &Setting) -> (Method, String) {
    if let Some(picture) = run.descendants().find(|node| is(*node, "docPr")) {
        return (Method::AltText, value(picture, "descr").unwrap_or_default().into());
    }
    if let Some(code) = child(run, "instrText").and_then(|code| code.text()) {
        return (Method::FieldCode, code.trim_start().strip_prefix("ADDIN ").unwrap_or(code).into());
    }
    let text = run.children().filter_map(|node| match node.tag_name().name() {
        "t" | "delText" => node.text(),
        "br" => Some("\n"),
        "tab" => Some("\t"),
        _ => None,
    });
    (appearance(run, setting), text.collect())
}

fn appearance(run: Node, Setting { paper, hidden_styles }: &Setting) -> Method {
    let property = |name| child(run, "rPr").and_then(|properties| child(properties, name));
    let setting = |name| property(name).and_then(|property| value(property, "val"));
    let shading = run.ancestors().find_map(|node| {
        let properties = ["rPr", "pPr", "tcPr"].into_iter().find_map(|name| child(node, name))?;
        value(child(properties, "shd")?, "fill")
    });
    if run.parent().is_some_and(|parent| is(parent, "del")) {
        Method::Deletion
    } else if run.parent().is_some_and(|parent| is(parent, "Fallback")) {
        Method::Fallback
    } else if is_on(property("vanish")) {
        Method::Vanish
    } else if property("vanish").is_none() && hidden_styles.iter().any(|style| setting("rStyle") == Some(style)) {
        Method::HiddenStyle
    } else if setting("color")
        .is_some_and(|color| color.eq_ignore_ascii_case(shading.filter(|&fill| fill != "auto").unwrap_or(paper)))
    {
        Method::SameColor
    } else if setting("sz").and_then(|size| size.parse::<u32>().ok()).is_some_and(|size| size <= MAX_TINY_HALF_POINTS) {
        Method::Tiny
    } else {
        Method::PlainText
    }
}

pub(super) fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
    prove_added_text(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method.reads_as())))?;
    let mut touched: BTreeSet<_> = claims.iter().filter_map(|claim| claim.location.part()).collect();
    touched.insert(clean.layout.document.clone());
    if claims.iter().any(|claim| claim.method.reads_as() == Method::AltText) {
        let media = format!("{}media/", folder_of(&clean.layout.document));
        touched.extend(
            file.parts.keys().filter(|name| name.starts_with(&media) && !clean.parts.contains_key(*name)).cloned(),
        );
    }
    prove_rest_kept(&clean.parts, &file.parts, &touched, claims.len())
}
