//! A package that wraps one picture.

use undertext_base::error::{Error, Result};
use undertext_kit::Inner;
use undertext_typeset::png;

use super::package::Package;

/// The pictures that Office shows.
pub const WRAPPED_PICTURES: &[&str] = &["png", "jpg", "tif"];

/// The picture's width and height in EMU: at 96 pixels an inch, or as large as fits in `room`.
pub fn fitted(picture: &Inner, room: [i64; 2]) -> Result<[i64; 2]> {
    const PER_PIXEL: i64 = 9525;
    let (width, height) = png::size_of(&picture.bytes)?;
    let pixels = [width, height].map(i64::from);
    let scale = PER_PIXEL.min(room[0] / pixels[0].max(1)).min(room[1] / pixels[1].max(1));
    Ok(pixels.map(|side| side * scale))
}

pub fn wrapped_picture(file: &[u8]) -> Result<Inner> {
    let found = Package::open(file)?.parts.into_iter().find(|(name, _)| name.contains("/media/"));
    found.map(|(name, bytes)| Inner { name, bytes }).ok_or_else(|| Error::new("it holds no picture"))
}
