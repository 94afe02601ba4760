//! Divides a document into slides that its words fit on.

use undertext_base::hash::{Key, Rng};
use undertext_content::{Block, Document, Filler, Section};
use undertext_ooxml::line_count;

use super::chart::Chart;
use super::designs::{Template, TextArea};
use super::master::{INDENT, SPACE_BEFORE};

/// What a shape keeps clear at its sides, in points.
pub(super) const INSETS: i64 = 15;
pub(super) const LINE_SPACING: f32 = 1.22;

#[derive(Clone)]
pub(super) struct Point {
    pub text: String,
    /// Its number, if it is one of a series of steps.
    pub step: Option<usize>,
}

pub(super) enum Content<'a> {
    Points(Vec<Point>),
    Table(&'a [Vec<String>]),
    Chart(Chart),
}

pub(super) enum Body<'a> {
    Cover(Vec<String>),
    Section(Vec<String>),
    One(Content<'a>),
    Two([Content<'a>; 2]),
    Picture(Vec<Point>),
}

pub(super) struct Slide<'a> {
    pub title: String,
    pub body: Body<'a>,
}

pub(super) fn outline<'a>(document: &'a Document, template: &Template, rng: &mut Rng) -> Vec<Slide<'a>> {
    let mut filler = Filler::new(document, Key::new("deck").nth(rng.bits()).rng("filler"));
    let byline = vec![document.subtitle.clone(), document.organisation.clone()];
    let mut slides = vec![Slide { title: document.title.clone(), body: Body::Cover(byline) }];
    let headings = document.sections.iter().filter_map(|section| section.heading.clone());
    let headings = Vec::from_iter(headings.map(|text| Point { text, step: None }));
    if let Some(title) = template.agenda.filter(|_| headings.len() > 2 && fits(template, &headings, template.body)) {
        slides.push(Slide { title: filler.fill(title), body: Body::One(Content::Points(headings)) });
    }
    let (mut pictures, mut has_chart, count) = (template.pictures, false, document.sections.len());
    for (index, section) in document.sections.iter().enumerate() {
        if template.has_section_headers && index == count / 2 {
            let title = filler.fill("[In detail|Further points|Part two|The particulars]");
            slides.push(Slide { title, body: Body::Section(vec![document.title.clone()]) });
        }
        let mut bodies = divide(section, template, &mut pictures, rng);
        if let Some(chart) = tables(section).find_map(|rows| Chart::of_table(rows, rng)).filter(|_| !has_chart) {
            bodies.push(Body::One(Content::Chart(chart)));
            has_chart = true;
        }
        let title = section.heading.as_ref().unwrap_or(&document.title);
        slides.extend(bodies.into_iter().map(|body| Slide { title: title.clone(), body }));
    }
    if template.needs_chart && !has_chart {
        let (title, chart) = Chart::invent(document, &mut filler, rng);
        slides.insert(slides.len().max(2) - 1, Slide { title, body: Body::One(Content::Chart(chart)) });
    }
    slides.push(Slide { title: filler.fill(template.closing), body: Body::Section(vec![document.footer.clone()]) });
    slides
}

fn tables(section: &Section) -> impl Iterator<Item = &[Vec<String>]> {
    section.blocks.iter().filter_map(|block| if let Block::Table(rows) = block { Some(&rows[..]) } else { None })
}

/// `pictures` is how many more the deck may have.
fn divide<'a>(section: &'a Section, template: &Template, pictures: &mut usize, rng: &mut Rng) -> Vec<Body<'a>> {
    let (points, mut tables) = (Vec::from_iter(section.blocks.iter().flat_map(points)), tables(section).peekable());
    let fits_half = |points: &[Point]| !points.is_empty() && fits(template, points, template.halves()[0]);
    let (first, second) = points.split_at(points.len().div_ceil(2));
    let has_steps = points.iter().any(|point| point.step.is_some());
    let is_narrow = |rows: &&[Vec<String>]| rows.iter().all(|cells| cells.len() <= 3 && cells.concat().len() < 50);
    let mut bodies = Vec::new();
    if let Some(rows) = tables.next_if(|rows| is_narrow(rows) && fits_half(&points)) {
        bodies.push(Body::Two([Content::Points(points), Content::Table(rows)]));
    } else if *pictures > 0 && !has_steps && fits_half(&points) {
        *pictures -= 1;
        bodies.push(Body::Picture(points));
    } else if points.len() > 3 && !has_steps && fits_half(first) && fits_half(second) && rng.coin() {
        bodies.push(Body::Two([first, second].map(|half| Content::Points(half.into()))));
    } else {
        // As few slides as will do, with about as many points on each.
        let each = |slides: usize| points.len().div_ceil(slides).max(1);
        let is_enough = |&slides: &usize| points.chunks(each(slides)).all(|some| fits(template, some, template.body));
        let slides = (1..points.len()).find(is_enough).unwrap_or(points.len().max(1));
        bodies.extend(points.chunks(each(slides)).map(|some| Body::One(Content::Points(some.into()))));
    }
    bodies.extend(tables.map(|rows| Body::One(Content::Table(rows))));
    bodies
}

fn points(block: &Block) -> Vec<Point> {
    let point = |text: &str, step| Point { text: text.into(), step };
    match block {
        Block::Text(text) => sentences(text).into_iter().map(|text| point(text, None)).collect(),
        Block::List(items) => items.iter().map(|text| point(text, None)).collect(),
        Block::Steps(items) => (1..).zip(items).map(|(step, text)| point(text, Some(step))).collect(),
        Block::Table(_) => Vec::new(),
    }
}

/// A stop after a short word may end an abbreviation, and one inside quotation marks does not end their sentence.
fn sentences(text: &str) -> Vec<&str> {
    const SHORTEST: usize = 30;
    let (mut found, mut start) = (Vec::new(), 0);
    for (stop, _) in text.match_indices(". ") {
        let (sentence, rest) = (&text[start..=stop], &text[stop + 2..]);
        let is_quoting = sentence.matches(['"', '“', '”']).count() % 2 == 1;
        let ends_word = sentence.rsplit(' ').next().is_some_and(|word| word.len() > 4);
        if ends_word && !is_quoting && sentence.len() >= SHORTEST && rest.starts_with(char::is_uppercase) {
            found.push(sentence);
            start = stop + 2;
        }
    }
    found.push(&text[start..]);
    found
}

fn fits(template: &Template, points: &[Point], TextArea { frame: [.., width, height], size, .. }: TextArea) -> bool {
    let (font, size, width) = (&template.theme.body.regular, size as f32, (width - INSETS - INDENT) as f32);
    let of_point =
        |point: &Point| line_count(&point.text, font, size, width) as f32 * LINE_SPACING * size + SPACE_BEFORE as f32;
    points.iter().map(of_point).sum::<f32>() <= (height - INSETS) as f32
}
