//! A manual: a title and contents, chapters under numbered tabs, steps in circles, and notes in boxes.

use undertext_content::Block;

use super::draft::{Draft, WIDTH};
use super::floats::Floats;
use crate::Color;
use crate::setting::{Align, Flow, Frame, Page, PartKind, Style};

const NOTES: [&str; 3] = [
    "[Read|Go through] [every step|the whole section] [before you begin|first], and keep this [guide|manual] [to hand|for later].",
    "[Details|Some steps] [may differ|can vary] [in|with] editions [before|after] {int 1 6}.{int 0 9}.",
    "[If you get stuck|For more help|If in doubt], [write to help@{domain}|see www.{domain}|ring {phone}].",
];
/// From one line of the contents to the next, in ems.
const PITCH: f32 = 1.65;

pub(super) fn set(draft: &mut Draft) -> Vec<Page> {
    let mut style = draft.style(17.5);
    style.heading = style.heading.scaled(1.15);
    let mut flow = draft.flow(style, 92.0);
    let (across, sections) = (flow.frame, &draft.document.sections);
    title(draft, &mut flow);
    flow.write("Contents", flow.style.heading, Align::Left);
    flow.gap(0.4);
    let chapters = sections.iter().filter(|section| section.heading.is_some()).count();
    let listing = flow.take((chapters as f32 * PITCH + 0.8) * flow.style.body.size);
    let figure =
        draft.diagram("[Prepare|Plan|Start], [Set up|Assemble|Configure], [Check|Test|Try], [Use|Finish|Review]");
    let (mut floats, mut number, mut notes) = (Floats::new(draft, [figure]), 0, NOTES.into_iter());
    for (index, section) in sections.iter().enumerate() {
        if let Some(heading) = &section.heading {
            number += 1;
            chapter(&mut flow, number, heading);
        }
        section.blocks.iter().for_each(|each| block(&mut flow, each));
        if let Some(words) = index.is_multiple_of(3).then(|| notes.next()).flatten() {
            note(draft, &mut flow, words);
        }
        floats.offer(draft, &mut flow, index);
    }
    floats.flush(draft, &mut flow);
    contents(&mut flow, listing);
    draft.running_heads(&mut flow, across);
    draft.footers(flow, across)
}

fn title(draft: &mut Draft, flow: &mut Flow) {
    let (frame, accent) = (flow.frame.below(70.0), draft.theme.accent);
    let (tab, page) = (Frame::new(WIDTH - 300.0, 66.0, 300.0, 54.0), flow.page());
    page.fill(tab, accent);
    let kind = draft.fill("[USER MANUAL|USER GUIDE|HANDBOOK|INSTRUCTIONS]");
    page.label(&kind, draft.display(23.0, Color::WHITE), (tab.x + 26.0, tab.y + 36.0), Align::Left);
    let foot = draft.brand(page, frame.wide(tab.x - frame.x - 30.0), 22.0, accent);
    flow.frame = flow.frame.below(foot + 60.0);
    draft.title(flow, draft.display(44.0, Color::INK), Align::Left);
    flow.gap(0.4);
    flow.rule(4.0, accent);
    flow.gap(1.2);
}

fn chapter(flow: &mut Flow, number: usize, heading: &str) {
    let pen = flow.style.heading;
    flow.gap(0.7);
    let frame = flow.heading_as(heading, Align::Left, 2.1 * pen.size);
    let tab = frame.wide(1.5 * pen.size).high(1.35 * pen.size);
    flow.page().fill(tab, pen.color);
    flow.page().write(&number.to_string(), pen.colored(Color::WHITE), tab, Align::Center);
    flow.gap(0.6);
}

fn block(flow: &mut Flow, block: &Block) {
    let (Block::Steps(steps), Style { body, bold, tint, .. }) = (block, flow.style.clone()) else {
        return flow.block(block);
    };
    for (number, step) in (1..).zip(steps) {
        flow.need(3.2 * body.size);
        let (x, y) = (flow.frame.x + body.size, flow.frame.y + 0.68 * body.size);
        flow.page().circle((x, y), 0.75 * body.size, tint);
        flow.page().label(&format!("{number}"), bold.scaled(0.9), (x, y + 0.32 * body.size), Align::Center);
        flow.indented(step, body, Align::Left, 2.5 * body.size);
        flow.gap(0.55);
    }
}

fn note(draft: &mut Draft, flow: &mut Flow, words: &'static str) {
    let (Style { body, bold, accent, tint, .. }, words) = (flow.style.clone(), draft.fill(words));
    let (indent, padding) = (5.5 * body.size, 0.6 * body.size);
    let frame = flow.take(body.height(&words, flow.frame.width - indent - padding) + 2.0 * padding);
    let (page, inside) = (flow.page(), frame.inset(0.0, padding));
    page.fill(frame, tint);
    page.fill(frame.wide(6.0), accent);
    draft.lines(page, &["[NOTE|TIP]"], bold.colored(accent), inside.indented(1.2 * body.size), Align::Left);
    page.write(&words, body, inside.wide(inside.width - padding).indented(indent), Align::Left);
    flow.gap(0.6);
}

/// Lists the chapters, now that their pages are known.
fn contents(flow: &mut Flow, mut frame: Frame) {
    let chapters = flow.pages.iter().zip(1..).flat_map(|(page, folio): (_, usize)| {
        page.parts.iter().filter_map(move |part| match &part.kind {
            PartKind::Heading(heading) => Some((heading.clone(), folio)),
            _ => None,
        })
    });
    let (chapters, pen) = (Vec::from_iter(chapters), flow.style.body);
    for (number, (heading, folio)) in (1..).zip(chapters) {
        let (entry, page) = (format!("{number}. {heading}"), &mut flow.pages[0]);
        let pen = pen.within(&entry, frame.width - 60.0);
        page.write(&entry, pen, frame, Align::Left);
        page.rule(
            frame.wide(frame.width - 22.0).indented(pen.width(&entry) + 10.0),
            frame.y + pen.size,
            0.8,
            Color::RULE,
        );
        page.write(&folio.to_string(), pen, frame, Align::Right);
        frame.y += PITCH * flow.style.body.size;
    }
}
