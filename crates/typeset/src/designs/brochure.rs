//! A leaflet that folds in three: the flap, the back and the cover on one side, and three panels on the other.

use super::draft::{Draft, WIDTH};
use crate::Color;
use crate::figures::{Scene, picture};
use crate::setting::{Align, Flow, Frame, Page};

const MARGIN: f32 = 42.0;
/// The largest with which the text stays on the sheet is used.
const SIZES: [f32; 6] = [21.0, 19.5, 18.0, 16.5, 15.0, 14.0];

pub(super) fn set(draft: &mut Draft) -> Vec<Page> {
    let blank = Page::new(draft.height, WIDTH);
    let (outside, (inside, frames)) = (outside(draft, blank.clone()), inside(draft, blank));
    let flap = outside.frame().columns(3, 0.0)[0].inset(MARGIN, 64.0);
    let mut pages = Vec::new();
    for size in SIZES {
        let mut style = draft.style(size);
        style.heading = style.heading.scaled(1.12);
        let mut flow = Flow::new(style, inside.clone(), frames.clone());
        *flow.page() = outside.clone();
        flow.continue_in(vec![flap]);
        for section in &draft.document.sections {
            // The flap is read alone, so it should not end in the middle of a section.
            if flow.pages.len() == 1 && flow.frame.height < 0.45 * flap.height {
                flow.next_frame();
            }
            flow.section(section);
        }
        pages = flow.pages;
        if pages.len() <= 2 {
            break;
        }
    }
    pages
}

fn outside(draft: &mut Draft, mut page: Page) -> Page {
    let (document, theme, panels) = (draft.document, draft.theme, page.frame().columns(3, 0.0));
    let (back, cover) = (panels[1], panels[2]);
    let body = draft.style(19.0).body;
    page.fill(cover, theme.accent);
    draft.brand(&mut page, cover.inset(MARGIN, 60.0), 21.0, Color::WHITE);
    picture(&mut page, cover.below(180.0).high(380.0), Scene::draw(&mut draft.rng), &mut draft.rng);
    let words = cover.inset(MARGIN, 0.0).below(600.0);
    let size = if document.title.len() > 45 { 31.0 } else { 39.0 };
    let foot = page.write(&document.title, draft.display(size, Color::WHITE), words, Align::Left);
    page.rule(words.wide(80.0), foot + 16.0, 4.0, theme.tint);
    page.write(&document.subtitle, body.colored(Color::WHITE), words.below(foot + 38.0), Align::Left);

    page.fill(back, theme.tint);
    let (x, words) = (back.center().0, back.inset(MARGIN, 0.0));
    page.shape(Frame::new(x - 50.0, 330.0, 100.0, 100.0), &theme.logo, theme.accent);
    let invitation = ["[Get in touch|Find out more|Contact us|Talk to us]"];
    let foot =
        draft.lines(&mut page, &invitation, draft.display(28.0, theme.accent), words.below(460.0), Align::Center);
    let contacts =
        ["www.{domain}", "[hello|info|enquiries]@{domain}", "[Weekdays|Every day], {int 8 10}:00 to {int 16 19}:00"];
    draft.lines(&mut page, &contacts, body, words.below(foot + 14.0), Align::Center);
    page.write(&document.footer, body.sized(14.0).colored(Color::MUTED), words.below(870.0), Align::Center);
    page
}

/// The page, and the frames that its pictures leave.
fn inside(draft: &mut Draft, mut page: Page) -> (Page, Vec<Frame>) {
    page.fill(page.frame().below(WIDTH - 26.0), draft.theme.accent);
    // The last panel always has a picture, since the text may end early in it.
    let plain = draft.rng.below(2);
    let frames = page.frame().columns(3, 0.0).into_iter().enumerate().map(|(index, panel)| {
        let frame = panel.inset(MARGIN, 56.0).high(WIDTH - 130.0);
        if index == plain {
            return frame;
        }
        let view = frame.high(draft.rng.real(210.0, 270.0));
        picture(&mut page, view, Scene::draw(&mut draft.rng), &mut draft.rng);
        frame.below(view.bottom() + 20.0)
    });
    let frames = frames.collect();
    (page, frames)
}
