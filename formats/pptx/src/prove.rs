//! Shows that a file's plants look as claimed, and that planting them again in the clean file gives the same parts.

use roxmltree::Node;
use undertext_base::error::{Error, Result, bail};
use undertext_kit::passage::prove_added_text;
use undertext_kit::xml::{all, below, is, value};
use undertext_kit::{Claim, Location};
use undertext_ooxml::{Edit, parse};

use super::deck::{animated, own_id};
use super::inherited::{TextDefaults, adrift_placeholders, shows_slide_count};
use super::layout::Slide;
use super::plant::{Choice, PROMPT_TYPES, SIZES, apply, frame};
use super::read::Reading;
use super::span;
use super::techniques::{Method, OFF_SLIDE, Spelling};

pub(super) fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
    prove_added_text(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method.reads_as())))?;
    let (mut edit, is_listed) =
        (Edit::new(clean.layout.edition, &clean.package.parts), entries(file)? > entries(clean)?);
    for claim in claims {
        let page = parse(&file.package.parts, &claim.location.part().unwrap_or_default())?;
        let choice = read_choice(clean, file, claim, page.root(), is_listed);
        let choice =
            choice.ok_or_else(|| Error::new(format!("the markup at {} is not its technique's", claim.location)))?;
        if let Some(doubt) = doubt(clean, &choice, page.root())? {
            bail!("the text at {} may not look as its label says: {doubt}", claim.location);
        }
        apply(&mut edit, &clean.layout, &choice)?;
    }
    edit.prove(&file.package)
}

/// How often sections and custom shows name a slide. Release 0.1.0 put its new slides in neither.
fn entries(deck: &Reading) -> Result<usize> {
    let presentation = parse(&deck.package.parts, &deck.layout.presentation)?;
    let lists = presentation.descendants().filter(|node| is(*node, "section") || is(*node, "custShow"));
    Ok(lists.flat_map(|list| list.descendants()).filter(|node| is(*node, "sldId") || is(*node, "sld")).count())
}

/// What else in the deck bears on the plant's label.
fn doubt(clean: &Reading, choice: &Choice, page: Node) -> Result<Option<&'static str>> {
    let (parts, layout) = (&clean.package.parts, &clean.layout);
    let inherits = |spoils: fn(TextDefaults) -> bool| TextDefaults::of(parts, layout).map(spoils);
    let is_restyled = match (choice.method, choice.overrides) {
        (Method::Transparent, true) => inherits(|defaults| defaults.highlight.is_some())?,
        (Method::Transparent, false) => inherits(|defaults| defaults.draws || defaults.highlight.is_some())?,
        (Method::PlainText, false) => inherits(|defaults| defaults.distorts || defaults.highlight == Some(false))?,
        (Method::OffSlide, false) => inherits(|defaults| defaults.distorts)?,
        _ => false,
    };
    let ([width, height], [left, top, across, down]) = (layout.size, frame(choice.method, choice.corner, layout.size));
    let is_parked = match (choice.method, choice.spelling) {
        (Method::OffSlide, Spelling::Above) => top + down <= 0,
        (Method::OffSlide, Spelling::Below) => top >= height,
        (Method::HiddenShape, _) if choice.also == Some(OFF_SLIDE) => left + across <= 0 || left >= width,
        _ => true,
    };
    Ok(match choice.method {
        _ if !is_parked => Some("its shape is not on the side of the slide that its parameters name"),
        Method::Transparent
            if choice.spelling == Spelling::Span
                && !span::hosts(parts, layout, choice.slide)?.contains(&choice.host) =>
        {
            Some("it is not in a paragraph of the slide's own that can take it unmoved")
        }
        _ if is_restyled => Some("the deck's default text styles apply to it"),
        _ if animated(page).any(|id| Some(id) == choice.id) => Some("an animation names its shape"),
        Method::HiddenSlide if shows_slide_count(parts, layout)? => Some("the deck shows its number of slides"),
        Method::LayoutPrompt if adrift_placeholders(parts, layout, choice.slide)?.contains(choice.prompt_type) => {
            Some("a slide's placeholder would take its place from it")
        }
        _ => None,
    })
}

/// Each choice is a number or a name of ours, so none can hold a text.
fn read_choice<'a>(
    clean: &'a Reading,
    file: &Reading,
    claim: &Claim<'a, Method>,
    page: Node,
    is_listed: bool,
) -> Option<Choice<'a>> {
    let (&Claim { method, text, .. }, part) = (claim, claim.location.part());
    let is_there = |slide: &&Slide| Some(&slide.part) == part.as_ref() || slide.layout == part || slide.notes == part;
    let slide = file.layout.slides.iter().find(is_there)?;
    let is_counterpart =
        |other: &&Slide| if method.has_own_slide() { other.layout == slide.layout } else { other.part == slide.part };
    let slide = clean.layout.slides.iter().find(is_counterpart)?;
    let inside = match &claim.location {
        &Location::Paragraph { paragraph, .. } => all(page, "p").nth(paragraph),
        Location::Property { name, .. } => all(page, "cNvPr").rfind(|traits| value(*traits, "id") == Some(name)),
        _ => None,
    };
    let shape = inside?.ancestors().find(|node| is(*node, "sp"))?;
    let of_shape = |element, name| all(shape, element).next().and_then(|element| value(element, name));
    let number = |element, name| of_shape(element, name).and_then(|number| number.parse::<i32>().ok()).map(i64::from);
    let spelling = Spelling::of(&claim.params);
    Some(Choice {
        spelling,
        also: claim.params.also(),
        host: if let Location::Paragraph { paragraph, .. } = claim.location { paragraph } else { 0 },
        id: below(shape, &["nvSpPr", "cNvPr"]).and_then(own_id),
        corner: ["x", "y"].map(|axis| number("off", axis).unwrap_or(0)),
        points: SIZES.into_iter().find(|points| number("rPr", "sz") == Some(100 * points)).unwrap_or(SIZES[0]),
        prompt_type: PROMPT_TYPES.into_iter().find(|&kind| of_shape("ph", "type") == Some(kind)).unwrap_or_default(),
        overrides: (method, spelling) == (Method::Transparent, Spelling::Span) || all(shape, "buNone").next().is_some(),
        shrinks: !method.has_own_slide() && all(shape, "normAutofit").next().is_some(),
        styles_breaks: all(shape, "br").all(|line_break| line_break.has_children()),
        method,
        text,
        slide,
        is_listed,
    })
}
