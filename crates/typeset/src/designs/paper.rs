//! A research paper: a title block, an abstract, two justified columns, figures and references.

use undertext_content::Block;

use super::draft::{Draft, WIDTH};
use super::floats::Floats;
use crate::Color;
use crate::figures::Chart;
use crate::setting::{Align, Flow, Page, Ruling};

const AUTHORS: &str = "[{person}|{person} and {person}|{surname}, {surname} and {surname}|{surname} et al.]";
const WORKS: &str = "[Notes on|Revisiting|A survey of|Limits of|Bias in|New evidence on|Advances in|A case for] \
    [small|repeated|paired|regional|long-term|sparse|noisy|historical] \
    [samples|measurements|comparisons|records|estimates|designs|models].";
const VENUES: &str = "[{town} Review {int 2 60}({int 1 4}), {int 10 199}–{int 200 420}|{company} Letters {int 2 40}, {int 5 300}|\
    Proc. {town} Workshop, {int 1 40}–{int 41 90}|{town} University Press], [{year -1}|{year -2}|{year -4}|{year -7}|{year -11}].";

pub(super) fn set(draft: &mut Draft) -> Vec<Page> {
    let mut style = draft.style(17.0);
    (style.align, style.ruling, style.leading) = (Align::Justified, Ruling::Formal, draft.rng.real(1.2, 1.32));
    style.heading = style.bold.scaled(1.12).colored(if draft.theme.banded { style.accent } else { Color::INK });
    let page = Page::new(WIDTH, draft.height);
    let across = page.frame().inset(draft.rng.real(78.0, 100.0), 104.0);
    let gutter = draft.rng.real(28.0, 40.0);
    let mut flow = Flow::new(style, page, across.columns(2, gutter));
    flow.continue_in(vec![across]);
    title_block(draft, &mut flow);
    flow.continue_in(flow.frame.columns(2, gutter));
    body(draft, &mut flow);
    references(draft, &mut flow);
    draft.running_heads(&mut flow, across);
    draft.footers(flow, across)
}

fn title_block(draft: &mut Draft, flow: &mut Flow) {
    let (document, style, across) = (draft.document, flow.style.clone(), flow.frame);
    let notice =
        draft.fill("[Preprint {int 1000 9999}.{int 100 999}|Research article|Original paper, manuscript {ref}]");
    flow.page().label(&notice, style.small(), (across.x, 70.0), Align::Left);
    flow.write(&document.title, style.bold.sized(draft.rng.between(28..=34) as f32), Align::Center);
    flow.gap(1.0);
    flow.write(&document.subtitle, style.body.scaled(1.08), Align::Center);
    flow.write(&document.organisation, style.body, Align::Center);
    flow.write(&draft.fill("[research|authors|papers]@{domain}"), style.small(), Align::Center);
    flow.gap(1.0);
    flow.frame = flow.frame.inset(70.0, 0.0);
    if let Some(first) = document.sections.first() {
        flow.heading_as(first.heading.as_deref().unwrap_or("Abstract"), Align::Center, 0.0);
        flow.gap(0.3);
        first.blocks.iter().for_each(|block| flow.block(block));
    }
    flow.gap(1.2);
    flow.frame = across.below(flow.frame.y);
}

fn body(draft: &mut Draft, flow: &mut Flow) {
    let figures = [
        Some(draft.invented_chart(
            Chart::Line,
            "[Mean|Median|Cumulative] [response|score|count] [at each stage|in each round|over successive periods]",
            "1, 2, 3, 4, 5, 6[|, 7|, 7, 8]",
        )),
        draft
            .own_chart()
            .or_else(|| Some(draft.diagram("[Collect|Sample], [Clean|Code], [Fit|Compare], [Test|Report]"))),
        Some(match draft.rng.below(3) {
            0 => draft.scene(),
            _ => draft.invented_chart(
                Chart::Columns,
                "[Observations|Cases|Records] by [group|series|batch]",
                "A, B, C, D[|, E]",
            ),
        }),
    ];
    let (mut floats, mut number, mut tables) = (Floats::new(draft, figures.into_iter().flatten()), 0, 0);
    let stop = *draft.rng.pick(&[".", ""]);
    for (index, section) in draft.document.sections.iter().enumerate().skip(1) {
        if let Some(heading) = &section.heading {
            number += 1;
            flow.heading(&format!("{number}{stop} {heading}"));
        }
        for block in &section.blocks {
            if let Block::Table(rows) = block {
                tables += 1;
                flow.need((2.0 * rows.len() as f32 + 3.0).max(16.0) * flow.style.body.size);
                let caption = draft.fill("[Summary|Overview|Main values|Key figures].");
                flow.write(&format!("Table {tables}: {caption}"), flow.style.body.scaled(0.85), Align::Center);
            }
            flow.block(block);
        }
        floats.offer(draft, flow, index);
    }
    floats.flush(draft, flow);
}

fn references(draft: &mut Draft, flow: &mut Flow) {
    flow.heading("References");
    flow.style.body = flow.style.body.scaled(0.86);
    let pen = flow.style.body;
    for number in 1..=draft.rng.between(7..=12) {
        let entry =
            format!("{}. {} {}", draft.fill(AUTHORS).trim_end_matches('.'), draft.fill(WORKS), draft.fill(VENUES));
        flow.item(&format!("[{number}]"), pen, &entry, [0.0, 2.3 * pen.size]);
    }
}
