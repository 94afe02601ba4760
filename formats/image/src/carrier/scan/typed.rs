//! A signed sheet of office paper, such as goes through a scanner.

use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_typeset::figures::signature;
use undertext_typeset::setting::{Align, Flow, Frame, Page, Pen, Ruling, Style};
use undertext_typeset::{Color, Theme};

use crate::carrier::{HEIGHTS, WIDTH, filler};

const LARGEST_SIZE: f32 = 17.5;
/// Below the text, beside the signature and under it.
const LEAST_BLANK: f32 = 150.0;

/// In the largest type that keeps it on one page.
pub(super) fn set(document: &Document, theme: &Theme, rng: &mut Rng) -> Page {
    let mut head = Page::new(WIDTH, *rng.pick(&HEIGHTS));
    let frame = head.frame().inset(rng.real(88.0, 108.0), 84.0);
    let pen = Pen { font: &theme.body.regular, size: 15.0, color: Color::INK };
    let name = Pen { font: &theme.heading.bold, size: 25.0, color: theme.accent };
    head.shape(Frame::new(frame.x, 58.0, 46.0, 46.0), &theme.logo, theme.accent);
    head.label(
        &document.organisation,
        name.within(&document.organisation, frame.width - 60.0),
        (frame.x + 60.0, 90.0),
        Align::Left,
    );
    head.rule(frame, 116.0, 2.0, theme.accent);
    let mut filler = filler(document, rng);
    let lines =
        ["[Our ref|Reference|File]: {ref}", "[Contact|From|Enquiries]: {sender}", "[Telephone|Direct line]: {phone}"];
    lines.iter().fold(134.0, |y, line| head.write(&filler.fill(line), pen, frame.below(y), Align::Left));
    head.write(&document.footer, pen.sized(13.0), frame.below(frame.bottom() + 8.0), Align::Center);

    let (ruling, align) = (*rng.pick(&[Ruling::Formal, Ruling::Grid]), *rng.pick(&[Align::Left, Align::Justified]));
    let mut size = LARGEST_SIZE;
    let mut flow = loop {
        let mut style = Style::new(document, theme, size);
        (style.heading, style.ruling, style.align) = (style.bold, ruling, align);
        let mut flow = Flow::new(style.clone(), head.clone(), vec![frame.below(228.0)]);
        flow.write(&document.title, style.bold.scaled(1.3), Align::Left);
        flow.write(&document.subtitle, style.body, Align::Left);
        document.sections.iter().for_each(|section| flow.section(section));
        flow.need(LEAST_BLANK);
        if flow.pages.len() == 1 {
            break flow;
        }
        size *= 0.96;
    };
    let (place, body) = (flow.take(58.0).inset(0.0, 6.0).wide(150.0), flow.style.body);
    signature(flow.page(), place, rng);
    flow.write(&document.sender, body, Align::Left);
    flow.pages.remove(0)
}
