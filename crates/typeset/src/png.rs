//! Writes pixels as a PNG whose bytes are the same everywhere.

use png::{BitDepth, ColorType};
use undertext_base::error::{Context, Result};

/// `samples` are interleaved, with the high byte first if they are `deep`, which means 16 bits.
pub fn encode(samples: &[u8], (width, height): (u32, u32), channels: usize, deep: bool) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color([ColorType::Grayscale, ColorType::GrayscaleAlpha, ColorType::Rgb, ColorType::Rgba][channels - 1]);
    encoder.set_depth(if deep { BitDepth::Sixteen } else { BitDepth::Eight });
    // Higher levels go through flate2, whose output depends on other crates' features.
    encoder.set_compression(png::Compression::Fast);
    // Trying every filter on every row would take as long as all the rest.
    encoder.set_filter(png::Filter::Up);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(samples)).context("cannot write PNG")?;
    Ok(bytes)
}

/// The same for a picture of 8-bit samples.
pub fn of<P: image::Pixel<Subpixel = u8>>(picture: &image::ImageBuffer<P, Vec<u8>>) -> Result<Vec<u8>> {
    encode(picture, picture.dimensions(), P::CHANNEL_COUNT.into(), false)
}

/// The width and the height of a picture in any encoding.
pub fn size_of(picture: &[u8]) -> Result<(u32, u32)> {
    let reader = image::ImageReader::new(std::io::Cursor::new(picture)).with_guessed_format();
    reader.context("it is no picture")?.into_dimensions().context("it is no picture")
}
