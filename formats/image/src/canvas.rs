//! A page's pixels, grey or RGB, and drawing on them.

use std::borrow::Cow;

use image::DynamicImage;
use undertext_typeset::page::Mark;
use undertext_typeset::{Color, raster};

/// The side of a cell of the grid on which plants are placed. It is also JPEG's block size.
pub(super) const CELL: u32 = 8;
pub(super) const WHITE: [u8; 3] = [255; 3];

/// The columns and rows of a box's pixels, row by row.
pub(super) fn pixels_in([x0, y0, x1, y1]: [u32; 4]) -> impl Iterator<Item = (u32, u32)> {
    (y0..y1).flat_map(move |y| (x0..x1).map(move |x| (x, y)))
}

#[derive(Clone, PartialEq)]
pub(super) struct Canvas {
    pub width: u32,
    pub height: u32,
    /// 1 or 3.
    pub channels: usize,
    /// The high bytes, in a 16-bit picture.
    pub samples: Vec<u8>,
    /// The low bytes of a 16-bit picture.
    pub fine: Option<Vec<u8>>,
    /// One for each pixel. An 8-bit value stands in the high byte.
    pub alpha: Option<Vec<u16>>,
}

impl Canvas {
    pub fn new(width: u32, height: u32, in_color: bool, paper: Color) -> Self {
        let pixel = if in_color { paper.0.to_vec() } else { vec![paper.luma()] };
        let samples = pixel.repeat(width as usize * height as usize);
        Self { width, height, channels: pixel.len(), samples, fine: None, alpha: None }
    }

