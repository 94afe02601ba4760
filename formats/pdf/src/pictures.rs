//! Takes a picture out of a PDF, as the JPEG that it is or as a PNG of its pixels.

use lopdf::{Document, Object, ObjectId, Stream};
use undertext_base::error::{Error, Result};
use undertext_kit::limits::MAX_PIXELS;
use undertext_typeset::png;

use crate::attached::content;

#[derive(Clone, PartialEq)]
pub(super) struct Picture {
    pub colors: Stream,
    /// Its opacities.
    pub mask: Option<Stream>,
}

pub(super) fn number(stream: &Stream, key: &str) -> u32 {
    stream.dict.get(key.as_bytes()).and_then(Object::as_i64).map_or(0, |number| number as u32)
}

/// Each picture that is not another's mask, with a name that says which object it is.
pub(super) fn all(document: &Document) -> Vec<(String, Picture)> {
    let is_picture =
        |stream: &&Stream| stream.dict.get(b"Subtype").and_then(Object::as_name).is_ok_and(|kind| kind == b"Image");
    let pictures =
        || document.objects.iter().filter_map(|(&id, object)| Some((id, object.as_stream().ok().filter(is_picture)?)));
    let mask_of = |stream: &Stream| stream.dict.get(b"SMask").and_then(Object::as_reference).ok();
    let masks: std::collections::BTreeSet<ObjectId> = pictures().filter_map(|(_, stream)| mask_of(stream)).collect();
    let named = pictures().filter(|(id, _)| !masks.contains(id)).map(|((number, _), stream)| {
        let mask = mask_of(stream).and_then(|id| document.objects.get(&id)?.as_stream().ok()).cloned();
        let picture = Picture { colors: stream.clone(), mask };
        (format!("object-{number}.{}", if picture.is_jpeg() { "jpg" } else { "png" }), picture)
    });
    named.collect()
}

impl Picture {
    pub fn is_jpeg(&self) -> bool {
        self.colors.content.starts_with(b"\xFF\xD8")
    }

    /// It is an error unless it is a JPEG, or has one or three samples of 8 or 16 bits for each pixel.
    pub fn file(&self) -> Result<Vec<u8>> {
        if self.is_jpeg() {
            return Ok(self.colors.content.clone());
        }
        let [width, height, bits] = ["Width", "Height", "BitsPerComponent"].map(|key| number(&self.colors, key));
        let pixels = u64::from(width) * u64::from(height);
        let unknown = || Error::new("its picture is not stored in a known way");
        let plane =
            (matches!(bits, 8 | 16) && (1..=MAX_PIXELS).contains(&pixels)).then(|| pixels as usize * bits as usize / 8);
        let (plane, colors, depth) = (plane.ok_or_else(unknown)?, content(&self.colors)?, bits as usize / 8);
        let channels = [1, 3].into_iter().find(|channels| colors.len() == channels * plane).ok_or_else(unknown)?;
        match self.mask.as_ref().map(content).transpose()?.filter(|mask| mask.len() == plane) {
            Some(mask) => {
                let pixels = colors.chunks(channels * depth).zip(mask.chunks(depth));
                let samples = Vec::from_iter(pixels.flat_map(|(color, opacity)| color.iter().chain(opacity)).copied());
                png::encode(&samples, (width, height), channels + 1, depth == 2)
            }
            None => png::encode(&colors, (width, height), channels, depth == 2),
        }
    }
}
