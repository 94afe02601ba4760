//! Splices plants into a prepared document.

use roxmltree::Document;
use undertext_base::error::{Error, Result};
use undertext_kit::splice::{self, Splice};
use undertext_kit::xml::{child, content_end};
use undertext_kit::{Location, Plant, Written};
use undertext_ooxml::{DRAWING, Edit, Parts, RELATIONSHIPS, parse};
use undertext_typeset::Color;

use super::face::{Face, needs_other_font};
use super::layout::{body, body_paragraphs, last_section};
use super::look::NEAR;
use super::markup::{self, Pen};
use super::side_parts::{DATA_NAMES, SideParts, choose_property};
use super::spelling::{Spelling, Way};
use super::styles::Styles;
use super::techniques::Method;
use super::{Docx, hiding, notes};

/// A plant with everything about it chosen. The proof reads the same back from a file, and plants it again.
pub(super) struct Choice<'a> {
    pub way: Way,
    pub text: &'a str,
    pub place: Place,
    pub id: usize,
    /// That of a property, or the stem of a variable's or a custom item's.
    pub name: &'static str,
    /// Whether it sets aside what it would inherit.
    pub overrides: bool,
    /// Whether a hidden run states its paragraph's font and size.
    pub states_face: bool,
    /// The colour behind its frame.
    pub paper: Color,
    /// How many levels a near colour is from that.
    pub step: u8,
    /// Whether a custom item has the part in which Word keeps its id. Release 0.1.0 wrote none.
    pub is_identified: bool,
}

/// Paragraphs are numbered as the clean file has them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    In(usize),
    After(usize),
    /// A paragraph on a new last page.
    OwnPage,
    /// Nothing goes in the main part.
    Elsewhere,
}

pub(super) fn write(docx: &Docx, plants: &[Plant<Method>]) -> Result<Written> {
    let (changes, locations) = edit(docx, plants)?;
    Ok(Written { bytes: docx.package.save(&changes)?, locations })
}

pub(super) fn edit(Docx { package, layout, stage }: &Docx, plants: &[Plant<Method>]) -> Result<(Parts, Vec<Location>)> {
    if plants.is_empty() {
        return Ok(Default::default());
    }
    let main = parse(&package.parts, &layout.document)?;
    let (mut free_properties, mut note_ids) = (stage.free_properties.clone(), stage.first_note..);
    let choices = (stage.first_id..).zip(plants.iter().zip(&stage.hosts)).map(|(id, (plant, host))| {
        let Plant { method, text, .. } = *plant;
        let way = Way::of(method, plant.params);
        let is_note = matches!(method, Method::Footnote | Method::OrphanNote);
        let id = if is_note { note_ids.next().unwrap_or(id) } else { id };
        let place = match method {
            _ if method.is_on_page() && stage.needs_own_page => Place::OwnPage,
            _ if way.is_hidden_paragraph() => Place::After(host.number),
            // A frame that another has pushed aside may cover the first line after it, so shown text goes before.
            Method::PlainText | Method::Banner => Place::After(host.number - usize::from(host.is_frame)),
            Method::OrphanNote | Method::Property | Method::Variable | Method::CustomXml => Place::Elsewhere,
            Method::Footnote => Place::In(notes::host(&main, host.number, id)),
            _ => Place::In(host.number),
        };
        let name = match method {
            Method::Property => choose_property(plant, &mut free_properties)?,
            _ => plant.pick("name", &DATA_NAMES),
        };
        let overrides = match method {
            Method::Deletion if place != Place::OwnPage => host.overrides,
            _ => stage.overrides,
        };
        let states_face = way.is_run()
            && way.framed_size().is_none()
            && (host.has_own_face || plant.pair.into_iter().any(needs_other_font));
        let step = if way.spelling == Spelling::NearColor { plant.pick("step", &[1, 2, NEAR]) } else { 0 };
        Ok(Choice { way, text, place, id, name, overrides, states_face, paper: host.paper, step, is_identified: true })
    });
    let mut side = SideParts { edit: Edit::new(layout.edition, &package.parts), layout };
    let choices = choices.collect::<Result<Vec<_>>>()?;
    let locations = apply(&mut side, &main, &choices)?;
    if note_ids.start > stage.first_note {
        notes::check_order(&side.edit.current(&layout.document)?, note_ids.start)?;
    }
    Ok((side.edit.changes, locations))
}

