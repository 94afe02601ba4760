//! Adds plants to a finished presentation. Text in plain view gets a last slide of its own, so that it covers nothing.

use roxmltree::Node;
use undertext_base::error::{Error, Result, bail};
use undertext_kit::xml::{self, all, below, escape, value};
use undertext_kit::{Location, Plant, Written};
use undertext_ooxml::{DRAWING, Edit, RELATIONSHIPS, folder_of};
use undertext_typeset::{Color, Paragraph, Theme};

use super::Pptx;
use super::layout::{Layout, Slide};
use super::markup::{self, COLOR_MAP, Frame, NOTES_PLACEHOLDER, PRESENTATION, Shape, UNITS_PER_POINT, paragraph, tree};
use super::read::is_skipped;
use super::techniques::Method;

const SHAPES: [&str; 2] = ["cSld", "spTree"];
/// In points. Each is tried in turn until the text fits on a slide.
const SIZES: [i64; 6] = [20, 16, 12, 10, 8, 6];

/// For each plant, the number of its slide.
#[derive(Default)]
pub(super) struct Stage(Vec<usize>);

pub(super) fn prepare(pptx: &mut Pptx, plants: &[Plant<Method>]) -> Result<()> {
    let (layout, mut edit) = (&pptx.layout, Edit::new(pptx.layout.edition, &pptx.package.parts));
    let is_shown = |&number: &usize| {
        edit.current(&layout.slides[number].part).is_ok_and(|slide| !is_skipped(slide.root_element()))
    };
    let shown: Vec<_> = (0..layout.slides.len()).filter(is_shown).collect();
    if shown.is_empty() {
        bail!("its slides are all hidden");
    }
    pptx.stage = Stage(plants.iter().map(|plant| plant.pick("place", &shown)).collect());
    declare_prefixes(&mut edit, &layout.presentation)?;
    for (plant, &number) in plants.iter().zip(&pptx.stage.0) {
        let slide = &layout.slides[number];
        [&slide.part].into_iter().chain(&slide.layout).try_for_each(|part| declare_prefixes(&mut edit, part))?;
        if plant.method == Method::Notes {
            provide_notes(&mut edit, layout, &slide.part, plant)?;
        }
    }
    let changes = edit.changes;
    pptx.package.apply(changes);
    Layout::of(&pptx.package.parts).map(|layout| pptx.layout = layout)
}

fn declare_prefixes(edit: &mut Edit, part: &str) -> Result<()> {
    let prefixes = [("a", &*format!("{DRAWING}/main")), ("p", PRESENTATION), ("r", RELATIONSHIPS)];
    prefixes.into_iter().try_for_each(|(prefix, uri)| edit.declare(part, prefix, uri))
}

fn notes_body<'a, 'x>(notes: Node<'a, 'x>) -> Option<Node<'a, 'x>> {
    let is_body =
        |shape: &Node| below(*shape, &["nvSpPr", "nvPr", "ph"]).is_some_and(|role| value(role, "type") == Some("body"));
    all(notes, "sp").filter(is_body).find_map(|shape| below(shape, &["txBody"]))
}

fn unused_id(edit: &Edit, part: &str, element: &'static str) -> Result<usize> {
    let document = edit.current(part)?;
    let ids = all(document.root(), element).filter_map(|node| node.attribute("id")?.parse::<u32>().ok());
    Ok(ids.max().unwrap_or(0) as usize + 1)
}

/// Gives the slide a page of notes, which may be empty.
fn provide_notes(edit: &mut Edit, layout: &Layout, slide: &str, plant: &Plant<Method>) -> Result<()> {
    let part = match edit.links(slide)?.first("notesSlide") {
        Some(part) => part,
        None => {
            let master = provide_notes_master(edit, layout, plant)?;
            let part = create(edit, layout, "notesSlide", &markup::root(layout.edition, "notes", "", &tree("")))?;
            let links = [(slide, "notesSlide", &*part), (&part, "notesMaster", &master), (&part, "slide", slide)];
            links.into_iter().try_for_each(|(from, kind, to)| edit.link(from, kind, to).map(drop))?;
            part
        }
    };
    declare_prefixes(edit, &part)?;
    if notes_body(edit.current(&part)?.root()).is_none() {
        let body = Shape { id: unused_id(edit, &part, "cNvPr")?, placeholder: NOTES_PLACEHOLDER, ..Shape::default() };
        edit.append(&part, &SHAPES, &body.xml())?;
    }
    Ok(())
}

