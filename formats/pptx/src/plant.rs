//! Adds plants to a finished presentation. Text in plain view gets a last slide of its own, so that it covers nothing.

use undertext_base::error::{Error, Result, bail};
use undertext_kit::xml::{all, escape};
use undertext_kit::{Location, Plant, Written};
use undertext_ooxml::{Edit, Parts};
use undertext_typeset::{Color, Paragraph};

use super::Pptx;
use super::deck::{SHAPES, add_note, add_slide, provide_notes, unused_shape_id};
use super::inherited::{self, TextDefaults};
use super::layout::{Layout, Slide};
use super::markup::{self, Frame, Shape, TextStyle, UNITS_PER_POINT, spelt_paragraph};
use super::read::is_skipped;
use super::span;
use super::techniques::{Method, OFF_SLIDE, Spelling, TRANSPARENT};

/// In points. Each is tried in turn until the text fits on a slide.
pub(super) const SIZES: [i64; 6] = [20, 16, 12, 10, 8, 6];
/// The types of placeholder that can hold a prompt, of which the first that no slide would mistake for its own is used.
pub(super) const PROMPT_TYPES: [&str; 3] = ["body", "chart", "dgm"];

#[derive(Default)]
pub(super) struct Stage {
    /// For each plant, the number of its slide, the type of its placeholder and the paragraph that takes its span.
    places: Vec<(usize, &'static str, usize)>,
    overrides: bool,
}

/// A plant with everything about it chosen. The proof reads the same back from a file, and plants it again.
pub(super) struct Choice<'a> {
    pub method: Method,
    pub spelling: Spelling,
    /// Its second hiding.
    pub also: Option<&'a str>,
    pub text: &'a str,
    /// The slide that it goes on, or whose layout or notes it uses.
    pub slide: &'a Slide,
    /// Its shape's, if that is settled.
    pub id: Option<usize>,
    /// The number of the paragraph that a span ends.
    pub host: usize,
    /// Where its shape starts, unless it has a slide of its own.
    pub corner: [i64; 2],
    /// The size of the text on a slide of its own.
    pub points: i64,
    pub prompt_type: &'static str,
    /// Whether it sets aside the deck's default text styles.
    pub overrides: bool,
    /// Whether a slide of its own joins the deck's sections and custom show.
    pub is_listed: bool,
    /// Whether its text shrinks to fit. After a text that does not, LibreOffice shrinks the deck's own differently.
    pub shrinks: bool,
    /// Whether its line breaks have its size. In release 0.1.0 they had none, which made an empty line 18 points tall.
    pub styles_breaks: bool,
}

pub(super) fn prepare(pptx: &mut Pptx, plants: &[Plant<Method>]) -> Result<()> {
    let (parts, layout) = (&pptx.package.parts, &pptx.layout);
    let mut edit = Edit::new(layout.edition, parts);
    let is_shown = |&number: &usize| {
        let part = &layout.slides[number].part;
        // Most slides need no parsing for this.
        parts.get(part).and_then(|xml| str::from_utf8(xml).ok()).is_some_and(|xml| !xml.contains("show"))
            || edit.current(part).is_ok_and(|slide| !is_skipped(slide.root_element()))
    };
    let shown: Vec<_> = (0..layout.slides.len()).filter(is_shown).collect();
    if shown.is_empty() {
        bail!("its slides are all hidden");
    }
    let defaults = if pptx.is_generated { TextDefaults::default() } else { TextDefaults::of(parts, layout)? };
    let mut places = Vec::new();
    for plant in plants {
        let (number, host) = match Spelling::of(plant.params) {
            Spelling::Span => choose_host(parts, layout, &shown, plant)?,
            _ => (plant.pick("place", &shown), 0),
        };
        let (slide, mut prompt_type) = (&layout.slides[number], PROMPT_TYPES[0]);
        match plant.method {
            Method::Notes => provide_notes(&mut edit, layout, &slide.part, &mut plant.key.rng("notes"))?,
            Method::LayoutPrompt => {
                let adrift = inherited::adrift_placeholders(parts, layout, slide)?;
                prompt_type = PROMPT_TYPES.into_iter().find(|&kind| !adrift.contains(kind)).unwrap_or(prompt_type);
            }
            Method::Transparent if defaults.highlight.is_some() => {
                bail!("its default text style has a highlight, which would show behind transparent text")
            }
            Method::HiddenSlide if inherited::shows_slide_count(parts, layout)? => {
                bail!("it shows its number of slides, which a hidden slide would change")
            }
            _ => {}
        }
        places.push((number, prompt_type, host));
    }
    let changes = edit.changes;
    pptx.stage = Stage { places, overrides: defaults.draws || defaults.distorts || defaults.highlight.is_some() };
    if !changes.is_empty() {
        pptx.package.apply(changes);
        pptx.layout = Layout::of(&pptx.package.parts)?;
    }
    Ok(())
}

/// The numbers of a slide and of its paragraph.
fn choose_host(parts: &Parts, layout: &Layout, shown: &[usize], plant: &Plant<Method>) -> Result<(usize, usize)> {
    let mut slides = shown.to_vec();
    plant.key.rng("place").shuffle(&mut slides);
    for number in slides {
        let hosts = span::hosts(parts, layout, &layout.slides[number])?;
        if !hosts.is_empty() {
            return Ok((number, plant.pick("host", &hosts)));
        }
    }
    bail!("a span could move its words, since no slide has body text that starts at the top left and never shrinks";
        "use another spelling")
}

