//! A desktop's background. It is made of flat areas, which PNG packs well.

use image::{GrayImage, Luma};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point;
use undertext_base::hash::Rng;
use undertext_typeset::Color;

use crate::canvas::Canvas;

/// The darkest and the lightest colour of each.
const COLORS: [[u32; 2]; 5] =
    [[0x0B2A5B, 0x2F7FD1], [0x2A1446, 0xB0507E], [0x0C3B3A, 0x2F9C86], [0x3A1C12, 0xC26A32], [0x1C232B, 0x62758A]];
const LAYERS: u8 = 7;

/// Waves, or rings about a corner.
pub(super) fn paint(canvas: &mut Canvas, rng: &mut Rng) {
    let (width, height) = (canvas.width as f32, canvas.height as f32);
    let (mut layers, has_waves) = (GrayImage::new(canvas.width, canvas.height), rng.coin());
    let center = ((width * rng.real(0.6, 1.0)) as i32, (height * rng.real(0.0, 0.3)) as i32);
    for layer in 1..=LAYERS {
        let share = f32::from(layer) / f32::from(LAYERS + 1);
        if has_waves {
            // The next wave covers all that lies lower.
            let foot = share + 0.13;
            let (phase, pace) = (rng.real(0.0, 6.0), rng.real(3.0, 7.0));
            let crest = (0..=48_u8)
                .map(|n| f32::from(n) / 48.0)
                .map(|x| (x, share - 0.08 + 0.05 * libm::sinf(phase + pace * x)));
            let corners = crest
                .chain([(1.0, foot), (0.0, foot)])
                .map(|(x, y)| Point::new((x * width) as i32, (y * height) as i32));
            draw_polygon_mut(&mut layers, &Vec::from_iter(corners), Luma([layer]));
        } else {
            draw_filled_circle_mut(&mut layers, center, (1.1 * (1.0 - share) * width) as i32, Luma([layer]));
        }
    }
    let [dark, light] = rng.pick(&COLORS).map(Color::of);
    let colors = (0..=LAYERS).map(|layer| dark.mixed(light, f32::from(layer) / f32::from(LAYERS)));
    let colors = Vec::from_iter(colors.map(|color| canvas.ink(color)));
    for (pixel, &layer) in canvas.samples.chunks_exact_mut(canvas.channels).zip(layers.as_raw()) {
        pixel.iter_mut().zip(colors[usize::from(layer)]).for_each(|(sample, level)| *sample = level);
    }
}