fn provide_notes_master(edit: &mut Edit, layout: &Layout, plant: &Plant<Method>) -> Result<String> {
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
    edit.create(
        &theme,
        &markup::theme(layout.edition, &Theme::draw(&mut plant.key.rng("notes"))),
        "officedocument.theme",
    )?;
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

pub(super) fn write(Pptx { package, layout, stage }: &Pptx, plants: &[Plant<Method>]) -> Result<Written> {
    let mut edit = Edit::new(layout.edition, &package.parts);
    let locations = plants.iter().zip(&stage.0).map(|(plant, &number)| match plant.method {
        Method::Notes => add_note(&mut edit, &layout.slides[number], plant.text),
        _ => add_shape(&mut edit, layout, &layout.slides[number], plant),
    });
    let locations = locations.collect::<Result<_>>()?;
    Ok(Written { bytes: package.save(&edit.changes)?, locations })
}

fn add_note(edit: &mut Edit, slide: &Slide, text: &str) -> Result<Location> {
    let (part, mut before) = (slide.notes.clone().unwrap_or_default(), 0);
    edit.rewrite(&part, &[], |notes| {
        let body = notes_body(notes).unwrap_or(notes);
        before = all(notes, "p").filter(|other| other.range().start < body.range().end).count();
        xml::appended(body, &paragraph("", "", text))
    })?;
    Ok(Location::Paragraph { part, paragraph: before })
}

fn add_shape(edit: &mut Edit, layout: &Layout, slide: &Slide, plant: &Plant<Method>) -> Result<Location> {
    let (method, [width, height], mut rng) = (plant.method, layout.size, plant.key.rng("frame"));
    let slide_layout = || slide.layout.clone().ok_or_else(|| Error::new("it is damaged: a slide has no layout"));
    let (has_own_slide, is_described) =
        (matches!(method, Method::PlainText | Method::HiddenSlide), method.reads_as() == Method::AltText);
    let part = match method {
        Method::LayoutPrompt => slide_layout()?,
        _ if has_own_slide => add_slide(edit, layout, &slide_layout()?, method == Method::HiddenSlide)?,
        _ => slide.part.clone(),
    };
    let (x, y) = (width * rng.between(4..=30) / 100, height * rng.between(25..=75) / 100);
    let frame: Frame = match method {
        _ if has_own_slide => [width / 20, height / 5, width * 9 / 10, height * 7 / 10],
        _ if is_described => [width / 100, y, width / 40, width / 40],
        Method::OffSlide => [x + *rng.pick(&[-width, width]), y, width * 6 / 10, height / 5],
        _ => [x, y, width * 6 / 10, height / 5],
    };
    let size = if has_own_slide { fitting_size(plant, frame)? } else { 12 };
    let alpha = if method == Method::Transparent { r#"<a:alpha val="0"/>"# } else { "" };
    let style = format!(
        r#"<a:rPr sz="{size}00"><a:solidFill><a:srgbClr val="{}">{alpha}</a:srgbClr></a:solidFill><a:latin typeface="Arial"/></a:rPr>"#,
        Color::INK.hex()
    );
    let (id, before) = (unused_id(edit, &part, "cNvPr")?, all(edit.current(&part)?.root(), "p").count());
    let (traits, placeholder, fill) = match method {
        Method::HiddenShape => (r#" hidden="1""#.into(), String::new(), None),
        Method::LayoutPrompt => (
            String::new(),
            format!(r#"<p:ph type="body" sz="quarter" idx="{}" hasCustomPrompt="1"/>"#, 9000 + id),
            None,
        ),
        _ if is_described => (
            format!(r#" descr="{}""#, escape(plant.text)),
            String::new(),
            (method == Method::Icon).then_some(Color::of(0x33_6699)),
        ),
        _ => (String::new(), String::new(), has_own_slide.then_some(Color::WHITE)),
    };
    let paragraphs = if is_described { String::new() } else { paragraph("", &style, plant.text) };
    let shape =
        Shape { id, traits: &traits, placeholder: &placeholder, frame: Some(frame), fill, paragraphs: &paragraphs };
    edit.append(&part, &SHAPES, &shape.xml())?;
    Ok(if is_described {
        Location::Property { part, name: id.to_string() }
    } else {
        Location::Paragraph { part, paragraph: before }
    })
}

fn add_slide(edit: &mut Edit, layout: &Layout, slide_layout: &str, is_skipped: bool) -> Result<String> {
    let root = markup::root(layout.edition, "sld", if is_skipped { r#" show="0""# } else { "" }, &tree(""));
    let part = create(edit, layout, "slide", &root)?;
    edit.link(&part, "slideLayout", slide_layout)?;
    let (link, id) =
        (edit.link(&layout.presentation, "slide", &part)?, unused_id(edit, &layout.presentation, "sldId")?);
    edit.append(&layout.presentation, &["sldIdLst"], &format!(r#"<p:sldId id="{id}" r:id="{link}"/>"#))?;
    Ok(part)
}

fn fitting_size(plant: &Plant<Method>, [.., width, height]: Frame) -> Result<i64> {
    // Programs break lines a little differently, and keep a margin inside the box.
    let [width, height] = [width, height].map(|length| 0.85 * (length / UNITS_PER_POINT) as f32);
    let needed = |size: i64| {
        let of_line =
            |line| Paragraph::new(line, &plant.assets.fonts).extent(size as f32, width).1.max(1.3 * size as f32);
        plant.pair.map(|text| text.lines().map(of_line).sum::<f32>()).into_iter().fold(0.0, f32::max)
    };
    SIZES.into_iter().find(|&size| needed(size) <= height).ok_or_else(|| {
        let fitting = plant.text.chars().count() as f32 * height / needed(SIZES[SIZES.len() - 1]);
        Error::new(format!("a slide fits about {fitting:.0} characters of the text")).hint("shorten the text")
    })
}
