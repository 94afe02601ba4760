//! A form: lettered parts, boxes that are filled in with a pen, tick boxes and a signature.

use undertext_content::Section;

use super::draft::Draft;
use super::signing::STAMP_SIZE;
use crate::Color;
use crate::figures::tick;
use crate::setting::{Align, Flow, Frame, Page, PartKind, Ruling, Style};

const QUESTIONS: [[&str; 2]; 2] = [
    ["[Received by|Sent by|Reply by]", "Post, Email, Phone, In person"],
    ["[Priority|Handling]", "[Routine, Soon, Urgent|Standard, Same day, For the file]"],
];

pub(super) fn set(draft: &mut Draft) -> Vec<Page> {
    let mut style = draft.style(15.5);
    (style.ruling, style.leading, style.spacing) = (Ruling::Grid, 1.26, 0.4);
    let mut flow = draft.last_page(style, 62.0);
    let across = flow.frame;
    head(draft, &mut flow);
    bar(draft, &mut flow, 'A', "Details");
    details(draft, &mut flow);
    bar(draft, &mut flow, 'B', "Particulars");
    draft.document.sections.iter().zip(1..).for_each(|(section, number)| answer(&mut flow, number, section));
    flow.need(STAMP_SIZE.1 + 4.0 * flow.style.body.size);
    bar(draft, &mut flow, 'C', "Declaration");
    declaration(draft, &mut flow);
    draft.footers(flow, across)
}

fn head(draft: &mut Draft, flow: &mut Flow) {
    let (frame, style) = (Frame { y: 58.0, ..flow.frame }, flow.style.clone());
    let (code, page) = (frame.indented(frame.width - 170.0).high(44.0), flow.page());
    page.border(code, 2.5, Color::INK);
    let name = draft.fill("FORM [A|C|R|M|T]{int 1 48}");
    page.label(&name, draft.display(22.0, Color::INK), (code.center().0, code.y + 30.0), Align::Center);
    let foot = draft.brand(page, frame.wide(frame.width - 200.0), 20.0, style.accent);
    flow.frame = flow.frame.below(foot + 12.0);
    draft.title(flow, draft.display(1.6 * style.body.size, Color::INK), Align::Left);
}

fn bar(draft: &Draft, flow: &mut Flow, letter: char, name: &str) {
    let Style { bold, accent, tint, .. } = flow.style;
    let (ground, ink) = if draft.theme.banded { (accent, Color::WHITE) } else { (tint, accent) };
    let frame = flow.take(1.7 * bold.size);
    flow.page().fill(frame, ground);
    flow.page().write(
        &format!("Part {letter}: {name}"),
        bold.colored(ink),
        frame.inset(8.0, 0.2 * bold.size),
        Align::Left,
    );
    flow.gap(0.5);
}

/// Draws a label at the top of `slot` and a box in the rest, which it gives.
fn labelled_box(page: &mut Page, label: &str, slot: Frame, style: &Style) -> Frame {
    let frame = slot.below(page.write(label, style.small().colored(Color::INK), slot, Align::Left) + 2.0);
    page.border(frame, 1.0, Color::MUTED);
    frame
}

fn blank_box(page: &mut Page, label: String, slot: Frame, style: &Style) {
    let frame = labelled_box(page, &label, slot, style);
    page.part(PartKind::Field(label), frame, |_| {});
}

fn details(draft: &mut Draft, flow: &mut Flow) {
    let (style, size) = (flow.style.clone(), flow.style.body.size);
    let pen = style.body.scaled(1.08).colored(Color::PEN);
    let slots = flow.take(3.1 * size).columns(4, 14.0);
    let entries = [["[Completed by|Your name]", "{sender}"], ["[Daytime phone|Telephone]", "{phone}"]];
    for (entry, &slot) in entries.iter().zip(&slots) {
        let [label, value] = entry.map(|template| draft.fill(template));
        let frame = labelled_box(flow.page(), &label, slot, &style).inset(7.0, 0.25 * size);
        flow.page().write(&value, pen.within(&value, frame.width), frame, Align::Left);
    }
    let comb = labelled_box(flow.page(), &draft.fill("[Record|File|Case] number"), slots[2], &style);
    for (digit, cell) in draft.fill("{int 1000000 9999999}").chars().zip(comb.columns(7, 0.0)) {
        flow.page().fill(cell.wide(1.0), Color::MUTED);
        flow.page().write(&digit.to_string(), pen, cell.inset(0.0, 0.25 * size), Align::Center);
    }
    blank_box(flow.page(), draft.fill("[Extension|Department|Room] (if any)"), slots[3], &style);
    flow.gap(0.7);
    for question in QUESTIONS {
        let ([label, options], row) = (question.map(|template| draft.fill(template)), flow.take(1.7 * size));
        let (options, page) = (Vec::from_iter(options.split(", ")), flow.page());
        page.write(&label, style.bold, row, Align::Left);
        let chosen = draft.rng.below(options.len());
        for (index, (option, slot)) in options.iter().zip(&row.columns(5, 0.0)[1..]).enumerate() {
            let square = slot.wide(1.25 * size).high(1.25 * size);
            page.border(square, 1.2, Color::INK);
            if index == chosen {
                tick(page, square, Color::PEN);
            }
            page.write(option, style.body, slot.indented(1.8 * size), Align::Left);
        }
    }
    flow.gap(0.3);
}

/// A section as a numbered question, with its answer in a box unless a page ends within it.
fn answer(flow: &mut Flow, number: usize, section: &Section) {
    let (Style { bold, .. }, across) = (flow.style.clone(), flow.frame);
    flow.need(7.0 * bold.size);
    flow.write(&format!("B{number}. {}", section.heading.as_deref().unwrap_or("Notes")), bold, Align::Left);
    let (frame, pages) = (flow.frame.below(flow.frame.y + 2.0), flow.pages.len());
    flow.frame = frame.inset(9.0, 0.0).below(frame.y + 4.0);
    flow.style.body.color = Color::PEN;
    section.blocks.iter().for_each(|block| flow.block(block));
    flow.style.body.color = Color::INK;
    if flow.pages.len() == pages {
        let height = flow.frame.y - frame.y;
        flow.page().border(frame.high(height), 1.0, Color::MUTED);
    }
    flow.frame = Frame { x: across.x, width: across.width, ..flow.frame };
    flow.gap(0.5);
}

fn declaration(draft: &mut Draft, flow: &mut Flow) {
    let (style, slots) = (flow.style.clone(), flow.take(STAMP_SIZE.1).columns(4, 14.0));
    let (page, wide) = (flow.page(), slots[0].wide(slots[1].right() - slots[0].x - 20.0));
    let words =
        ["[I confirm that|To my knowledge,] [these details are|this record is] [correct|complete]. Signed on {date}:"];
    draft.lines(page, &words, style.small().colored(Color::INK), wide, Align::Left);
    draft.sign(page, wide.below(wide.bottom() - 48.0));
    blank_box(page, draft.fill("[For office use only|Office use|Checked by]"), slots[2], &style);
    match draft.rng.coin() {
        true => draft.stamp(page, (slots[3].right() - STAMP_SIZE.0, slots[3].y)),
        false => blank_box(page, draft.fill("[Date stamp|Action taken]"), slots[3], &style),
    }
}
