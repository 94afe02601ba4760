//! Reads a picture's pixels, and the texts beside them.

use undertext_base::error::Result;
use undertext_kit::passage::Passage;

use super::canvas::Canvas;
use super::codec::decode;
use super::segments::{self, PNG_SIGNATURE};
use super::techniques::Method;
use super::tone::lifts_shadows;

pub(crate) struct Reading {
    pub(super) canvas: Canvas,
    pub(super) passages: Vec<Passage<Method>>,
    /// All of the file but its pixels.
    pub(super) frame: Vec<u8>,
    pub(super) is_lossless: bool,
    pub(super) lifts_shadows: bool,
}

impl Reading {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        Ok(Self {
            canvas: decode(bytes)?,
            passages: segments::texts(bytes),
            frame: segments::frame(bytes),
            is_lossless: bytes.starts_with(PNG_SIGNATURE),
            lifts_shadows: lifts_shadows(bytes),
        })
    }
}
