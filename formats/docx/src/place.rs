//! Chooses where plants go in a finished document, and gives every file of the group what they need there.

use roxmltree::{Document, Node};
use undertext_base::error::{Result, bail};
use undertext_kit::Plant;
use undertext_kit::xml::{child, is, value};
use undertext_ooxml::{Edit, Parts, parse, parse_any};
use undertext_typeset::{Color, Paragraph};

use super::hosts::suitable;
use super::layout::{Layout, body, body_paragraphs, last_section};
use super::look::Context;
use super::markup::{self, Frame};
use super::overrides::{self, BARE_STYLE};
use super::page::{Page, sections};
use super::plant::spliced;
use super::side_parts::{SideParts, style_id};
use super::spelling::{Spelling, Way};
use super::styles::{Styles, points};
use super::techniques::Method;
use super::{Docx, face, notes};

/// Half a page, in twentieths of a point.
const MAX_FRAME_HEIGHT: u32 = 7000;

/// Where a group's plants go, in whatever role.
#[derive(Default)]
pub(super) struct Stage {
    /// One for each plant.
    pub hosts: Vec<Host>,
    /// Plants number their comments, pictures and revisions from here.
    pub first_id: usize,
    /// Footnotes go on from the document's own, so that their ids stay below those of comments where they can.
    pub first_note: usize,
    /// Whether a new paragraph has to override what it would inherit.
    pub overrides: bool,
    /// Whether a shape may cover any text that is not on a new page.
    pub needs_own_page: bool,
    /// The core properties that can take a text.
    pub free_properties: Vec<&'static str>,
}

/// A body paragraph that a plant goes in or after.
pub(super) struct Host {
    pub number: usize,
    pub is_frame: bool,
    /// Whether a run in it has to override what it would inherit.
    pub overrides: bool,
    /// Whether it ends in another font or size than a new run would have.
    pub has_own_face: bool,
    /// The colour behind its frame.
    pub paper: Color,
}

/// Text that takes up room gets a frame of fixed size in every file of the group, so that all are laid out alike.
pub(super) fn prepare(docx: &mut Docx, plants: &[Plant<Method>]) -> Result<()> {
    let (parts, layout) = (&docx.package.parts, &docx.layout);
    let (main, styles) = (parse(parts, &layout.document)?, parse_any(parts, &layout.styles)?);
    let page = Page::of(parts, layout, &main)?;
    let context = Context { styles: Styles::of(styles.as_ref()), page: &page };
    let mut stage = Stage {
        first_id: unused_ids(parts, plants.len()),
        first_note: parse_any(parts, &layout.footnotes)?.map_or(0, |part| notes::last_id(&part)) + 1,
        // Another frame, or a floating table, may lie under a plant's frame.
        overrides: !context.look_in(None).is_ordinary()
            || main.descendants().any(|node| is(node, "framePr") || is(node, "tblpPr")),
        needs_own_page: page.has_shape_in_front,
        ..Stage::default()
    };
    let mut side = SideParts { edit: Edit::new(layout.edition, parts), layout };
    for (id, way) in (stage.first_id..).zip(ways(plants)) {
        way.check(&context)?;
        side.prepare(way, id, &page)?;
    }
    if plants.iter().any(|plant| plant.method == Method::Property) {
        stage.free_properties = side.free_properties(&page)?;
    }
    if stage.overrides && !context.styles.has(BARE_STYLE) {
        side.add_style(&overrides::bare_style())?;
    }
    let framed = choose_hosts(&main, layout, &context, plants, &mut stage)?;
    // The clean file's main part is rewritten too, so that how it is compressed tells nothing.
    side.edit.changes.insert(layout.document.clone(), framed);
    let changes = side.edit.changes;
    docx.package.apply(changes);
    (docx.layout, docx.stage) = (Layout::around(&docx.package.parts, layout.document.clone(), layout.edition)?, stage);
    Ok(())
}

fn ways(plants: &[Plant<Method>]) -> impl Iterator<Item = Way> {
    plants.iter().map(|plant| Way::of(plant.method, plant.params))
}

