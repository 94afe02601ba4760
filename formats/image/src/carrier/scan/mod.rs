//! A page as a scanner gives it: askew, toned, and marked by handling. Its paper stays flat, as noise is `wear`'s to add.

mod stamp;
mod typed;

use image::{GrayImage, Luma};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut, draw_line_segment_mut};
use imageproc::rect::Rect;
use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_typeset::{Color, Theme};

use self::stamp::stamp;
use super::Medium;
use super::turn::turn;
use crate::canvas::Canvas;

const PAPERS: [u32; 5] = [0xF4F1E8, 0xF1F1EF, 0xF7F3E3, 0xEEF0F1, 0xF6F5F1];

pub(super) fn draw(document: &Document, medium: Medium, rng: &mut Rng) -> Result<Canvas> {
    let mut page = medium.paint(typed::set(document, &Theme::draw(rng), rng), Color::WHITE);
    if rng.below(4) > 0 {
        stamp(&mut page, document, rng);
    }
    let lid = rng.between(40..=150) as u8;
    let handling = handling(&page, lid, rng);
    tone(&mut page, &handling, Color::of(*rng.pick(&PAPERS)));
    turn(&mut page, rng.real(0.5, 1.4) * rng.pick(&[-1.0, 1.0]), Color([lid; 3]));
    shade_edge(&mut page, rng);
    Ok(page)
}

fn times(sample: u8, share: u8) -> u8 {
    ((u16::from(sample) * u16::from(share) + 127) / 255) as u8
}

fn is_blank(page: &Canvas, area: [u32; 4]) -> bool {
    (area[1]..area[3]).all(|y| page.samples[page.span(area[0], area[2], y)].iter().all(|&level| level == u8::MAX))
}

/// How much light each pixel keeps after folds, punch holes, a staple and dust. None of them takes a plant's room.
fn handling(page: &Canvas, lid: u8, rng: &mut Rng) -> GrayImage {
    let (width, height, unit) = (page.width as f32, page.height as f32, page.width as f32 / 1000.0);
    let mut light = GrayImage::from_pixel(page.width, page.height, Luma([u8::MAX]));
    let folds = *rng.pick(&[&[][..], &[0.5], &[0.333, 0.667]]);
    for y in folds.iter().map(|share| (share * height) as u32) {
        let reach = (24.0 * unit) as u32;
        let [above, below] = [y - reach, y].map(|top| is_blank(page, [0, top, page.width, top + reach]));
        if !above && !below {
            for (row, level) in (y as i32..).zip([246, 226, 240, 249, 252]) {
                draw_filled_rect_mut(&mut light, Rect::at(0, row).of_size(page.width, 1), Luma([level]));
            }
        }
    }
    let holes = *rng.pick(&[&[][..], &[0.365, 0.635], &[0.365, 0.635], &[0.1, 0.365, 0.635, 0.9]]);
    for middle in holes.iter().map(|share| ((30.0 * unit) as i32, (share * height) as i32)) {
        draw_filled_circle_mut(&mut light, middle, (13.0 * unit) as i32, Luma([lid / 2]));
        draw_filled_circle_mut(&mut light, (middle.0 + 1, middle.1 + 1), (11.0 * unit) as i32, Luma([lid]));
    }
    if holes.is_empty() || rng.coin() {
        for step in (0..(3.0 * unit) as u32).map(|step| step as f32) {
            let (from, to) = ((18.0 * unit + step, 48.0 * unit), (44.0 * unit + step, 20.0 * unit));
            draw_line_segment_mut(&mut light, from, to, Luma([90]));
        }
    }
    for _ in 0..rng.between(25..=70) {
        let (along, depth) = (rng.real(0.0, 1.0), rng.real(0.0, 50.0) * unit);
        let (x, y) =
            *rng.pick(&[(depth, along * height), (width - depth, along * height), (along * width, depth / 2.0)]);
        let radius = (rng.real(0.0, 1.0) * rng.real(0.0, 2.6) * unit) as i32;
        draw_filled_circle_mut(&mut light, (x as i32, y as i32), radius, Luma([rng.between(70..=200) as u8]));
    }
    light
}

fn tone(page: &mut Canvas, light: &GrayImage, paper: Color) {
    let paper = page.ink(paper);
    // Whole rows at a time can be vectorised.
    let paper = paper[..page.channels].repeat(page.width as usize);
    for (row, lights) in page.samples.chunks_mut(paper.len()).zip(light.chunks(page.width as usize)) {
        row.iter_mut().zip(&paper).for_each(|(sample, &paper)| *sample = times(*sample, paper));
        for (x, &light) in lights.iter().enumerate().filter(|(_, light)| **light < u8::MAX) {
            row[x * page.channels..][..page.channels].iter_mut().for_each(|sample| *sample = times(*sample, light));
        }
    }
}

/// The shadow along the side at which the page lifts from the glass.
fn shade_edge(page: &mut Canvas, rng: &mut Rng) {
    let (reach, depth, is_left) = (page.width * rng.between(25..=48) as u32 / 1000, rng.real(40.0, 95.0), rng.coin());
    for step in 0..reach {
        let nearness = 1.0 - step as f32 / reach as f32;
        let (x, light) = (if is_left { step } else { page.width - 1 - step }, !((depth * nearness * nearness) as u8));
        (0..page.height)
            .for_each(|y| page.pixel_mut(x, y).iter_mut().for_each(|sample| *sample = times(*sample, light)));
    }
}
