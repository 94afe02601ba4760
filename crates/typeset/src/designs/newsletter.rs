//! A newsletter: a masthead, a headline, a picture across two of three columns, and a diary.

use super::draft::Draft;
use crate::Color;
use crate::figures::{Scene, picture};
use crate::setting::{Align, Flow, Frame, Page};

const GUTTER: f32 = 26.0;

pub(super) fn set(draft: &mut Draft) -> Vec<Page> {
    let mut style = draft.style(17.0);
    (style.align, style.leading) = (*draft.rng.pick(&[Align::Justified, Align::Left]), style.leading - 0.05);
    let mut flow = draft.last_page(style, 58.0);
    let across = flow.frame;
    masthead(draft, &mut flow);
    draft.title(&mut flow, draft.display(37.0, Color::INK), Align::Left);
    flow.gap(0.3);
    let mut columns = flow.frame.columns(3, GUTTER);
    let first = draft.rng.below(2);
    let view = columns[first].wide(2.0 * columns[0].width + GUTTER).high(draft.rng.real(240.0, 300.0));
    let (scene, pen) = (Scene::draw(&mut draft.rng), flow.style.small());
    picture(flow.page(), view, scene, &mut draft.rng);
    let caption = format!("{}. {}", scene.description(), draft.fill("[Picture|Illustration|Artwork]: {person}"));
    let foot = flow.page().write(&caption, pen, view.below(view.bottom() + 5.0), Align::Left);
    columns[first..first + 2].iter_mut().for_each(|column| *column = column.below(foot + 14.0));
    for column in &columns[1..] {
        let line = Frame { x: column.x - GUTTER / 2.0, width: 1.0, ..column.below(foot + 18.0) };
        flow.page().fill(line, Color::of(0xDD_DDDD));
    }
    flow.continue_in(columns);
    draft.document.sections.iter().for_each(|section| flow.section(section));
    diary(draft, &mut flow);
    draft.footers(flow, across)
}

fn masthead(draft: &mut Draft, flow: &mut Flow) {
    let (style, frame) = (flow.style.clone(), Frame { y: 54.0, height: 112.0, ..flow.frame });
    let (page, color) = (flow.page(), if draft.theme.banded { Color::WHITE } else { style.accent });
    match draft.theme.banded {
        true => page.fill(frame, style.accent),
        false => page.rule(frame, frame.y, 5.0, Color::INK),
    }
    let name = draft.fill("[The {town}|{town}|The Monthly|Community] [Bulletin|Newsletter|News|Gazette|Courier]");
    let pen = draft.display(72.0, color).within(&name, frame.width - 60.0);
    page.label(&name, pen, (frame.center().0, frame.center().1 + 0.36 * pen.size), Align::Center);
    let (line, pen) = (frame.below(frame.bottom() + 8.0), style.bold.sized(14.0));
    page.rule(frame, frame.bottom(), 1.0, Color::INK);
    page.write(&draft.document.organisation, pen, line, Align::Left);
    draft.lines(page, &["[Issue|No.] {int 3 140} • {month} {year}"], pen, line, Align::Right);
    page.rule(frame, line.y + 26.0, 2.5, Color::INK);
    flow.frame = flow.frame.below(line.y + 46.0);
}

/// It fills out the column, and is left out if there is no room.
fn diary(draft: &mut Draft, flow: &mut Flow) {
    let (style, size) = (flow.style.clone(), flow.style.body.size);
    if flow.frame.height < 11.0 * size {
        return;
    }
    flow.gap(0.6);
    let (frame, page) = (flow.take(9.4 * size), flow.page());
    page.fill(frame, style.tint);
    let words = frame.inset(0.8 * size, 0.7 * size);
    let mut y = draft.lines(page, &["[For your diary|Coming up|Next issue]"], style.heading, words, Align::Left);
    for entry in [
        ["{date 12}", "[Open morning|Readers' evening|Drop-in session]"],
        ["{date 26}", "[Copy deadline|Letters close|Annual meeting]"],
    ] {
        y = draft.lines(page, &entry[..1], style.bold, words.below(y + 0.5 * size), Align::Left);
        y = draft.lines(page, &entry[1..], style.body, words.below(y), Align::Left);
    }
}
