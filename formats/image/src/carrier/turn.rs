//! Turns a picture a little, as a page lies in a scanner or under a camera.

use image::{ImageBuffer, Luma, Pixel, Rgb};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp};
use undertext_typeset::Color;

use crate::canvas::Canvas;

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
    let turned = warp(&upright, projection, Interpolation::Bilinear, Border::Constant(outside));
    canvas.samples = turned.iter().map(|sample| sample.to_be_bytes()[0]).collect();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::pixels_in;

    #[test]
    fn flat_paper_stays_flat_and_the_corners_show_what_lies_outside() {
        for (in_color, level) in [(false, 247), (true, 255), (true, 101)] {
            let mut canvas = Canvas::new(200, 260, in_color, Color([level; 3]));
            turn(&mut canvas, 1.7, Color([40; 3]));
            assert!(pixels_in([8, 8, 192, 252]).all(|(x, y)| canvas.pixel(x, y).iter().all(|&each| each == level)));
            assert_eq!(canvas.luma(0, 0), 40);
        }
    }
}
