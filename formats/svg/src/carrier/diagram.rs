//! A flow chart that runs down two columns, with a box for each section and one decision.

use undertext_content::Section;
use undertext_typeset::Color;
use undertext_typeset::setting::{Align, Frame};

use super::artwork::{Artwork, Shape, WIDTH};

const ARROW: f32 = 30.0;
const PADDING: f32 = 13.0;

pub(super) fn draw(art: &mut Artwork) -> f32 {
    let whole = Frame::new(0.0, 0.0, WIDTH, 0.0).inset(56.0, 30.0);
    let align = *art.rng.pick(&[Align::Left, Align::Center]);
    let top = art.titles(whole, align) + 24.0;
    let (columns, radius) = (whole.below(top).columns(2, art.rng.real(64.0, 90.0)), *art.rng.pick(&[0.0, 6.0, 14.0]));
    let (left, right) = (columns[0], columns[1]);
    let shared = art.share_out(2, left.width - 2.0 * PADDING, ARROW + PADDING);

    let mut last = terminal(art, left, "[Start|Begin|Start here]");
    for section in &shared[0] {
        last = step(art, section, left.below(last.bottom() + ARROW), radius);
        link(art, last);
    }
    let decision = decision(art, last);
    let (gutter, entry) = (left.right().midpoint(right.x), (right.center().0, top + 18.0));
    let (from, to) = (decision.at(1.0, 0.5), (entry.0, entry.1 + ARROW));
    art.group("edge", [Shape::Arrow(vec![from, (gutter, from.1), (gutter, entry.1), entry, to])]);
    art.draw(|page, art| page.label("Yes", art.style.body, (from.0 + 10.0, from.1 - 7.0), Align::Left));

    last = right.below(entry.1).high(0.0);
    for (index, section) in shared[1].iter().enumerate() {
        last = step(art, section, right.below(last.bottom() + ARROW), radius);
        if index > 0 {
            link(art, last);
        }
    }
    let end = terminal(art, right.below(last.bottom() + ARROW), "[End|Done|Finish]");
    if !shared[1].is_empty() {
        link(art, end);
    }
    art.footer(whole.below(end.bottom().max(decision.bottom()) + 76.0), align)
}

/// An arrow down to a node.
fn link(art: &mut Artwork, node: Frame) {
    let (x, y) = node.at(0.5, 0.0);
    art.group("edge", [Shape::Arrow(vec![(x, y - ARROW), (x, y)])]);
}

fn caption(art: &mut Artwork, template: &'static str, node: Frame, color: Color) {
    let (text, pen, (x, y)) = (art.filler.fill(template), art.style.bold.colored(color), node.center());
    art.draw(|page, _| page.label(&text, pen, (x, y + 0.35 * pen.size), Align::Center));
}

fn terminal(art: &mut Artwork, column: Frame, template: &'static str) -> Frame {
    let (frame, accent) = (column.inset(column.width / 2.0 - 64.0, 0.0).high(36.0), art.theme.accent);
    art.group("node", [Shape::Box { frame, radius: 18.0, fill: accent, stroke: accent }]);
    caption(art, template, frame, Color::WHITE);
    frame
}

fn step(art: &mut Artwork, section: &Section, column: Frame, radius: f32) -> Frame {
    let (page, foot) = art.section(section, column.inset(PADDING, if section.heading.is_some() { 3.0 } else { 9.0 }));
    let (frame, fill) = (column.high(foot + 5.0 - column.y), art.theme.tint.mixed(Color::WHITE, 0.55));
    art.group("node", [Shape::Box { frame, radius, fill, stroke: art.theme.accent }]);
    art.add(page);
    frame
}

/// A diamond below a step, with the way back to that step.
fn decision(art: &mut Artwork, step: Frame) -> Frame {
    let frame = step.below(step.bottom() + ARROW).inset(step.width / 2.0 - 90.0, 0.0).high(76.0);
    link(art, frame);
    art.group("node", [Shape::Diamond { frame, fill: Color::of(0xFF_F2CC), stroke: Color::of(0xC9_A227) }]);
    caption(art, "[All clear?|Agreed?|Checked?|Ready?|Complete?]", frame, Color::INK);
    let (from, to, outside) = (frame.at(0.0, 0.5), step.at(0.0, 0.5), step.x - 28.0);
    art.group("edge", [Shape::Arrow(vec![from, (outside, from.1), (outside, to.1), to])]);
    art.draw(|page, art| page.label("No", art.style.body, (from.0 - 10.0, from.1 - 7.0), Align::Right));
    frame
}
