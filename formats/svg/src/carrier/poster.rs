//! A poster: a picture, a large title, and a numbered panel for each section.

use undertext_typeset::Color;
use undertext_typeset::figures::{Scene, picture};
use undertext_typeset::setting::{Align, Frame};

use super::artwork::{Artwork, Shape, TALLEST, WIDTH};

const GAP: f32 = 16.0;
/// The room at a panel's left for its number, and at its right.
const INDENT: f32 = 56.0;
const PADDING: f32 = 14.0;
const FOOTER: f32 = 56.0;

pub(super) fn draw(art: &mut Artwork) -> f32 {
    let (accent, tint) = (art.theme.accent, art.theme.tint);
    art.ground = if art.theme.banded { tint } else { Color::WHITE };
    let view = Frame::new(0.0, 0.0, WIDTH, art.rng.real(210.0, 250.0).round());
    art.group("picture", []);
    art.draw(|page, art| picture(page, view, Scene::draw(&mut art.rng), &mut art.rng));
    let top = banner(art, view.below(view.bottom())) + 22.0;

    let columns = Frame::new(36.0, top, WIDTH - 72.0, 0.0).columns(2, GAP);
    let shared = art.share_out(2, columns[0].width - INDENT - PADDING, 2.0 * GAP);
    let fill = if art.theme.banded { Color::WHITE } else { tint.mixed(Color::WHITE, 0.5) };
    let (radius, mut number, mut foot) = (*art.rng.pick(&[0.0, 8.0, 16.0]), 0, top);
    for (sections, mut column) in shared.into_iter().zip(columns) {
        for section in sections {
            let (page, bottom) =
                art.section(section, column.wide(column.width - PADDING).indented(INDENT).below(column.y + 6.0));
            let (frame, center) =
                (column.high((bottom + 6.0 - column.y).max(56.0)), (column.x + 28.0, column.y + 28.0));
            art.group(
                "panel",
                [Shape::Box { frame, radius, fill, stroke: tint }, Shape::Disc { center, radius: 17.0, fill: accent }],
            );
            number += 1;
            let pen = art.style.bold.sized(19.0).colored(Color::WHITE);
            art.draw(|page, _| page.label(&number.to_string(), pen, (center.0, center.1 + 6.5), Align::Center));
            art.add(page);
            (column.y, foot) = (frame.bottom() + GAP, foot.max(frame.bottom()));
        }
    }

    let band = Frame::new(0.0, (foot + 70.0).max(TALLEST - FOOTER), WIDTH, FOOTER);
    art.group("footer", []);
    art.draw(|page, art| {
        let (pen, text, line) =
            (art.style.body.sized(14.0).colored(Color::WHITE), &art.document.footer, band.inset(36.0, 0.0));
        page.fill(band, accent);
        page.write(text, pen, line.below(band.center().1 - pen.height(text, line.width) / 2.0), Align::Center);
    });
    band.bottom()
}

/// The titles, in white on the accent. It gives their foot.
fn banner(art: &mut Artwork, frame: Frame) -> f32 {
    let (document, style, align) = (art.document, art.style.clone(), *art.rng.pick(&[Align::Left, Align::Center]));
    let (inside, title) = (frame.inset(36.0, 16.0), style.heading.sized(52.0).colored(Color::WHITE));
    let title = title.sized(title.within(&document.title, inside.width).size.max(32.0).floor());
    let (page, foot) = art.set(inside, |flow| {
        flow.write(&document.organisation, style.bold.sized(18.0).colored(style.tint), align);
        flow.write(&document.title, title, align);
        flow.gap(0.3);
        flow.write(&document.subtitle, style.body.sized(17.0).colored(Color::WHITE), align);
    });
    art.group("heading", []);
    art.draw(|page, _| page.fill(frame.high(foot + 16.0 - frame.y), style.accent));
    art.add(page);
    foot + 16.0
}