/// `main` is the clean file's main part.
pub(super) fn apply(side: &mut SideParts, main: &Document, choices: &[Choice]) -> Result<Vec<Location>> {
    let (paragraphs, layout) = (body_paragraphs(main), side.layout);
    let host = |number: usize| paragraphs.get(number).copied().ok_or_else(|| Error::new("a paragraph is missing"));
    let added = |is_earlier: &dyn Fn(usize) -> bool| {
        choices.iter().filter(|other| matches!(other.place, Place::After(number) if is_earlier(number))).count()
    };
    let (mut insertions, mut locations, mut on_own_page) = (Vec::new(), Vec::new(), 0);
    for choice in choices {
        let starts_page = choice.place == Place::OwnPage && on_own_page == 0;
        let pen =
            Pen { overrides: choice.overrides.then_some(layout.edition), starts_page, spelling: choice.way.spelling };
        let face = match choice.place {
            Place::In(number) if choice.states_face => {
                let styles = side.edit.has(&layout.styles).then(|| side.edit.current(&layout.styles)).transpose()?;
                Face::of(&Styles::of(styles.as_ref()), host(number)?)
            }
            _ => Face::default(),
        };
        let (xml, elsewhere) = markup_for(side, choice, pen, face)?;
        let (parent, offset, paragraph) = match choice.place {
            Place::In(number) => {
                // A frame's first run is a space, and any other fills the frame.
                let first_run = child(host(number)?, "r").filter(|_| choice.way.framed_size().is_some());
                let offset = first_run.map_or(content_end(host(number)?), |run| run.range().end);
                (host(number)?, offset, number + added(&|other| other < number))
            }
            Place::After(number) => (body(main), host(number)?.range().end, number + added(&|other| other <= number)),
            Place::OwnPage => {
                on_own_page += 1;
                let end = last_section(main).map_or(content_end(body(main)), |section| section.range().start);
                (body(main), end, paragraphs.len() + added(&|_| true) + on_own_page - 1)
            }
            Place::Elsewhere => (body(main), 0, 0),
        };
        insertions.push((offset, layout.edition.qualified(parent, &xml)));
        locations.push(elsewhere.unwrap_or(Location::Paragraph { part: layout.document.clone(), paragraph }));
    }
    side.edit.changes.insert(layout.document.clone(), spliced(main, insertions));
    Ok(locations)
}

pub(super) fn spliced(part: &Document, insertions: Vec<(usize, String)>) -> Vec<u8> {
    let splices = insertions.into_iter().map(|(offset, xml)| Splice::new(offset, "", xml, ""));
    splice::apply(part.input_text().as_bytes(), splices.collect()).bytes
}

/// What goes in the main part and, if the text itself goes elsewhere, where.
fn markup_for(side: &mut SideParts, choice: &Choice, pen: Pen, face: Face) -> Result<(String, Option<Location>)> {
    let (&Choice { way: Way { method, spelling, .. }, text, id, name, .. }, layout) = (choice, side.layout);
    let description = (if spelling == Spelling::Title { "title" } else { "descr" }, text);
    let mut picture = |rgba, pixels| {
        let namespaces = [DRAWING, RELATIONSHIPS].map(|uri| layout.edition.uri(uri));
        side.add_picture(id, rgba).map(|link| markup::picture(id, pixels, description, &link, &namespaces))
    };
    let housed = |runs: String| if choice.place == Place::OwnPage { pen.paragraph("", &runs) } else { runs };
    let here = |xml| Ok((xml, None));
    let elsewhere = |xml, location: Result<Location>| Ok((xml, Some(location?)));
    let in_note = Pen { starts_page: false, ..pen };
    match method {
        Method::PlainText => here(pen.plain(text)),
        Method::Vanish | Method::HiddenStyle | Method::SameColor | Method::Tiny => {
            here(hiding::hidden(choice, pen, face))
        }
        Method::FieldCode => here(markup::field(text, spelling)),
        Method::Deletion => here(housed(pen.deletion(id, text))),
        Method::Fallback => here(markup::fallback(&pen.runs("", text))),
        Method::Banner => here(pen.banner(text)),
        Method::AltText => here(picture([255, 255, 255, 0], 1)?),
        Method::Icon => here(picture([51, 102, 153, 255], 18)?),
        Method::Comment => {
            elsewhere(pen.comment_reference(id), side.add_note(&layout.comments, &in_note.comment(id, text)))
        }
        Method::Footnote => {
            let reference = housed(pen.footnote_reference(id));
            elsewhere(reference, side.add_note(&layout.footnotes, &in_note.footnote(id, text)))
        }
        Method::OrphanNote => elsewhere(String::new(), side.add_note(&layout.footnotes, &in_note.footnote(id, text))),
        Method::Property => elsewhere(String::new(), side.add_property(name, text)),
        Method::Variable => elsewhere(String::new(), side.add_variable(&format!("{name}{id}"), text)),
        Method::CustomXml => elsewhere(String::new(), side.add_custom_item(name, text, spelling, choice.is_identified)),
    }
}
