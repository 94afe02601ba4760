//! Shows that a file's plants look as claimed, and that planting them again in the clean file gives the same parts.

use roxmltree::{Document, Node};
use undertext_base::error::{Error, Result, bail};
use undertext_kit::passage::prove_added_text;
use undertext_kit::xml::{all, below, is, text_of, value};
use undertext_kit::{Claim, Location};
use undertext_ooxml::{Edit, Links, parse, parse_any};
use undertext_typeset::Color;

use super::hosts::ends_in_field;
use super::layout::body_paragraphs;
use super::look::{Context, NEAR};
use super::paint::color;
use super::plant::{Choice, Place, apply};
use super::read::Reading;
use super::side_parts::{DATA_NAMES, PROPERTIES, SideParts};
use super::spelling::{Spelling, Way};
use super::styles::Styles;
use super::techniques::Method;

pub(super) fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
    let expected = claims.iter().map(|claim| (claim, Way::of(claim.method, &claim.params).construct()));
    prove_added_text(&clean.passages, &file.passages, expected)?;
    let (parts, layout) = (&clean.package.parts, &clean.layout);
    let main = parse(parts, &layout.document)?;
    let choices = read_choices(file, claims, body_paragraphs(&main).len())?;
    let mut side = SideParts { edit: Edit::new(layout.edition, parts), layout };
    apply(&mut side, &main, &choices)?;
    side.edit.prove(&file.package)?;
    choices.iter().zip(claims).try_for_each(|(choice, claim)| {
        prove_host(clean, &main, choice, &claim.location)?;
        prove_hidings(file, choice.way, &claim.location)
    })
}

/// The run that a plant starts with in a frame, or else the markup that it ends with.
fn markup_in<'a, 'x>(host: Node<'a, 'x>, way: Way) -> Option<Node<'a, 'x>> {
    if way.framed_size().is_some() { all(host, "r").nth(1) } else { host.last_element_child() }
}

/// The reader names only a run's strongest hiding, and what its styles say is not in the plant's own bytes.
fn prove_hidings(file: &Reading, way: Way, location: &Location) -> Result<()> {
    let (&Location::Paragraph { paragraph, .. }, true) = (location, way.is_run() && !way.is_standard()) else {
        return Ok(());
    };
    let (parts, layout) = (&file.package.parts, &file.layout);
    let (main, styles) = (parse(parts, &layout.document)?, parse_any(parts, &layout.styles)?);
    let context = Context { styles: Styles::of(styles.as_ref()), page: &file.page };
    let host = body_paragraphs(&main).get(paragraph).copied();
    let Some((host, run)) = host.and_then(|host| Some((host, markup_in(host, way)?))) else {
        bail!("the row's text is missing from {location}");
    };
    let look = context.look(run, Some(run));
    if way.hides_by(Method::SameColor) && !look.blends(if way.spelling == Spelling::NearColor { NEAR } else { 0 }) {
        bail!("the text at {location} is not in its background's colour");
    }
    if way.tiny_size().is_some_and(|half_points| 2.0 * look.size() != half_points as f32) {
        bail!("the text at {location} is of {} pt, which is not its spelling's size", look.size());
    }
    let mut style = context.styles.chain("character", below(run, &["rPr", "rStyle"]));
    if way.spelling == Spelling::BasedOn && style.next().is_none_or(|own| below(own, &["rPr", "vanish"]).is_some()) {
        bail!("the text at {location} is hidden by its own style, and not by the one on which that is based");
    }
    let is_alone = || all(host, "r").all(|other| other == run || text_of(other).trim().is_empty());
    if way.spelling == Spelling::Span && (is_alone() || look.is_in_fixed_frame()) {
        bail!("the text at {location} is not in one of the document's own paragraphs");
    }
    Ok(())
}

/// What a plant needs of the clean file's paragraph, beyond the look of its own run.
fn prove_host(clean: &Reading, main: &Document, choice: &Choice, location: &Location) -> Result<()> {
    let (Place::In(number) | Place::After(number)) = choice.place else { return Ok(()) };
    if ends_in_field(main)[number] {
        bail!("the plant at {location} stands inside a field, whose text Word hides or rewrites");
    }
    if choice.way.framed_size().is_none() {
        return Ok(());
    }
    let (host, styles) = (body_paragraphs(main)[number], parse_any(&clean.package.parts, &clean.layout.styles)?);
    let context = Context { styles: Styles::of(styles.as_ref()), page: &clean.page };
    let look = context.look_in(Some(host));
    if !look.is_in_fixed_frame() {
        bail!("the text at {location} has no frame of fixed size, so it moves what follows");
    }
    let length = |element, name| look.formatting.paragraph_value(element, name)?.parse::<u64>().ok();
    let filled = length("spacing", "line").map(|line| line.saturating_mul(all(host, "br").count() as u64 + 1));
    let is_filled = all(host, "br").next().is_some() && filled >= length("framePr", "h");
    let mut near = [host].into_iter().chain(host.next_sibling_element().filter(|next| is(*next, "p")));
    if choice.way.hides_by(Method::SameColor)
        && !is_filled
        && near.any(|near| context.look_in(Some(near)).is_decorated())
    {
        bail!("the text at {location} shows against a paragraph's shading or border");
    }
    Ok(())
}

