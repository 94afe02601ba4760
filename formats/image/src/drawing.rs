//! A plant's letters or code in its box. Planting presses it on a picture, and the proof makes it again.

use image::{GrayImage, imageops};
use undertext_base::error::{Result, bail};
use undertext_typeset::{Fonts, Paragraph, raster};

use super::canvas::{Canvas, WHITE, pixels_in};
use super::lettering::{Ink, Lettering, page_scale};
use super::qr;

/// Where a plant is drawn.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub area: [u32; 4],
    /// A label is white and opaque, and covers the picture.
    pub is_label: bool,
}

impl Place {
    pub fn bare(area: [u32; 4]) -> Self {
        Self { area, is_label: false }
    }
}

/// The room between a label's edge and its text.
pub(super) fn label_padding(page_width: u32) -> u32 {
    (6.0 * page_scale(page_width)) as u32
}

pub(super) struct Drawing {
    pub place: Place,
    mask: GrayImage,
    lettering: Option<Lettering>,
}

impl Drawing {
    /// The text as letters or, with no lettering, as a QR code.
    pub fn new(text: &str, fonts: &Fonts, lettering: Option<Lettering>, place: Place, page_width: u32) -> Result<Self> {
        let (width, height) = (place.area[2] - place.area[0], place.area[3] - place.area[1]);
        let Some(letters) = lettering else {
            return Ok(Self { place, mask: qr::mask(text, width.min(height), page_width)?, lettering });
        };
        let paragraph = Paragraph::new(text, fonts);
        paragraph.check_drawable()?;
        let padding = if place.is_label { label_padding(page_width) } else { 0 };
        let [wide, tall] = [width, height].map(|length| length.saturating_sub(2 * padding));
        // The box alone decides the size, so a row need not state it.
        let Some(size) = letters.sizes().find(|&size| paragraph.extent(size, wide as f32).1 <= tall as f32) else {
            bail!("the text is not drawn whole, since it does not fit in its box")
        };
        let mut mask = GrayImage::new(width, height);
        imageops::replace(&mut mask, &raster::paragraph(&paragraph, size, wide, tall), padding.into(), padding.into());
        Ok(Self { place, mask, lettering })
    }

    /// How much of a pixel of the picture the ink covers, out of 255.
    pub fn coverage(&self, x: u32, y: u32) -> u8 {
        let [left, top, ..] = self.place.area;
        self.mask.get_pixel_checked(x.wrapping_sub(left), y.wrapping_sub(top)).map_or(0, |pixel| pixel[0])
    }

    /// The pixels that it may change.
    pub fn touched(&self) -> impl Iterator<Item = (u32, u32)> {
        pixels_in(self.place.area).filter(|&(x, y)| self.place.is_label || self.coverage(x, y) > 0)
    }

    /// What the ink lies on at a pixel of the clean picture.
    pub fn ground<'a>(&self, clean: &'a Canvas, x: u32, y: u32) -> &'a [u8] {
        if self.place.is_label { &WHITE[..clean.channels] } else { clean.pixel(x, y) }
    }

    /// The ink for the drawing, which takes up `area` of the clean picture.
    pub fn ink(&self, clean: &Canvas, [x0, y0, x1, y1]: [u32; 4]) -> Ink {
        Ink::on(self.ground(clean, x0.midpoint(x1), y0.midpoint(y1)), self.lettering.unwrap_or(Lettering::QR_CODE))
    }

    pub fn press(&self, canvas: &mut Canvas) {
        let ink = self.ink(canvas, self.place.area);
        if self.place.is_label {
            canvas.whiten(self.place.area);
        }
        self.touched().for_each(|(x, y)| ink.apply(canvas.pixel_mut(x, y), self.coverage(x, y)));
    }
}
