//! A statement: an address for a window envelope, the account's details, and charts beside the small print.

use super::draft::{Draft, WIDTH};
use super::floats::Figure;
use crate::Color;
use crate::figures::barcode;
use crate::setting::{Align, Flow, Frame, Page};

const SIDE: f32 = 300.0;

pub(super) fn set(draft: &mut Draft) -> Vec<Page> {
    let style = draft.style(15.5);
    let mut flow = draft.last_page(style, 68.0);
    let across = flow.frame;
    head(draft, &mut flow);
    draft.title(&mut flow, draft.display(28.0, draft.theme.accent), Align::Left);
    let mut sections = draft.document.sections.iter();
    sections.next().inspect(|first| flow.section(first));
    flow.need(420.0);
    let side = flow.frame.indented(across.width - SIDE).below(flow.frame.y + 12.0);
    charts(draft, &mut flow, side);
    sections.for_each(|section| flow.section(section));
    draft.footers(flow, across)
}

fn head(draft: &mut Draft, flow: &mut Flow) {
    let (style, frame) = (flow.style.clone(), Frame { y: 56.0, ..flow.frame });
    let page = flow.page();
    if draft.theme.banded {
        page.fill(Frame::new(0.0, 0.0, WIDTH, 22.0), style.accent);
    }
    let top = draft.brand(page, frame.wide(0.55 * frame.width), 24.0, style.accent) + 30.0;
    let address = ["[The account holder|Private and confidential]", "{street}", "{town}"];
    let foot = draft.lines(page, &address, style.body, frame.indented(30.0).below(top), Align::Left);
    barcode(page, Frame::new(frame.x + 30.0, foot + 8.0, 190.0, 12.0), &mut draft.rng);
    let panel = frame.indented(frame.width - SIDE).high(62.0 + 6.2 * style.body.size);
    page.fill(panel, style.tint);
    page.fill(panel.high(36.0), style.accent);
    let name = draft.fill("[Your statement|Account statement|Statement of account]");
    page.label(&name, draft.display(18.0, Color::WHITE), (panel.x + 14.0, panel.y + 24.0), Align::Left);
    let facts = [
        ["[Statement|Sheet] no.", "{int 2 96}"],
        ["[Customer|Our] ref.", "{ref}"],
        ["[Printed|Prepared]", "{date}"],
        ["Online", "{domain}"],
    ];
    draft.facts(page, &facts, &style, panel.inset(14.0, 0.0).below(panel.y + 48.0));
    flow.frame = flow.frame.below(panel.bottom().max(foot + 20.0) + 24.0);
}

/// Fills `side`, and leaves the flow in the column beside it.
fn charts(draft: &mut Draft, flow: &mut Flow, side: Frame) {
    let column = flow.frame.wide(flow.frame.width - SIDE - 34.0);
    flow.frame = side;
    let monthly = draft.monthly_chart("[Activity|Account use|Your activity] [by month|in recent months]");
    for figure in [Some(monthly), draft.own_chart()].into_iter().flatten() {
        let Figure::Chart(_, series) = &figure else { continue };
        if figure.height(flow) + 70.0 < flow.frame.height {
            flow.rule(3.0, flow.style.accent);
            flow.gap(0.4);
            flow.write(&series.name, flow.style.bold, Align::Left);
            flow.gap(0.4);
            figure.draw(draft, flow);
            flow.gap(1.6);
        }
    }
    flow.frame = column;
}