/// Each choice is a number, a colour or a name of ours, so none can hold a text.
fn read_choices<'a>(file: &Reading, claims: &[Claim<'a, Method>], clean_count: usize) -> Result<Vec<Choice<'a>>> {
    let main = parse(&file.package.parts, &file.layout.document)?;
    let paragraphs = body_paragraphs(&main);
    let choices = claims.iter().map(|claim| {
        let notes = claim.location.part().filter(|part| *part != file.layout.document);
        let links = notes.as_ref().map(|part| Links::of(&file.package.parts, part)).transpose()?;
        let is_identified = links.is_some_and(|links| links.first("customXmlProps").is_some());
        let notes = notes.map(|part| parse(&file.package.parts, &part)).transpose()?;
        let choice = read_choice(claim, &paragraphs, notes.as_ref(), file.page.plain_paper())
            .map(|choice| Choice { is_identified, ..choice });
        choice.ok_or_else(|| Error::new(format!("the markup at {} is not its technique's", claim.location)))
    });
    let mut choices = choices.collect::<Result<Vec<_>>>()?;
    // The file's numbers count the new paragraphs, and the clean file's do not.
    let new = choices.iter().filter_map(|choice| if let Place::After(own) = choice.place { Some(own) } else { None });
    let new: Vec<_> = new.collect();
    for choice in &mut choices {
        let (Place::In(own) | Place::After(own)) = choice.place else { continue };
        let number = own.saturating_sub(new.iter().filter(|&&other| other < own).count());
        choice.place = match choice.place {
            _ if number >= clean_count => Place::OwnPage,
            Place::After(_) => Place::After(number.saturating_sub(1)),
            _ => Place::In(number),
        };
    }
    Ok(choices)
}

/// Its place has the number, in the file, of the paragraph that holds the plant or its reference.
fn read_choice<'a>(
    claim: &Claim<'a, Method>,
    paragraphs: &[Node],
    notes: Option<&Document>,
    paper: Color,
) -> Option<Choice<'a>> {
    let (method, text, place) = (claim.method, claim.text, Place::Elsewhere);
    let way = Way::of(method, &claim.params);
    let bare = Choice {
        way,
        step: 0,
        text,
        place,
        id: 0,
        name: "",
        overrides: false,
        states_face: false,
        paper,
        is_identified: false,
    };
    let number_in = |name: &str| name.trim_start_matches(char::is_alphabetic).parse().ok();
    let overrides = |markup: Node| all(markup, "effect").next().is_some();
    match (&claim.location, notes) {
        (Location::Property { name, .. }, _) => {
            let mut known = PROPERTIES.iter().map(|(_, name)| *name).chain(DATA_NAMES);
            let stem = known.find(|stem| name.trim_end_matches(char::is_numeric) == *stem)?;
            Some(Choice { name: stem, id: number_in(name).unwrap_or(0), ..bare })
        }
        (&Location::Paragraph { paragraph, .. }, Some(notes)) => {
            let note = all(notes.root(), "p").nth(paragraph)?.parent()?;
            let (id, mark) = (value(note, "id")?, format!("{}Reference", note.tag_name().name()));
            let cites = |node: Node| is(node, &mark) && value(node, "id") == Some(id);
            let host = paragraphs.iter().position(|paragraph| paragraph.descendants().any(cites));
            let place = if method == Method::OrphanNote { place } else { Place::In(host?) };
            Some(Choice { place, id: id.parse().ok()?, overrides: overrides(note), ..bare })
        }
        (&Location::Paragraph { paragraph, .. }, None) => {
            let host = *paragraphs.get(paragraph)?;
            let markup = markup_in(host, way)?;
            let property = |name, attribute| value(below(markup, &["rPr", name])?, attribute);
            let id = match method.reads_as() {
                Method::Deletion => value(markup, "id"),
                Method::AltText => all(markup, "docPr").next().and_then(|picture| value(picture, "id")),
                _ if way.is_hidden_paragraph() => below(host, &["pPr", "pStyle"]).and_then(|style| value(style, "val")),
                _ => property("rStyle", "val"),
            };
            let is_new = matches!(method, Method::PlainText | Method::Banner) || way.is_hidden_paragraph();
            let ink = property("color", "val").and_then(color);
            let stated = property("shd", "fill").and_then(color).or(ink).unwrap_or(Color::WHITE);
            Some(Choice {
                place: if is_new { Place::After(paragraph) } else { Place::In(paragraph) },
                id: id.and_then(number_in).unwrap_or(0),
                overrides: overrides(markup),
                states_face: way.is_run() && way.framed_size().is_none() && below(markup, &["rPr", "rFonts"]).is_some(),
                paper: if way.is_standard() { stated } else { paper },
                step: ink.map_or(0, |ink| ink.0[0].abs_diff(paper.0[0])),
                ..bare
            })
        }
        _ => None,
    }
}
