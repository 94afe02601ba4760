//! A contract: the parties, numbered clauses and a signature block.

use undertext_content::{Block, Section};

use super::draft::Draft;
use super::signing::STAMP_SIZE;
use crate::Color;
use crate::setting::{Align, Flow, Page, Ruling};

pub(super) fn set(draft: &mut Draft) -> Vec<Page> {
    let mut style = draft.style(18.5);
    (style.align, style.ruling, style.heading) = (Align::Justified, Ruling::Grid, style.bold);
    style.leading += 0.06;
    let mut flow = draft.flow(style, 112.0);
    let across = flow.frame;
    parties(draft, &mut flow);
    for (number, section) in (1..).zip(&draft.document.sections) {
        clause(draft, &mut flow, number, section);
    }
    signatures(draft, &mut flow);
    draft.running_heads(&mut flow, across);
    draft.footers(flow, across)
}

fn parties(draft: &mut Draft, flow: &mut Flow) {
    let (body, bold) = (flow.style.body, flow.style.bold);
    flow.write(&draft.capitals(&draft.document.organisation), bold, Align::Center);
    flow.gap(1.0);
    flow.rule(2.0, Color::INK);
    flow.gap(1.0);
    draft.title(flow, bold.scaled(1.7), Align::Center);
    flow.gap(0.5);
    flow.rule(2.0, Color::INK);
    flow.gap(1.4);
    flow.write(&draft.fill("[PARTIES|BETWEEN|THIS AGREEMENT IS BETWEEN]"), bold, Align::Left);
    flow.gap(0.4);
    let parties = [
        "{organisation}; and",
        "the [person|party|person or body] [who signs|whose signature appears] [below|at the end].",
    ];
    for (marker, party) in ["(1)", "(2)"].into_iter().zip(parties) {
        flow.item(marker, body, &draft.fill(party), [0.0, 2.8 * body.size]);
    }
    flow.gap(0.8);
    flow.write(&draft.fill("[AGREED TERMS|IT IS AGREED as follows:|TERMS AND CONDITIONS]"), bold, Align::Left);
}

fn clause(draft: &Draft, flow: &mut Flow, number: usize, section: &Section) {
    let (body, bold) = (flow.style.body, flow.style.bold);
    let (indent, heading) = (2.8 * body.size, section.heading.as_deref().unwrap_or("General"));
    flow.gap(0.3);
    flow.need(8.0 * body.size);
    let start = (flow.frame.x, flow.frame.y + 1.45 * body.size);
    flow.page().label(&format!("{number}."), bold, start, Align::Left);
    flow.heading_as(&draft.capitals(heading), Align::Left, indent);
    flow.gap(0.4);
    let mut count = 0;
    for block in &section.blocks {
        match block {
            Block::Text(text) => {
                for term in terms(text, &draft.document.answer) {
                    count += 1;
                    flow.item(&format!("{number}.{count}"), body, term, [0.0, indent]);
                    flow.gap(0.35);
                }
            }
            Block::List(items) | Block::Steps(items) => {
                for (letter, item) in ('a'..='z').cycle().zip(items) {
                    flow.item(&format!("({letter})"), body, item, [indent, 1.8 * indent]);
                }
                flow.gap(0.35);
            }
            Block::Table(_) => flow.block(block),
        }
    }
}

/// A long paragraph makes two terms, divided at the first sentence's end after its middle.
fn terms<'a>(text: &'a str, answer: &str) -> Vec<&'a str> {
    let is_end = |&at: &usize| 2 * at >= text.len() && text[at + 2..].starts_with(char::is_uppercase);
    match text.match_indices(". ").map(|(at, _)| at).find(is_end) {
        Some(at) if text.len() > 200 && !answer.contains(". ") => vec![&text[..=at], &text[at + 2..]],
        _ => vec![text],
    }
}

fn signatures(draft: &mut Draft, flow: &mut Flow) {
    let (body, bold, is_stamped) = (flow.style.body, flow.style.bold, draft.rng.coin());
    flow.gap(1.2);
    flow.need(12.0 * body.size + 80.0 + if is_stamped { STAMP_SIZE.1 } else { 0.0 });
    let words =
        "[The parties have signed|This document was signed|Signed and agreed] [on the dates below|as shown below].";
    flow.write(&draft.fill(words), body, Align::Left);
    flow.gap(1.2);
    let (columns, mut foot) = (flow.frame.columns(2, 70.0), 0.0);
    let signers = [
        ["[First party|For party (1)]", "Name: {sender}", "Date: {date}"],
        ["[Second party|For party (2)]", "Name: {recipient}", "Date: {date 1}"],
    ];
    for (signer, &column) in signers.iter().zip(&columns) {
        let line = column.below(draft.lines(flow.page(), &signer[..1], bold, column, Align::Left) + 12.0).high(56.0);
        draft.sign(flow.page(), line);
        foot = draft.lines(flow.page(), &signer[1..], body, column.below(line.bottom() + 10.0), Align::Left);
    }
    if is_stamped {
        draft.stamp(flow.page(), (columns[0].x + 30.0, foot + 20.0));
    }
}
