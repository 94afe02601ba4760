//! What a page paints other than text, and its colour at any point.
//!
//! Points are sampled rather than pages rendered, since rendered pixels differ between machines.

use std::rc::Rc;

use hayro::hayro_interpret::encode::EncodedShadingPattern;
use hayro::hayro_interpret::{BlendMode, FillRule, Image, ImageData};
use hayro::kurbo::{Affine, BezPath, Point, Rect, Shape};
use undertext_kit::inspect::sight;
use undertext_typeset::Color;

/// A picture is kept at this many samples a side, at most.
const SIDE: u32 = 512;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ink {
    pub color: Color,
    pub opacity: f32,
    pub blend: BlendMode,
}

impl Ink {
    /// Blend modes that mix hues are taken to replace what is below.
    pub fn on(self, below: Color) -> Color {
        let blended = [0, 1, 2].map(|channel| {
            let (own, under) = (self.color.0[channel], below.0[channel]);
            let multiply = |a: u8, b: u8| (u16::from(a) * u16::from(b) / 255) as u8;
            match self.blend {
                BlendMode::Multiply => multiply(own, under),
                BlendMode::Screen => !multiply(!own, !under),
                BlendMode::Darken => own.min(under),
                BlendMode::Lighten => own.max(under),
                BlendMode::Difference | BlendMode::Exclusion => own.abs_diff(under),
                _ => own,
            }
        });
        sight::over(Color(blended), self.opacity, below)
    }
}

/// What a soft mask paints, and whether its brightness counts rather than its opacity.
pub(super) struct Mask {
    pub layers: Vec<Layer>,
    pub is_by_brightness: bool,
}

impl Mask {
    /// How much it lets through at a point, if that can be told.
    pub fn opacity_at(&self, point: Point) -> Option<f32> {
        let mut inks = self.layers.iter().filter(|layer| layer.reaches(point)).map(|layer| layer.ink_at(point));
        let shade = inks.try_fold(Color::of(0), |below, ink| {
            ink.map(|ink| if self.is_by_brightness { ink } else { Ink { color: Color::WHITE, ..ink } }.on(below))
        });
        shade.map(|shade| f32::from(shade.luma()) / 255.0)
    }
}

pub(super) struct Region {
    pub bounds: Rect,
    path: BezPath,
    rule: FillRule,
}

impl Region {
    pub fn new(open: BezPath, rule: FillRule) -> Self {
        // Filling closes each part of a path, and the winding of one that is left open means nothing.
        let mut path = BezPath::new();
        for element in open.elements() {
            if matches!(element, hayro::kurbo::PathEl::MoveTo(_)) && !path.elements().is_empty() {
                path.close_path();
            }
            path.push(*element);
        }
        if !path.elements().is_empty() {
            path.close_path();
        }
        Self { bounds: path.control_box(), path, rule }
    }

    fn contains(&self, point: Point) -> bool {
        self.bounds.contains(point)
            && match (self.rule, self.path.winding(point)) {
                (FillRule::EvenOdd, winding) => winding % 2 != 0,
                (FillRule::NonZero, winding) => winding != 0,
            }
    }
}

pub(super) struct Clip {
    region: Region,
    pub outer: Option<Rc<Self>>,
}

impl Clip {
    pub fn new(region: Region, outer: Option<Rc<Self>>) -> Self {
        Self { region, outer }
    }

    pub fn admits(clip: Option<&Self>, point: Point) -> bool {
        std::iter::successors(clip, |clip| clip.outer.as_deref()).all(|clip| clip.region.contains(point))
    }
}

/// A page may nest more clips than the stack has room to drop one inside another.
impl Drop for Clip {
    fn drop(&mut self) {
        while let Some(mut outer) = self.outer.take().and_then(Rc::into_inner) {
            self.outer = outer.outer.take();
        }
    }
}

pub(super) enum Source {
    Plain([u8; 4]),
    Shading(Box<EncodedShadingPattern>),
    /// A picture that has not been decoded.
    Packed,
    Picture {
        /// From the page to the unit square.
        to_unit: Affine,
        size: [u32; 2],
        pixels: Vec<[u8; 4]>,
    },
    Unknown,
}

impl Source {
    pub fn picture(image: &Image, transform: Affine, is_wanted: bool) -> Self {
        let (Image::Raster(raster), true) = (image, is_wanted) else {
            return if is_wanted { Self::Unknown } else { Self::Packed };
        };
        let (size, mut source) = ([image.width(), image.height()].map(|side| side.clamp(1, SIDE)), Self::Unknown);
        let to_unit = (transform * Affine::scale_non_uniform(image.width().into(), image.height().into())).inverse();
        let keep = |colors: ImageData, alpha: Option<hayro::hayro_interpret::LumaData>| {
            let pixel = |number: u32| {
                let index = |width: u32, height: u32| {
                    let scaled =
                        |at: u32, side: u32, of: u32| (2 * at as usize + 1) * side as usize / (2 * of as usize);
                    scaled(number / size[0], height, size[1]) * width as usize
                        + scaled(number % size[0], width, size[0])
                };
                let at = index(colors.width(), colors.height());
                let [red, green, blue] = match &colors {
                    ImageData::Rgb(rgb) => *rgb.data.get(3 * at..)?.first_chunk()?,
                    ImageData::Luma(grey) => [*grey.data.get(at)?; 3],
                };
                let alpha =
                    alpha.as_ref().map_or(Some(&u8::MAX), |alpha| alpha.data.get(index(alpha.width, alpha.height)))?;
                Some([red, green, blue, *alpha])
            };
            let pixels: Option<_> = (0..size[0] * size[1]).map(pixel).collect();
            source = pixels.map_or(Self::Unknown, |pixels| Self::Picture { to_unit, size, pixels });
        };
        raster.with_rgba(keep, None);
        source
    }
}

pub(super) struct Layer {
    pub region: Region,
    pub source: Source,
    pub opacity: f32,
    /// Whether it neither blends nor is masked.
    pub is_plain: bool,
    pub clip: Option<Rc<Clip>>,
}

impl Layer {
    pub fn reaches(&self, point: Point) -> bool {
        self.region.contains(point) && Clip::admits(self.clip.as_deref(), point)
    }

    /// What it paints at a point that it reaches, if that can be told.
    pub fn ink_at(&self, point: Point) -> Option<Ink> {
        let [red, green, blue, alpha] = match &self.source {
            Source::Plain(rgba) => *rgba,
            Source::Shading(shading) => {
                shading.sample(shading.base_transform * point).map(|share| (255.0 * share).round() as u8)
            }
            Source::Picture { to_unit, size, pixels } => {
                let Point { x, y } = *to_unit * point;
                let [x, y] =
                    [(x, size[0]), (y, size[1])].map(|(share, side)| ((share * f64::from(side)) as u32).min(side - 1));
                pixels[(y * size[0] + x) as usize]
            }
            Source::Packed | Source::Unknown => return None,
        };
        let opacity = self.opacity * f32::from(alpha) / 255.0;
        self.is_plain.then_some(Ink { color: Color([red, green, blue]), opacity, blend: BlendMode::Normal })
    }
}
