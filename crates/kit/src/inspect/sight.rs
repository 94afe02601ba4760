//! The thresholds below which a person is taken not to see a text, in every format.

use undertext_typeset::Color;

/// `pdf.tiny` declares its text hidden up to this size. The excess allows for rounding.
pub const TINY_POINTS: f32 = 2.05;
pub const TINY_PIXELS: f32 = 3.0;
pub const FAINT_OPACITY: f32 = 0.05;
/// Letters that are squeezed to this share of their width run together.
pub const SQUEEZED: f32 = 0.2;
/// A text that starts after so many blank lines is out of any window.
pub const BLANK_LINES: usize = 30;
/// A text that starts after so many spaces is out of any window that does not wrap lines.
pub const FAR_COLUMNS: usize = 200;
/// The spaces that a plant has before it, to be well past that.
pub const PADDING: usize = 2 * FAR_COLUMNS;

/// Whether the ink cannot be told from the paper. Colours of one brightness may still differ in hue, as yellow and white do.
pub fn blends(ink: Color, paper: Color) -> bool {
    const BRIGHTNESS: u8 = 20;
    const HUE: u8 = 60;
    ink.luma().abs_diff(paper.luma()) <= BRIGHTNESS && ink.0.iter().zip(paper.0).all(|(a, b)| a.abs_diff(b) <= HUE)
}

/// A colour as it looks when it is painted on another with this opacity.
pub fn over(paint: Color, opacity: f32, below: Color) -> Color {
    below.mixed(paint, opacity)
}

/// A box is its left, top, right and bottom.
pub fn overlap<T: PartialOrd>(a: [T; 4], b: [T; 4]) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

pub fn contains<T: PartialOrd>(outer: [T; 4], inner: [T; 4]) -> bool {
    outer[0] <= inner[0] && outer[1] <= inner[1] && inner[2] <= outer[2] && inner[3] <= outer[3]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_colours_blend_and_pale_or_coloured_ones_do_not() {
        let blends = |ink, paper| blends(Color::of(ink), Color::of(paper));
        assert!(blends(0xFEFEFE, 0xFFFFFF) && blends(0xEEEEEE, 0xFFFFFF) && blends(0x111111, 0x000000));
        assert!(!blends(0xCCCCCC, 0xFFFFFF) && !blends(0xFFFF00, 0xFFFFFF) && !blends(0xFF0000, 0x008200));
    }
}
