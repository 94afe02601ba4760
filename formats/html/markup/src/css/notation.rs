//! Writes a colour in each of the notations that CSS has.

use cssparser::color::all_named_colors;
use undertext_kit::inspect::sight;
use undertext_typeset::Color;

pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The nearest colour that three digits can give.
pub fn short_hex(rgb: [u8; 3]) -> String {
    let [red, green, blue] = rgb.map(|level| (u16::from(level) + 8) / 17);
    format!("#{red:x}{green:x}{blue:x}")
}

/// The nearest colour that has a name, if a person could not tell the two apart.
pub fn name(rgb: [u8; 3]) -> Option<&'static str> {
    let distance = |named: [u8; 3]| named.iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>();
    let named = all_named_colors().map(|(name, levels)| (name, <[u8; 3]>::from(levels)));
    let (name, nearest) = named.min_by_key(|&(name, levels)| (distance(levels), name))?;
    sight::blends(Color(nearest), Color(rgb)).then_some(name)
}

pub fn hsl(rgb: [u8; 3]) -> String {
    let [red, green, blue] = rgb.map(|level| f64::from(level) / 255.0);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let (chroma, lightness) = (most - least, (most + least) / 2.0);
    let sixths = match most {
        _ if chroma == 0.0 => 0.0,
        _ if most == red => ((green - blue) / chroma + 6.0) % 6.0,
        _ if most == green => (blue - red) / chroma + 2.0,
        _ => (red - green) / chroma + 4.0,
    };
    let saturation = if chroma == 0.0 { 0.0 } else { chroma / (1.0 - (2.0 * lightness - 1.0).abs()) };
    let [hue, saturation, lightness] =
        [60.0 * sixths, 100.0 * saturation, 100.0 * lightness].map(|number| (number * 100.0).round() / 100.0);
    format!("hsl({hue}, {saturation}%, {lightness}%)")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::css::color;

    #[test]
    fn each_notation_reads_back_as_its_colour() {
        for rgb in [[0; 3], [255; 3], [16, 20, 24], [250, 244, 230], [200, 30, 90], [20, 180, 60]] {
            let read = |spelt: String| color(&spelt).unwrap().rgb;
            assert_eq!([read(hex(rgb)), read(hsl(rgb))], [rgb; 2]);
            assert!(read(short_hex(rgb)).iter().zip(rgb).all(|(a, b)| a.abs_diff(b) <= 8));
        }
        assert_eq!([name([0; 3]), name([244; 3])], [Some("black"), Some("whitesmoke")]);
    }
}
