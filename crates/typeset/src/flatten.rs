//! Turns a part of a page into pixels, as a photograph or a scan of it would be.

use image::{Rgb, RgbImage};

use super::page::Mark;
use super::setting::Frame;
use super::{Color, raster};

/// Draws the marks that lie in `frame` on white, at `scale` pixels to the unit. Words go over all shapes.
pub fn flatten(marks: &[Mark], frame: Frame, scale: f32) -> RgbImage {
    let [width, height] = [frame.width, frame.height].map(|length| (length * scale).round().max(1.0) as u32);
    let (across, down) = (width as f32 / frame.width, height as f32 / frame.height);
    // Shapes are drawn twice as large and averaged down, which softens their edges.
    let large = |&(x, y): &(f32, f32)| (2.0 * across * (x - frame.x), 2.0 * down * (y - frame.y));
    let stride = 2 * width as usize;
    let mut pixels = vec![[255; 4]; stride * 2 * height as usize];
    for mark in marks {
        match *mark {
            Mark::Rectangle { x, y, width, height, color } => {
                let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)];
                fill(&mut pixels, stride, &corners.each_ref().map(large), color);
            }
            Mark::Polygon { ref points, color } => {
                fill(&mut pixels, stride, &Vec::from_iter(points.iter().map(large)), color)
            }
            Mark::Text { .. } => {}
        }
    }
    let mut picture = RgbImage::new(width, height);
    for (row, pair) in picture.chunks_exact_mut(3 * width as usize).zip(pixels.chunks_exact(2 * stride)) {
        let squares = pair[..stride].chunks_exact(2).zip(pair[stride..].chunks_exact(2));
        for (pixel, (upper, lower)) in row.chunks_exact_mut(3).zip(squares) {
            let sum = |channel: usize| [upper[0], upper[1], lower[0], lower[1]].map(|each| u16::from(each[channel]));
            pixel.copy_from_slice(&[0, 1, 2].map(|channel| (sum(channel).iter().sum::<u16>() / 4) as u8));
        }
    }
    for mark in marks {
        let Mark::Text { x, baseline, size, font, color, ref text } = *mark else { continue };
        let start = (across * (x - frame.x), down * (baseline - frame.y));
        // Glyphs are kept for each size, so the sizes are few.
        raster::line(text, font, (size * scale).round(), start, (width, height), |x, y, coverage| {
            for (x, &ink) in (x..).zip(coverage) {
                picture[(x, y)] = Rgb(Color(picture[(x, y)].0).mixed(color, f32::from(ink) / 255.0).0);
            }
        });
    }
    picture
}

/// Fills whole spans at once, since a picture's shapes are large and lie several deep.
fn fill(pixels: &mut [[u8; 4]], stride: usize, corners: &[(f32, f32)], Color([red, green, blue]): Color) {
    let (top, bottom) = corners.iter().fold((f32::MAX, 0.0_f32), |(top, bottom), &(_, y)| (top.min(y), bottom.max(y)));
    let mut crossings = Vec::new();
    for (index, row) in pixels.chunks_exact_mut(stride).enumerate().take(bottom.ceil() as usize).skip(top as usize) {
        let y = index as f32 + 0.5;
        let edges = corners.iter().zip(corners[1..].iter().chain(corners)).filter(|(a, b)| (a.1 <= y) != (b.1 <= y));
        crossings.clear();
        crossings
            .extend(edges.map(|(a, b)| ((a.0 + (b.0 - a.0) * (y - a.1) / (b.1 - a.1) + 0.5) as usize).min(stride)));
        crossings.sort_unstable();
        crossings.chunks_exact(2).for_each(|ends| row[ends[0]..ends[1]].fill([red, green, blue, 255]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_land_in_their_places_and_are_cut_at_the_frame() {
        let triangle = Mark::Polygon { points: vec![(0.0, 0.0), (50.0, 0.0), (0.0, 50.0)], color: Color::INK };
        let bar = Mark::Rectangle { x: 25.0, y: 28.0, width: 90.0, height: 90.0, color: Color::PEN };
        let picture = flatten(&[triangle, bar], Frame::new(10.0, 10.0, 20.0, 20.0), 2.0);
        let found = [(0, 0), (39, 30), (39, 39)].map(|place| Color(picture[place].0));
        assert_eq!((picture.dimensions(), found), ((40, 40), [Color::INK, Color::WHITE, Color::PEN]));
    }
}