/// Returns the main part with the plants' frames, and with blank paragraphs at its end if too few others suit.
fn choose_hosts(
    main: &Document,
    layout: &Layout,
    context: &Context,
    plants: &[Plant<Method>],
    stage: &mut Stage,
) -> Result<Vec<u8>> {
    let ways: Vec<_> = ways(plants).collect();
    let (mut free, own_count) = (suitable(main, context, &ways), body_paragraphs(main).len());
    let lacking = plants.len().saturating_sub(free.len());
    free.extend(own_count..own_count + lacking);
    let spacers = markup::spacer(stage.overrides.then_some(layout.edition)).repeat(lacking + 1);
    let source = (lacking > 0).then(|| layout.edition.inserted(body(main), last_section(main), &spacers));
    let grown =
        source.as_ref().map(|source| undertext_kit::xml::parse(source.as_bytes(), "it is damaged")).transpose()?;
    let main = grown.as_ref().unwrap_or(main);
    let (paragraphs, mut chosen) = (body_paragraphs(main), Vec::new());
    let paper = context.page.plain_paper();
    if lacking > 0 && ways.iter().any(|way| way.spelling == Spelling::Span) {
        // A blank paragraph cannot hold a span, but it lets the one before it do so.
        free = suitable(main, context, &ways);
        if free.len() < plants.len() {
            bail!("it has too few ordinary paragraphs outside tables for a span to go in"; "use another spelling");
        }
    }
    for plant in plants {
        let number = free.remove(plant.key.rng("place").below(free.len()));
        let frame = frame_for(plant, main, paragraphs[number])?;
        chosen.push((number, frame.map(|frame| frame.xml(stage.overrides.then_some((layout.edition, paper))))));
    }
    let frames = || chosen.iter().filter_map(|(number, frame)| Some((*number, frame.as_deref()?)));
    let hosts = chosen.iter().map(|(number, frame)| Host {
        // A plant that has a frame goes in it.
        number: number + frames().filter(|(other, _)| other <= number).count(),
        is_frame: frame.is_some(),
        overrides: match frame.is_none() && *number < own_count {
            true => !context.look_in(Some(paragraphs[*number])).is_ordinary(),
            false => stage.overrides,
        },
        has_own_face: face::has_own_face(paragraphs[*number]),
        paper,
    });
    stage.hosts = hosts.collect();
    let insertions =
        frames().map(|(number, frame)| (paragraphs[number].range().end, layout.edition.qualified(body(main), frame)));
    Ok(spliced(main, insertions.collect()))
}

/// The first of `count` numbers that the package uses as no id and in no name.
fn unused_ids(parts: &Parts, count: usize) -> usize {
    let markup =
        parts.iter().filter(|(name, _)| [".rels", ".xml"].iter().any(|end| name.to_lowercase().ends_with(end)));
    let texts: Vec<_> = markup.filter_map(|(_, bytes)| str::from_utf8(bytes).ok()).collect();
    let is_used = |id: usize| {
        // One search for the digits rules out nearly every part.
        let digits = id.to_string();
        texts.iter().filter(|text| text.contains(&digits)).any(|text| {
            let marks = [format!("d=\"{id}\""), format!("d='{id}'"), style_id(id), format!("mage{id}.")];
            marks.iter().any(|mark| text.contains(mark))
        })
    };
    (9001..).step_by(1000).find(|&first| !(first..first + count).any(is_used)).unwrap_or_default()
}

/// The width of the narrowest column in a paragraph's section, and half its page's height, in twentieths of a point.
fn room_at(main: &Document, paragraph: Node) -> (u32, u32) {
    let section = sections(main).find(|section| section.range().start > paragraph.range().start);
    let length = |element, name| Some(20.0 * points(value(child(section?, element)?, name)?, 20.0)?);
    let margins = ["left", "right"].map(|side| length("pgMar", side).unwrap_or(1440.0));
    let measure =
        length("pgSz", "w").unwrap_or(11_906.0) - margins[0] - margins[1] - length("pgMar", "gutter").unwrap_or(0.0);
    let (columns, gap) = (length("cols", "num").unwrap_or(1.0).max(1.0), length("cols", "space").unwrap_or(720.0));
    let unequal = section.and_then(|section| child(section, "cols")).into_iter().flat_map(|list| list.children());
    let unequal = unequal.filter_map(|column| Some(20.0 * points(value(column, "w")?, 20.0)?));
    let width = unequal.fold((measure - gap * (columns - 1.0)) / columns, f32::min);
    let height = length("pgSz", "h").map_or(MAX_FRAME_HEIGHT, |height| height as u32 / 2);
    ((width.round() as u32).clamp(1000, 31_680), height.min(MAX_FRAME_HEIGHT))
}

fn frame_for(plant: &Plant<Method>, main: &Document, paragraph: Node) -> Result<Option<Frame>> {
    let Some(half_points) = Way::of(plant.method, plant.params).framed_size() else { return Ok(None) };
    let ((width, most), line_height) = (room_at(main, paragraph), 12 * half_points.max(2) + 16);
    // Word processors break lines a little differently, and the frame must not cut any off.
    let measure = 0.85 * width as f32;
    let count = |text: &str| -> usize {
        let paragraphs = text.lines().map(|line| Paragraph::new(line, &plant.assets.fonts));
        paragraphs.map(|paragraph| paragraph.lines(10.0 * half_points as f32, measure).len().max(1)).sum()
    };
    let lines = count(plant.pair[0]).max(count(plant.pair[1])) as u32;
    if lines * line_height > most {
        let fitting = plant.text.chars().count() as u32 * (most / line_height) / lines;
        bail!("the text needs {lines} lines, and half a page fits about {fitting} characters of it"; "shorten the text");
    }
    Ok(Some(Frame { width, lines, line_height }))
}
