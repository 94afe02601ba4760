//! A rubber stamp on a scanned page.

use image::{GrayImage, Luma};
use imageproc::drawing::{draw_filled_circle_mut, draw_hollow_rect_mut};
use imageproc::rect::Rect;
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_kit::space::Space;
use undertext_typeset::page::Mark;
use undertext_typeset::{Color, PLANT_FONT};

use super::{is_blank, times};
use crate::canvas::{CELL, Canvas, pixels_in};
use crate::carrier::filler;
use crate::carrier::turn::turn;

const STAMP_INKS: [u32; 3] = [0xB8434A, 0x4458A8, 0x6C4C9C];

/// An office's stamp near the top of the page, if there is room for it there.
pub(super) fn stamp(page: &mut Canvas, document: &Document, rng: &mut Rng) {
    let unit = page.width as f32 / 1000.0;
    let (width, height) = (190.0 * unit, 96.0 * unit);
    let mut space = Space::new(page.width as f32, page.height as f32 / 4.0, CELL as f32, |column, row| {
        let [x, y] = [column, row].map(|index| index as u32 * CELL);
        x < page.width / 2 || !is_blank(page, [x, y, x + CELL, y + CELL])
    });
    let Some(area) = space.reserve(width, 0.7 * height, false, rng) else { return };

    let mut filler = filler(document, rng);
    let lines = [("[RECEIVED|CHECKED|FILED|ENTERED]", 25.0, 47.0), ("{date 3}", 14.0, 67.0)];
    let mut print = Canvas::new(width as u32, height as u32, false, Color::WHITE);
    for (template, size, baseline) in lines {
        let (text, size, font) = (filler.fill(template).to_uppercase(), size * unit, PLANT_FONT);
        let x = (width - font.width(&text, size)) / 2.0;
        // A rubber letter is bolder than a printed one.
        for x in [x, x + 0.8 * unit] {
            print.draw(&Mark::Text {
                x,
                baseline: baseline * unit,
                size,
                font,
                color: Color([0; 3]),
                text: text.clone(),
            });
        }
    }
    let mut frame = GrayImage::from_raw(print.width, print.height, print.samples).expect("it has the canvas's size");
    for inset in (0..(3.0 * unit) as u32).map(|ring| [(9.0 * unit) as u32 + ring, (19.0 * unit) as u32 + ring]) {
        let ring =
            Rect::at(inset[0] as i32, inset[1] as i32).of_size(print.width - 2 * inset[0], print.height - 2 * inset[1]);
        draw_hollow_rect_mut(&mut frame, ring, Luma([0]));
    }
    // The ink does not take everywhere.
    for _ in 0..260 {
        let spot = (rng.real(0.0, width) as i32, rng.real(0.0, height) as i32);
        draw_filled_circle_mut(&mut frame, spot, (rng.real(0.0, 1.3) * unit) as i32, Luma([u8::MAX]));
    }
    print.samples = frame.into_raw();
    turn(&mut print, rng.real(-7.0, 7.0), Color::WHITE);

    let (ink, left, top) = (Color::of(*rng.pick(&STAMP_INKS)), area.x as u32, (area.y - 0.15 * height) as u32);
    let ink = page.ink(ink);
    for (x, y) in pixels_in([0, 0, print.width, print.height]) {
        for (sample, ink) in page.pixel_mut(left + x, top + y).iter_mut().zip(ink) {
            *sample = times(*sample, !times(!print.luma(x, y), !ink));
        }
    }
}
