//! Turns a picture a little, as a page lies in a scanner or under a camera.

use image::{ImageBuffer, Luma, Pixel, Rgb};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};
use undertext_typeset::Color;

use crate::canvas::{Canvas, pixels_in};

/// The width and height of the pieces that are warped.
const TILE: (u32, u32) = (32, 8);

/// Clockwise about its middle. The corners that come into view have the colour `outside`.
pub(super) fn turn(canvas: &mut Canvas, degrees: f32, outside: Color) {
    // `Projection::rotate` would call the platform's sine.
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    let (x, y) = (canvas.width as f32 / 2.0, canvas.height as f32 / 2.0);
    let matrix = [cos, -sin, x - x * cos + y * sin, sin, cos, y - x * sin - y * cos, 0.0, 0.0, 1.0];
    let projection = Projection::from_matrix(matrix).expect("a rotation can be undone");
    match canvas.channels {
        1 => project(canvas, projection, Luma([deep(outside.luma())])),
        _ => project(canvas, projection, Rgb(outside.0.map(deep))),
    }
}

/// The warp rounds down, which in eight bits would speckle every flat area. Plants need those, and PNG packs them well.
fn deep(sample: u8) -> u16 {
    u16::from_be_bytes([sample, 0x80])
}

fn project<P: Pixel<Subpixel = u16> + Send + Sync>(canvas: &mut Canvas, projection: Projection, outside: P) {
    let samples = Vec::from_iter(canvas.samples.iter().copied().map(deep));
    let upright = ImageBuffer::from_raw(canvas.width, canvas.height, samples).expect("it has the canvas's size");
    let mut tile = ImageBuffer::new(TILE.0, TILE.1);
    let mut turned = vec![0; canvas.samples.len()];
    for (column, row) in pixels_in([0, 0, canvas.width.div_ceil(TILE.0), canvas.height.div_ceil(TILE.1)]) {
        let (x0, y0) = (column * TILE.0, row * TILE.1);
        let area @ [_, _, x1, y1] = [x0, y0, canvas.width.min(x0 + TILE.0), canvas.height.min(y0 + TILE.1)];
        if let Some(color) = flat_source(canvas, area, projection.invert()) {
            let row = color.repeat((x1 - x0) as usize);
            (y0..y1).for_each(|y| turned[canvas.span(x0, x1, y)].copy_from_slice(&row));
            continue;
        }
        let into_tile = projection.and_then(Projection::translate(-(x0 as f32), -(y0 as f32)));
        warp_into(&upright, into_tile, Interpolation::Bilinear, Border::Constant(outside), &mut tile);
        for (y, deep) in (y0..y1).zip(tile.chunks(TILE.0 as usize * canvas.channels)) {
            let samples = turned[canvas.span(x0, x1, y)].iter_mut();
            samples.zip(deep).for_each(|(sample, deep)| *sample = deep.to_be_bytes()[0]);
        }
    }
    canvas.samples = turned;
}

/// The colour of all that turns into a box, if it has only one. Much of a page does, and warping is slow.
fn flat_source(canvas: &Canvas, [x0, y0, x1, y1]: [u32; 4], back: Projection) -> Option<&[u8]> {
    let corners = [(x0, y0), (x1, y0), (x0, y1), (x1, y1)].map(|(x, y)| back * (x as f32, y as f32));
    let [left, top, right, bottom] = corners.into_iter().fold([f32::MAX, f32::MAX, 0.0, 0.0], |hull, (x, y)| {
        [hull[0].min(x), hull[1].min(y), hull[2].max(x + 2.0), hull[3].max(y + 2.0)]
    });
    if left < 0.0 || top < 0.0 || right > canvas.width as f32 || bottom > canvas.height as f32 {
        return None;
    }
    let row = |y| &canvas.samples[canvas.span(left as u32, right as u32, y)];
    let first = row(top as u32);
    let (color, rest) = first.split_at(canvas.channels);
    (first.starts_with(rest) && (top as u32..bottom as u32).all(|y| row(y) == first)).then_some(color)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flat_paper_stays_flat_and_the_corners_show_what_lies_outside() {
        for (in_color, level) in [(false, 247), (true, 255), (true, 101)] {
            let mut canvas = Canvas::new(200, 260, in_color, Color([level; 3]));
            turn(&mut canvas, 1.7, Color([40; 3]));
            assert!(pixels_in([8, 8, 192, 252]).all(|(x, y)| canvas.pixel(x, y).iter().all(|&each| each == level)));
            assert_eq!(canvas.luma(0, 0), 40);
        }
    }

    #[test]
    fn a_spot_moves_to_its_turned_place_and_leaves_nothing_behind() {
        let mut canvas = Canvas::new(400, 400, false, Color::WHITE);
        pixels_in([346, 196, 354, 204]).for_each(|(x, y)| canvas.pixel_mut(x, y)[0] = 0);
        turn(&mut canvas, 7.0, Color::WHITE);
        assert_eq!(canvas.luma(349, 218), 0);
        let mut inked = pixels_in([0, 0, 400, 400]).filter(|&(x, y)| canvas.luma(x, y) < u8::MAX);
        assert!(inked.all(|(x, y)| x.abs_diff(349) < 8 && y.abs_diff(218) < 8));
    }
}
