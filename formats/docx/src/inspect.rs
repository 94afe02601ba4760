//! Lists all that a document says, in its body, margins and notes, and why any of it is hidden.

use std::collections::{BTreeMap, BTreeSet};

use roxmltree::{Document, Node};
use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::inspect::{Contents, Reason, Reasons};
use undertext_kit::xml::{all, child, is, value};
use undertext_ooxml::{Links, Package, Scheme, inspect_rest, parse_any};

use super::layout::{Layout, body};
use super::look::Context;
use super::page::{Page, sections};
use super::sight::Sight;
use super::styles::{Styles, is_on};

pub(super) fn inspect(bytes: &[u8]) -> Result<Contents> {
    let (package, mut contents) = (Package::open(bytes)?, Contents::default());
    let parts = &package.parts;
    let ((layout, main), mut read) = (Layout::of(parts)?, BTreeSet::new());
    let (page, links) = (Page::of(parts, &layout, &main)?, Links::of(parts, &layout.document)?);
    let [styles, theme, settings] = [&layout.styles, layout.theme.as_deref().unwrap_or_default(), &layout.settings]
        .map(|part| parse_any(parts, part));
    let (styles, settings) = (styles?, settings?);
    let context = Context { styles: Styles::of(styles.as_ref()), page: &page };
    let (scheme, margins) = (Scheme::of(theme?.as_ref(), None), shown_margins(&main, settings.as_ref(), &links));
    let cited = ["footnote", "endnote"].map(|kind| {
        let marks = main.descendants().filter(|node| node.tag_name().name().strip_suffix("Reference") == Some(kind));
        (kind, marks.filter_map(|mark| value(mark, "id")).collect::<BTreeSet<_>>())
    });
    let cited = BTreeMap::from(cited);
    let markup = |shown: Reason| Reasons::from(shown) | Reason::NotDisplayed.when(page.hides_markup);

    let sight = Sight::new(&context, &scheme, &main, main.root());
    let mut story = Story {
        part: &layout.document,
        sight,
        deleted: markup(Reason::Deleted),
        repeats: BTreeMap::new(),
        contents: &mut contents,
    };
    story.read_body(body(&main));
    let others = ["header", "footer", "footnotes", "endnotes", "comments"].into_iter().flat_map(|kind| links.all(kind));
    for part in others.chain([layout.footnotes.clone(), layout.comments.clone()]) {
        let Some(document) = parse_any(parts, &part)?.filter(|_| read.insert(part.clone())) else { continue };
        let sight = Sight::new(&context, &scheme, &main, document.root());
        let mut story = Story {
            part: &part,
            sight,
            deleted: markup(Reason::Deleted),
            repeats: BTreeMap::new(),
            contents: &mut contents,
        };
        for (number, paragraph) in all(document.root(), "p").enumerate() {
            let reasons = paragraph.ancestors().map(|outer| match outer.tag_name().name() {
                "comment" => markup(Reason::ReviewComment),
                "hdr" | "ftr" => Reason::Unused.when(!margins.contains(&part)),
                kind => Reason::Unused
                    .when(cited.get(kind).zip(value(outer, "id")).is_some_and(|(cited, id)| !cited.contains(id))),
            });
            story.read_paragraph(
                paragraph,
                reasons.collect(),
                Location::Paragraph { part: part.clone(), paragraph: number },
            );
        }
    }
    read.insert(layout.document.clone());
    let is_read = |part: &str, holder: Node| is_content(holder) && read.contains(part);
    inspect_rest(&package, is_read, &mut contents);
    Ok(contents)
}

fn is_content(element: Node) -> bool {
    matches!(element.tag_name().name(), "t" | "delText" | "instrText" | "delInstrText")
        && element.parent().is_some_and(|run| is(run, "r") && run.ancestors().any(|outer| is(outer, "p")))
}

