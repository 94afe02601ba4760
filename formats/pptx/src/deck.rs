//! Adds slides and pages of notes to a presentation, and to the lists that name them.

use std::collections::BTreeSet;

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_kit::Location;
use undertext_kit::xml::{self, all, below, child, is, value};
use undertext_ooxml::{Edit, folder_of};
use undertext_typeset::Theme;

use super::layout::Layout;
use super::markup::{self, COLOR_MAP, NOTES_PLACEHOLDER, Shape, tree};

pub(super) const SHAPES: [&str; 2] = ["cSld", "spTree"];
/// The ids that a slide may have. They suit a shape too.
const IDS: std::ops::Range<usize> = 256..1 << 31;

/// A slide's entry has an `r:id` too, which is another thing.
pub(super) fn own_id(element: Node) -> Option<usize> {
    element.attributes().find(|id| id.name() == "id" && id.namespace().is_none())?.value().parse().ok()
}

fn next_id(used: &BTreeSet<usize>) -> usize {
    let next = used.last().map_or(1, |last| last.saturating_add(1));
    if next < IDS.end { next } else { IDS.into_iter().find(|id| !used.contains(id)).unwrap_or_default() }
}

/// The shapes that a slide's animations name, some of which may have been deleted.
pub(super) fn animated(slide: Node) -> impl Iterator<Item = usize> {
    let timing = all(slide, "timing").flat_map(|timing| timing.descendants());
    timing.filter_map(|target| value(target, "spid")?.parse().ok())
}

pub(super) fn unused_shape_id(edit: &Edit, part: &str) -> Result<usize> {
    let document = edit.current(part)?;
    Ok(next_id(&all(document.root(), "cNvPr").filter_map(own_id).chain(animated(document.root())).collect()))
}

/// The slide is the last, so that no other's number changes. One that `is_listed` also joins the last section and,
/// unless it is skipped, the custom show that the deck is set to play. `show` is a skipped one's word for false.
pub(super) fn add_slide(
    edit: &mut Edit,
    layout: &Layout,
    slide_layout: &str,
    show: Option<&str>,
    is_listed: bool,
) -> Result<String> {
    let attributes = show.map(|word| format!(r#" show="{word}""#)).unwrap_or_default();
    let root = markup::root(layout.edition, "sld", &attributes, &tree(""));
    let (part, presentation) = (create(edit, layout, "slide", &root)?, &layout.presentation);
    edit.link(&part, "slideLayout", slide_layout)?;
    let link = edit.link(presentation, "slide", &part)?;
    let id = next_id(&all(edit.current(presentation)?.root(), "sldId").filter_map(own_id).collect());
    edit.append(presentation, &["sldIdLst"], &format!(r#"<p:sldId id="{id}" r:id="{link}"/>"#))?;
    if !is_listed {
        return Ok(part);
    }
    edit.rewrite(presentation, &[], |root| {
        match all(root, "section").next_back().and_then(|last| child(last, "sldIdLst")) {
            Some(list) => xml::appended(list, &format!(r#"<{}sldId id="{id}"/>"#, xml::prefix(list))),
            None => root.document().input_text().into(),
        }
    })?;
    if let Some(played) = played_show(edit, layout)?.filter(|_| show.is_none()) {
        edit.rewrite(presentation, &[], |root| {
            let show = all(root, "custShow").find(|show| own_id(*show) == Some(played));
            match show.and_then(|show| child(show, "sldLst")) {
                Some(list) => layout.edition.inserted(list, None, &format!(r#"<p:sld r:id="{link}"/>"#)),
                None => root.document().input_text().into(),
            }
        })?;
    }
    Ok(part)
}

/// The id of the custom show that starts in place of the whole deck.
fn played_show(edit: &Edit, layout: &Layout) -> Result<Option<usize>> {
    let Some(part) = edit.links(&layout.presentation)?.first("presProps").filter(|part| edit.has(part)) else {
        return Ok(None);
    };
    Ok(edit.current(&part)?.descendants().find(|node| is(*node, "custShow")).and_then(own_id))
}

fn notes_body<'a, 'x>(notes: Node<'a, 'x>) -> Option<Node<'a, 'x>> {
    let is_body =
        |shape: &Node| below(*shape, &["nvSpPr", "nvPr", "ph"]).is_some_and(|role| value(role, "type") == Some("body"));
    all(notes, "sp").filter(is_body).find_map(|shape| below(shape, &["txBody"]))
}

/// Gives the slide a page of notes, which may be empty.
pub(super) fn provide_notes(edit: &mut Edit, layout: &Layout, slide: &str, rng: &mut Rng) -> Result<()> {
    let part = match edit.links(slide)?.first("notesSlide") {
        Some(part) => part,
        None => {
            let master = provide_notes_master(edit, layout, rng)?;
            let part = create(edit, layout, "notesSlide", &markup::root(layout.edition, "notes", "", &tree("")))?;
            let links = [(slide, "notesSlide", &*part), (&part, "notesMaster", &master), (&part, "slide", slide)];
            links.into_iter().try_for_each(|(from, kind, to)| edit.link(from, kind, to).map(drop))?;
            part
        }
    };
    if notes_body(edit.current(&part)?.root()).is_none() {
        let body = Shape { id: unused_shape_id(edit, &part)?, placeholder: NOTES_PLACEHOLDER, ..Shape::default() };
        edit.append(&part, &SHAPES, &body.xml())?;
    }
    Ok(())
}

fn provide_notes_master(edit: &mut Edit, layout: &Layout, rng: &mut Rng) -> Result<String> {
    if let Some(master) = edit.links(&layout.presentation)?.first("notesMaster") {
        return Ok(master);
    }
    let body = Shape {
        id: 2,
        placeholder: NOTES_PLACEHOLDER,
        frame: Some([685_800, 914_400, 5_486_400, 7_315_200]),
        ..Shape::default()
    };
    let master = create(
        edit,
        layout,
        "notesMaster",
        &markup::root(layout.edition, "notesMaster", "", &(tree(&body.xml()) + COLOR_MAP)),
    )?;
    // Each master must have a theme of its own.
    let theme = edit.unused_name(&format!("{}theme/theme", folder_of(&layout.presentation)));
    edit.create(&theme, &undertext_ooxml::theme(layout.edition, &Theme::draw(rng)), "officedocument.theme")?;
    edit.link(&master, "theme", &theme)?;
    let link = edit.link(&layout.presentation, "notesMaster", &master)?;
    edit.add_to_list(
        &layout.presentation,
        "notesMasterIdLst",
        "sldMasterIdLst",
        &format!(r#"<p:notesMasterId r:id="{link}"/>"#),
    )?;
    Ok(master)
}

fn create(edit: &mut Edit, layout: &Layout, kind: &str, root: &str) -> Result<String> {
    let part = edit.unused_name(&format!("{}{kind}s/{kind}", folder_of(&layout.presentation)));
    edit.create(&part, root, &format!("officedocument.presentationml.{kind}")).map(|()| part)
}

/// Adds a paragraph to a page of notes.
pub(super) fn add_note(edit: &mut Edit, part: String, paragraph: &str) -> Result<Location> {
    let (edition, mut before) = (edit.edition, 0);
    edit.rewrite(&part, &[], |notes| {
        let body = notes_body(notes).unwrap_or(notes);
        before = all(notes, "p").filter(|other| other.range().start < body.range().end).count();
        edition.inserted(body, None, paragraph)
    })?;
    Ok(Location::Paragraph { part, paragraph: before })
}
