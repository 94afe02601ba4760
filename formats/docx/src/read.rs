//! Reads a document's texts and how its markup shows each.

use std::collections::BTreeMap;

use roxmltree::{Document, Node};
use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::passage::Passage;
use undertext_kit::xml::{all, child, is, text_of, value};
use undertext_ooxml::{Package, Parts, parse, parse_any, unescape_codes};

use super::layout::{Layout, body};
use super::look::Construct::{Doubtful, Placed};
use super::look::{Construct, Context, PLAIN};
use super::page::Page;
use super::styles::Styles;
use super::techniques::Method;

const MARKUP_OFF: &str = "markup that the document's settings hide";

pub(crate) struct Reading {
    pub(super) package: Package,
    pub(super) layout: Layout,
    pub(super) page: Page,
    pub(super) passages: Vec<Passage<Construct>>,
}

impl Reading {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let package = Package::open(bytes)?;
        let (layout, main) = Layout::of(&package.parts)?;
        let page = Page::of(&package.parts, &layout, &main)?;
        let styles = parse_any(&package.parts, &layout.styles)?;
        let context = Context { styles: Styles::of(styles.as_ref()), page: &page };
        let mut passages = read_body(&main, &layout.document, &context);
        for part in [&layout.comments, &layout.footnotes] {
            if let Some(notes) = parse_any(&package.parts, part)? {
                passages.extend(read_notes(&notes, part, &main, &context));
            }
        }
        passages.extend(read_metadata(&package.parts, &layout, &page)?);
        Ok(Self { package, layout, page, passages })
    }
}

fn read_body(main: &Document, part: &str, context: &Context) -> Vec<Passage<Construct>> {
    let (mut passages, mut number) = (Vec::new(), 0);
    for block in body(main).children() {
        // Text in a table has no paragraph number, so no claim can point at it.
        let paragraph = if is(block, "p") { number } else { usize::MAX };
        passages.extend(block.descendants().filter_map(|node| {
            let (construct, text) = match node.tag_name().name() {
                "r" => read_run(node, Some(node), context)?,
                "fldSimple" => {
                    (Placed(Method::FieldCode), value(node, "instr")?.trim_start().strip_prefix("ADDIN ")?.into())
                }
                _ => return None,
            };
            Passage::of(construct, text, Location::Paragraph { part: part.into(), paragraph })
        }));
        number += usize::from(is(block, "p"));
    }
    passages
}

/// Each paragraph of the comments or the footnotes is one passage.
fn read_notes(notes: &Document, part: &str, main: &Document, context: &Context) -> Vec<Passage<Construct>> {
    let cited = all(main.root(), "footnoteReference").filter_map(|mark| Some((value(mark, "id")?, mark.parent()?)));
    let cited: BTreeMap<_, _> = cited.collect();
    let passages = all(notes.root(), "p").enumerate().filter_map(|(paragraph, node)| {
        let note = node.ancestors().find(|node| is(*node, "footnote"));
        let reference = note.and_then(|note| cited.get(value(note, "id")?)).copied();
        let runs: Vec<_> = all(node, "r").filter_map(|run| read_run(run, reference, context)).collect();
        let construct = match (note, reference) {
            (Some(_), None) => Placed(Method::OrphanNote),
            _ if runs.iter().any(|(construct, _)| *construct != PLAIN) => Doubtful("a note that may not be legible"),
            (Some(_), Some(_)) => PLAIN,
            (None, _) if context.page.hides_markup => Doubtful(MARKUP_OFF),
            (None, _) => Placed(Method::Comment),
        };
        let text: String = runs.into_iter().map(|(_, text)| text).collect();
        Passage::of(construct, text, Location::Paragraph { part: part.into(), paragraph })
    });
    passages.collect()
}

fn read_metadata(parts: &Parts, layout: &Layout, page: &Page) -> Result<Vec<Passage<Construct>>> {
    let mut passages = Vec::new();
    let mut named = |method, part: &str, name: &str, text: String| {
        let is_shown = method != Method::CustomXml && page.shows(name);
        let construct = if is_shown { Doubtful("metadata that a field shows") } else { Placed(method) };
        passages.extend(Passage::of(construct, text, Location::Property { part: part.into(), name: name.into() }));
    };
    for property in parse_any(parts, &layout.core_properties)?.iter().flat_map(|core| core.root_element().children()) {
        named(Method::Property, &layout.core_properties, property.tag_name().name(), text_of(property));
    }
    for variable in parse_any(parts, &layout.settings)?.iter().flat_map(|settings| all(settings.root(), "docVar")) {
        let [name, text] = ["name", "val"].map(|attribute| value(variable, attribute).unwrap_or_default());
        named(Method::Variable, &layout.settings, name, unescape_codes(text));
    }
    // Other programs' items may be damaged, and are then compared as bytes alone.
    for (part, item) in layout.custom_items.iter().filter_map(|part| Some((part, parse(parts, part).ok()?))) {
        named(Method::CustomXml, part, item.root_element().tag_name().name(), text_of(item.root()));
    }
    Ok(passages)
}

/// `None` for a run that is blank.
fn read_run<'a>(run: Node<'a, 'a>, at: Option<Node<'a, 'a>>, context: &'a Context) -> Option<(Construct, String)> {
    let filled = |text: String| (!text.trim().is_empty()).then_some(text);
    if let Some(picture) = all(run, "docPr").next() {
        return Some((Placed(Method::AltText), filled(value(picture, "descr").or(value(picture, "title"))?.into())?));
    }
    if let Some(code) = child(run, "instrText").and_then(|code| code.text()) {
        let code = code.trim_start().strip_prefix("ADDIN ").unwrap_or(code);
        return Some((Placed(Method::FieldCode), filled(code.into())?));
    }
    let text = run.children().filter_map(|node| match node.tag_name().name() {
        "t" | "delText" => node.text(),
        "br" => Some("\n"),
        "tab" => Some("\t"),
        _ => None,
    });
    let text = filled(text.collect())?;
    let construct = match run.parent()?.tag_name().name() {
        "del" if context.page.hides_markup => Doubtful(MARKUP_OFF),
        // A deletion takes its author's colour.
        "del" => context.look(run, at).distortion().map_or(Placed(Method::Deletion), Doubtful),
        "Fallback" => Placed(Method::Fallback),
        _ => context.look(run, at).construct(),
    };
    Some((construct, text))
}