/// The headers and footers that some page shows.
fn shown_margins(main: &Document, settings: Option<&Document>, links: &Links) -> BTreeSet<String> {
    let has_first = sections(main).any(|section| is_on(child(section, "titlePg")));
    let has_even = is_on(settings.and_then(|settings| child(settings.root_element(), "evenAndOddHeaders")));
    let references =
        sections(main).flat_map(|section| section.children()).filter(|reference| match value(*reference, "type") {
            Some("first") => has_first,
            Some("even") => has_even,
            _ => true,
        });
    references
        .filter_map(|reference| links.named_by(reference, "header").or_else(|| links.named_by(reference, "footer")))
        .collect()
}

/// A part that holds paragraphs.
struct Story<'a> {
    part: &'a str,
    sight: Sight<'a>,
    deleted: Reasons,
    /// By its first byte, whether a fallback only repeats what it stands in for.
    repeats: BTreeMap<usize, bool>,
    contents: &'a mut Contents,
}

impl<'a> Story<'a> {
    fn read_body(&mut self, body: Node<'a, 'a>) {
        let (mut paragraph, mut table) = (0, 0);
        for block in body.children() {
            if is(block, "tbl") {
                table += 1;
                self.read_table(block, table);
            } else {
                let location = Location::Paragraph { part: self.part.into(), paragraph };
                all(block, "p").for_each(|node| self.read_paragraph(node, Reasons::NONE, location.clone()));
                paragraph += usize::from(is(block, "p"));
            }
        }
    }

    fn read_table(&mut self, node: Node<'a, 'a>, table: usize) {
        let (mut row, mut column) = (0, 0);
        for inner in node.descendants() {
            let is_own = || inner.ancestors().find(|outer| is(*outer, "tbl")) == Some(node);
            match inner.tag_name().name() {
                "tr" if is_own() => (row, column) = (row + 1, 0),
                "tc" if is_own() => column += 1,
                "p" => self.read_paragraph(
                    inner,
                    Reasons::NONE,
                    Location::TableCell { part: self.part.into(), table, row, column },
                ),
                _ => {}
            }
        }
    }

    fn read_paragraph(&mut self, paragraph: Node<'a, 'a>, around: Reasons, location: Location) {
        let mut code = String::new();
        for run in all(paragraph, "r").filter(|run| run.ancestors().find(|outer| is(*outer, "p")) == Some(paragraph)) {
            let fallback = run.ancestors().find(|outer| is(*outer, "Fallback"));
            if fallback
                .is_some_and(|node| *self.repeats.entry(node.range().start).or_insert_with(|| repeats_choice(node)))
            {
                continue;
            }
            let mut text = String::new();
            for node in run.children() {
                match node.tag_name().name() {
                    "t" | "delText" => text += &undertext_kit::xml::text_of(node),
                    "br" | "cr" => text.push('\n'),
                    "tab" => text.push('\t'),
                    "noBreakHyphen" => text.push('-'),
                    "instrText" | "delInstrText" => code += &undertext_kit::xml::text_of(node),
                    "fldChar" => self.add_code(&std::mem::take(&mut code), &location),
                    _ => {}
                }
            }
            if !text.is_empty() {
                let is_deleted = run.ancestors().any(|outer| is(outer, "del") || is(outer, "moveFrom"));
                let markup = Reason::Alternative.when(fallback.is_some())
                    | if is_deleted { self.deleted } else { Reasons::NONE };
                self.contents.run(&text, around | markup | self.sight.reasons(run), location.clone());
            }
        }
        self.add_code(&code, &location);
        self.contents.end_paragraph();
    }

    fn add_code(&mut self, code: &str, location: &Location) {
        self.contents.add(code.trim_start().strip_prefix("ADDIN ").unwrap_or(code), Reason::Code, location.clone());
    }
}

/// Word writes each text box twice, once for older programs.
fn repeats_choice(fallback: Node) -> bool {
    let spelt = |node: Node| {
        node.descendants().filter(|inner| is_content(*inner)).filter_map(|inner| inner.text()).collect::<String>()
    };
    fallback.prev_sibling_element().is_some_and(|choice| spelt(choice) == spelt(fallback))
}
