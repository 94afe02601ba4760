//! A report: a cover or a title block, numbered sections and charts.

use super::draft::{Draft, WIDTH};
use super::floats::Floats;
use crate::Color;
use crate::figures::{Chart, Scene, picture};
use crate::setting::{Align, Flow, Frame, Page};

pub(super) fn set(draft: &mut Draft) -> Vec<Page> {
    let mut style = draft.style(18.0);
    style.heading = style.heading.scaled(1.2);
    style.align = *draft.rng.pick(&[Align::Left, Align::Left, Align::Justified]);
    let mut flow = draft.flow(style, 100.0);
    let across = flow.frame;
    if draft.rng.below(3) > 0 {
        cover(draft, &mut flow)
    } else {
        title_block(draft, &mut flow)
    }
    let shares = "[North, South, East, West|Staff, Premises, Equipment, Other|Done, Under way, Not started]";
    let figures = [
        draft
            .own_chart()
            .unwrap_or_else(|| draft.invented_chart(Chart::Pie, "[Breakdown|Shares] [this year|to date]", shares)),
        draft.monthly_chart("[Enquiries|Cases|Hours|Requests] [recorded|logged|handled] [each month|by month]"),
    ];
    let (mut floats, mut number) = (Floats::new(draft, figures), 0);
    for (count, section) in (1..).zip(&draft.document.sections) {
        if let Some(heading) = &section.heading {
            number += 1;
            flow.gap(0.4);
            flow.heading(&format!("{number}. {heading}"));
        }
        section.blocks.iter().for_each(|block| flow.block(block));
        floats.offer(draft, &mut flow, count);
    }
    floats.flush(draft, &mut flow);
    draft.running_heads(&mut flow, across);
    draft.footers(flow, across)
}

/// The title in white on a band across the page. It gives the band's foot.
fn band(draft: &Draft, flow: &mut Flow, top: f32, size: f32) -> f32 {
    let (document, words) = (draft.document, flow.frame.below(top + size));
    let (title, subtitle) = (draft.display(size, Color::WHITE), flow.style.body.colored(Color::WHITE));
    let height =
        title.height(&document.title, words.width) + subtitle.height(&document.subtitle, words.width) + 2.4 * size;
    let page = flow.page();
    page.fill(Frame::new(0.0, top, WIDTH, height), draft.theme.accent);
    let foot = page.write(&document.title, title, words, Align::Left);
    page.write(&document.subtitle, subtitle, words.below(foot + 0.3 * size), Align::Left);
    top + height
}

fn cover(draft: &mut Draft, flow: &mut Flow) {
    let (frame, style, top) = (flow.frame, flow.style.clone(), draft.rng.real(600.0, 700.0));
    draft.brand(flow.page(), frame.below(70.0), 25.0, style.accent);
    picture(flow.page(), Frame::new(0.0, 180.0, WIDTH, top - 180.0), Scene::draw(&mut draft.rng), &mut draft.rng);
    let foot = band(draft, flow, top, 48.0);
    let facts = [
        ["[Prepared by|Compiled by|Contact]", "{sender}"],
        ["Version", "{int 1 3}.{int 0 4}"],
        ["Status", "[Final|Approved|Issued]"],
    ];
    draft.facts(flow.page(), &facts, &style, frame.wide(380.0).below(foot + 50.0));
    flow.new_page();
}

fn title_block(draft: &mut Draft, flow: &mut Flow) {
    let frame = flow.frame.below(56.0);
    let top = draft.brand(flow.page(), frame, 22.0, draft.theme.accent) + 30.0;
    let foot = band(draft, flow, top, 38.0);
    flow.frame = flow.frame.below(foot + 26.0);
}