pub(super) fn write(pptx: &Pptx, plants: &[Plant<Method>]) -> Result<Written> {
    let (changes, locations) = edit(pptx, plants)?;
    Ok(Written { bytes: pptx.package.save(&changes)?, locations })
}

pub(super) fn edit(
    Pptx { package, layout, stage, .. }: &Pptx,
    plants: &[Plant<Method>],
) -> Result<(Parts, Vec<Location>)> {
    let mut edit = Edit::new(layout.edition, &package.parts);
    let locations = plants.iter().zip(&stage.places).map(|(plant, &(number, prompt_type, host))| {
        let (&Plant { method, text, .. }, [width, height], mut rng) = (plant, layout.size, plant.key.rng("frame"));
        let (x, y) = (width * rng.between(4..=30) / 100, height * rng.between(25..=75) / 100);
        let (spelling, also) = (Spelling::of(plant.params), plant.params.also());
        let corner = match method.reads_as() {
            Method::AltText => [width / 100, y],
            Method::OffSlide if spelling == Spelling::Above => [x, y - height],
            Method::OffSlide if spelling == Spelling::Below => [x, y + height * 4 / 5],
            _ if method == Method::OffSlide || also == Some(OFF_SLIDE) => [x + *rng.pick(&[-width, width]), y],
            _ => [x, y],
        };
        let points = if method.has_own_slide() { fitting_size(plant, frame(method, corner, layout.size))? } else { 0 };
        let (slide, overrides) = (&layout.slides[number], stage.overrides);
        let shrinks = !method.has_own_slide() && method.reads_as() != Method::AltText;
        let choice = Choice {
            method,
            spelling,
            also,
            host,
            text,
            slide,
            id: None,
            corner,
            points,
            prompt_type,
            overrides,
            is_listed: true,
            shrinks,
            styles_breaks: true,
        };
        apply(&mut edit, layout, &choice)
    });
    let locations = locations.collect::<Result<_>>()?;
    Ok((edit.changes, locations))
}

pub(super) fn frame(method: Method, [x, y]: [i64; 2], [width, height]: [i64; 2]) -> Frame {
    match method.reads_as() {
        _ if method.has_own_slide() => [width / 20, height / 5, width * 9 / 10, height * 7 / 10],
        Method::AltText => [x, y, width / 40, width / 40],
        _ => [x, y, width * 6 / 10, height / 5],
    }
}

pub(super) fn apply(edit: &mut Edit, layout: &Layout, choice: &Choice) -> Result<Location> {
    let &Choice { method, spelling, text, slide, prompt_type, overrides, shrinks, styles_breaks, .. } = choice;
    let slide_layout = || slide.layout.clone().ok_or_else(|| Error::new("it is damaged: a slide has no layout"));
    let (has_own_slide, is_described) = (method.has_own_slide(), method.reads_as() == Method::AltText);
    let [no, yes] = if spelling == Spelling::BooleanWord { ["false", "true"] } else { ["0", "1"] };
    let part = match method {
        Method::Notes => {
            return add_note(edit, slide.notes.clone().unwrap_or_default(), &spelt_paragraph("", "", text, spelling));
        }
        Method::Transparent if spelling == Spelling::Span => return span::add(edit, slide, choice.host, text),
        Method::LayoutPrompt => slide_layout()?,
        _ if has_own_slide => {
            add_slide(edit, layout, &slide_layout()?, (method == Method::HiddenSlide).then_some(no), choice.is_listed)?
        }
        _ => slide.part.clone(),
    };
    let id = choice.id.map_or_else(|| unused_shape_id(edit, &part), Ok)?;
    let (traits, placeholder, fill) = match method {
        Method::HiddenShape => (format!(r#" hidden="{yes}""#), String::new(), None),
        Method::LayoutPrompt => (
            String::new(),
            format!(
                r#"<p:ph type="{prompt_type}" sz="quarter" idx="{}" hasCustomPrompt="1"/>"#,
                id.saturating_add(9000)
            ),
            None,
        ),
        _ if is_described => (
            format!(r#" {}="{}""#, if spelling == Spelling::Title { "title" } else { "descr" }, escape(text)),
            String::new(),
            (method == Method::Icon).then_some(Color::of(0x33_6699)),
        ),
        _ => (String::new(), String::new(), has_own_slide.then_some(Color::WHITE)),
    };
    let points = if has_own_slide { choice.points } else { 12 };
    let is_clear = method == Method::Transparent || (choice.also == Some(TRANSPARENT) && method != Method::PlainText);
    let style = TextStyle { spelling, points, is_clear, overrides, styles_breaks };
    // Text that is too long for its box must run away from the slide.
    let anchor = match (method, spelling) {
        (Method::OffSlide, Spelling::Above) => r#" anchor="b""#,
        (Method::OffSlide, Spelling::Below) => r#" anchor="t""#,
        _ => "",
    };
    let paragraphs = if is_described { String::new() } else { markup::planted(text, style) };
    let (frame, before) =
        (Some(frame(method, choice.corner, layout.size)), all(edit.current(&part)?.root(), "p").count());
    let shape =
        Shape { id, traits: &traits, placeholder: &placeholder, frame, fill, paragraphs: &paragraphs, shrinks, anchor };
    edit.append(&part, &SHAPES, &shape.xml())?;
    Ok(if is_described {
        Location::Property { part, name: id.to_string() }
    } else {
        Location::Paragraph { part, paragraph: before }
    })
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
