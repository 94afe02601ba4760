//! Reads a picture's pixels, and the texts beside them.

use undertext_base::error::Result;
use undertext_kit::passage::Passage;

use super::canvas::Canvas;
use super::codec::{decode, is_lossless};
use super::segments;
use super::tagged::Tagged;
use super::techniques::Method;
use super::tone::lifts_shadows;

pub(crate) struct Reading {
    pub(super) canvas: Canvas,
    pub(super) passages: Vec<Passage<Method>>,
    /// All of the file but its pixels.
    pub(super) frame: Vec<u8>,
    /// A WebP or a TIFF file has this in place of the last two.
    pub(super) tagged: Option<Tagged>,
    pub(super) is_lossless: bool,
    pub(super) lifts_shadows: bool,
}

impl Reading {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let canvas = decode(bytes)?;
        let tagged = Tagged::of(bytes, (&canvas).into());
        let (passages, frame) =
            if tagged.is_some() { Default::default() } else { (segments::texts(bytes), segments::frame(bytes)) };
        Ok(Self {
            canvas,
            passages,
            frame,
            tagged,
            is_lossless: is_lossless(bytes),
            lifts_shadows: lifts_shadows(bytes),
        })
    }
}
