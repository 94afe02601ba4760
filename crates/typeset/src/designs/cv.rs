//! A CV with a coloured sidebar of contact details and skills.

use super::draft::{Draft, WIDTH};
use crate::Color;
use crate::figures::portrait;
use crate::setting::{Align, Flow, Frame, Page, Pen, Ruling};

const SKILLS: [&str; 5] = [
    "[Teamwork|Leadership|Mentoring]",
    "[Planning|Budgeting|Organisation]",
    "[Communication|Presenting|Report writing]",
    "[Problem solving|Attention to detail]",
    "[Training others|Record keeping|Negotiation]",
];

pub(super) fn set(draft: &mut Draft) -> Vec<Page> {
    let (document, mut style) = (draft.document, draft.style(16.5));
    style.ruling = Ruling::Tinted;
    let (mut page, width) = (Page::new(WIDTH, draft.height), draft.rng.real(270.0, 310.0).round());
    let (bar, rest) = match draft.rng.below(4) {
        0 => (page.frame().indented(WIDTH - width), page.frame().wide(WIDTH - width)),
        _ => (page.frame().wide(width), page.frame().indented(width)),
    };
    let (ground, ink) = if draft.theme.banded { (style.accent, Color::WHITE) } else { (style.tint, Color::INK) };
    page.fill(bar, ground);
    let main = rest.inset(46.0, 70.0).high(draft.height - 200.0);
    let mut flow = Flow::new(style, page, vec![main]);
    flow.write(&document.organisation, draft.display(44.0, Color::INK), Align::Left);
    let title = flow.style.heading.scaled(1.1);
    draft.title(&mut flow, title, Align::Left);
    for section in &document.sections {
        if let Some(heading) = &section.heading {
            flow.gap(0.3);
            flow.heading(&draft.capitals(heading));
            flow.rule(1.5, flow.style.accent);
            flow.gap(0.45);
        }
        section.blocks.iter().for_each(|block| flow.block(block));
    }
    let pen = flow.style.body.sized(15.5).colored(ink);
    sidebar(draft, &mut flow.pages[0], bar.inset(34.0, 70.0), pen, ground);
    draft.footers(flow, main)
}

fn sidebar(draft: &mut Draft, page: &mut Page, frame: Frame, pen: Pen, ground: Color) {
    let (photo, faint) = (frame.inset(12.0, 0.0).high(frame.width - 24.0), ground.mixed(pen.color, 0.25));
    if draft.rng.below(3) > 0 {
        portrait(page, photo, Color::of(0xC9_D3DA), &mut draft.rng);
    } else {
        let initials =
            String::from_iter(draft.document.organisation.split(' ').filter_map(|word| word.chars().next()).take(2));
        page.circle(photo.center(), photo.width / 2.0, faint);
        page.label(
            &initials,
            draft.display(64.0, pen.color),
            (photo.center().0, photo.center().1 + 22.0),
            Align::Center,
        );
    }
    let title = draft.display(17.0, pen.color);
    let heading = |page: &mut Page, text: &str, y: f32| {
        let foot = page.write(text, title, frame.below(y + 38.0), Align::Left);
        page.rule(frame, foot + 4.0, 1.0, pen.color);
        frame.below(foot + 16.0)
    };
    let rest = heading(page, "CONTACT", photo.bottom());
    let y =
        draft.lines(page, &["[hello|mail|work]@{domain}", "www.{domain}", "Mobile {phone}"], pen, rest, Align::Left);
    let mut y = heading(page, &draft.fill("[SKILLS|STRENGTHS|KEY SKILLS]"), y).y;
    for skill in &SKILLS[..draft.rng.between(3..=5) as usize] {
        y = draft.lines(page, &[skill], pen, frame.below(y), Align::Left) + 4.0;
        page.rule(frame, y, 6.0, faint);
        page.rule(frame.wide(frame.width * draft.rng.real(0.6, 0.97)), y, 6.0, pen.color);
        y += 18.0;
    }
    let rest = heading(page, "LANGUAGES", y - 10.0);
    let languages =
        ["English, [fluent|native]", "[French|Spanish|Polish|Welsh|Urdu|German], [basic|good|conversational]"];
    draft.lines(page, &languages, pen, rest, Align::Left);
}