    pub fn dimensions(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// The indices of the samples from column `x0` up to `x1` in row `y`.
    pub fn span(&self, x0: u32, x1: u32, y: u32) -> std::ops::Range<usize> {
        let index = |x: u32| (y as usize * self.width as usize + x as usize) * self.channels;
        index(x0)..index(x1)
    }

    /// The indices of the samples in a box, row by row.
    pub fn indices(&self, [x0, y0, x1, y1]: [u32; 4]) -> impl Iterator<Item = usize> {
        (y0..y1).flat_map(move |y| self.span(x0, x1, y))
    }

    pub fn pixel(&self, x: u32, y: u32) -> &[u8] {
        &self.samples[self.span(x, x + 1, y)]
    }

    pub fn pixel_mut(&mut self, x: u32, y: u32) -> &mut [u8] {
        let span = self.span(x, x + 1, y);
        &mut self.samples[span]
    }

    pub fn luma(&self, x: u32, y: u32) -> u8 {
        match self.samples[self.span(x, x + 1, y)] {
            [red, green, blue] => Color([red, green, blue]).luma(),
            ref grey => grey[0],
        }
    }

    /// The colour that most of these pixels have, of those that are opaque, and how many have it.
    pub fn commonest_color(&self, pixels: impl Iterator<Item = (u32, u32)>) -> Option<(&[u8], usize)> {
        let opaque = pixels.filter(|&(x, y)| self.opacity(x, y) == u8::MAX);
        let mut colors: Vec<_> = opaque.map(|(x, y)| self.pixel(x, y)).collect();
        colors.sort_unstable();
        colors.chunk_by(|a, b| a == b).map(|equal| (equal[0], equal.len())).max_by_key(|&(_, count)| count)
    }

    /// Adds columns on the right and rows below.
    pub fn enlarge(&mut self, (width, height): (u32, u32), color: &[u8], is_transparent: bool) {
        fn enlarged<T: Copy>(old: &[T], old_width: u32, (width, height): (u32, u32), pixel: &[T]) -> Vec<T> {
            let mut new = pixel.repeat(width as usize * height as usize);
            let rows = new.chunks_mut(width as usize * pixel.len()).zip(old.chunks(old_width as usize * pixel.len()));
            rows.for_each(|(new, old)| new[..old.len()].copy_from_slice(old));
            new
        }
        let (size, solid) = ((width, height), self.solid());
        if is_transparent && self.alpha.is_none() {
            self.alpha = Some(vec![solid; self.samples.len() / self.channels]);
        }
        let opacity = [if is_transparent { 0 } else { solid }];
        self.alpha = self.alpha.as_ref().map(|alpha| enlarged(alpha, self.width, size, &opacity));
        self.fine = self.fine.as_ref().map(|fine| enlarged(fine, self.width, size, &WHITE[..self.channels]));
        self.samples = enlarged(&self.samples, self.width, size, &color[..self.channels]);
        (self.width, self.height) = size;
    }

    /// Makes a box white and opaque.
    pub fn whiten(&mut self, [x0, y0, x1, y1]: [u32; 4]) {
        let solid = self.solid();
        for y in y0..y1 {
            let span = self.span(x0, x1, y);
            for samples in [&mut self.samples].into_iter().chain(&mut self.fine) {
                samples[span.clone()].fill(u8::MAX);
            }
            if let Some(alpha) = &mut self.alpha {
                alpha[span.start / self.channels..span.end / self.channels].fill(solid);
            }
        }
    }

    /// The alpha of an opaque pixel.
    fn solid(&self) -> u16 {
        if self.fine.is_some() { u16::MAX } else { 0xFF00 }
    }

    pub fn make_rgb(&mut self) {
        if self.channels == 1 {
            for samples in [&mut self.samples].into_iter().chain(&mut self.fine) {
                *samples = samples.iter().flat_map(|&grey| [grey; 3]).collect();
            }
            self.channels = 3;
        }
    }

    /// A colour's samples. A grey picture takes only the first.
    pub fn ink(&self, color: Color) -> [u8; 3] {
        if self.channels == 1 { [color.luma(); 3] } else { color.0 }
    }

    pub fn draw(&mut self, mark: &Mark) {
        let dimensions = self.dimensions();
        let (Mark::Text { color, .. } | Mark::Rectangle { color, .. } | Mark::Polygon { color, .. }) = *mark;
        let ink = self.ink(color);
        let mix = |sample: &mut u8, ink: u8, coverage: u8| {
            let mixed = u16::from(*sample) * u16::from(255 - coverage) + u16::from(ink) * u16::from(coverage);
            *sample = ((mixed + 127) / 255) as u8;
        };
        let mut blend = |x: u32, y: u32, coverage: &[u8]| {
            let span = self.span(x, x + coverage.len() as u32, y);
            let row = &mut self.samples[span];
            if self.channels == 1 {
                return row.iter_mut().zip(coverage).for_each(|(sample, &coverage)| mix(sample, ink[0], coverage));
            }
            for (pixel, &coverage) in row.chunks_exact_mut(3).zip(coverage) {
                pixel.iter_mut().zip(ink).for_each(|(sample, ink)| mix(sample, ink, coverage));
            }
        };
        match *mark {
            Mark::Text { x, baseline, size, font, ref text, .. } => {
                raster::line(text, font, size, (x, baseline), dimensions, blend)
            }
            Mark::Polygon { ref points, .. } => raster::polygon(points).press(0, 0, dimensions, blend),
            Mark::Rectangle { x, y, width, height, .. } => {
                let range = |from: f32, length: f32, limit: u32| {
                    from.round() as u32..((from.round() + length.round().max(1.0)) as u32).min(limit)
                };
                let columns = range(x, width, dimensions.0);
                let solid = vec![u8::MAX; columns.len()];
                range(y, height, dimensions.1).for_each(|row| blend(columns.start, row, &solid));
            }
        }
    }

    pub fn opacity(&self, x: u32, y: u32) -> u8 {
        self.alpha.as_ref().map_or(u8::MAX, |alpha| (alpha[y as usize * self.width as usize + x as usize] >> 8) as u8)
    }

    pub fn whole_sample(&self, index: usize) -> i32 {
        let high = i32::from(self.samples[index]);
        self.fine.as_ref().map_or(high, |fine| high << 8 | i32::from(fine[index]))
    }

    pub fn lowest_bytes(&mut self) -> &mut [u8] {
        self.fine.as_mut().unwrap_or(&mut self.samples)
    }

    /// The pixels as a PNG stores them.
    pub fn interleaved(&self) -> Cow<'_, [u8]> {
        if self.fine.is_none() && self.alpha.is_none() {
            return self.samples[..].into();
        }
        let depth = 1 + usize::from(self.fine.is_some());
        let stride = depth * (self.channels + usize::from(self.alpha.is_some()));
        let mut stored = vec![0; self.samples.len() / self.channels * stride];
        for (byte, plane) in [&self.samples].into_iter().chain(&self.fine).enumerate() {
            for channel in 0..self.channels {
                let pixels = stored.chunks_exact_mut(stride).zip(plane.chunks_exact(self.channels));
                pixels.for_each(|(stored, pixel)| stored[channel * depth + byte] = pixel[channel]);
            }
            let pixels = stored.chunks_exact_mut(stride).zip(self.alpha.as_deref().unwrap_or_default());
            pixels.for_each(|(stored, alpha)| stored[self.channels * depth + byte] = alpha.to_be_bytes()[byte]);
        }
        stored.into()
    }
}

impl From<&DynamicImage> for Canvas {
    fn from(picture: &DynamicImage) -> Self {
        let (color, stored) = (picture.color(), picture.as_bytes());
        let (channels, pixel) = (if color.has_color() { 3 } else { 1 }, usize::from(color.bytes_per_pixel()));
        let is_deep = color.bytes_per_pixel() > color.channel_count();
        let sample = |pixel: &[u8], channel: usize| match is_deep {
            true => u16::from_ne_bytes([pixel[2 * channel], pixel[2 * channel + 1]]),
            false => u16::from(pixel[channel]) << 8,
        };
        let bytes = |shift: u16| {
            let pixels = stored.chunks(pixel);
            pixels.flat_map(|pixel| (0..channels).map(move |channel| (sample(pixel, channel) >> shift) as u8)).collect()
        };
        Self {
            width: picture.width(),
            height: picture.height(),
            channels,
            samples: if pixel == channels { stored.into() } else { bytes(8) },
            fine: is_deep.then(|| bytes(0)),
            alpha: color.has_alpha().then(|| stored.chunks(pixel).map(|pixel| sample(pixel, channels)).collect()),
        }
    }
}
