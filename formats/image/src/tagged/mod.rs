//! What WebP and TIFF files hold beside their pixels: fields of text, XMP and a colour profile.

mod container;

use std::collections::BTreeMap;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Key;
use undertext_kit::inspect::{Contents, Reason};
use undertext_kit::{Claim, Location, Plant, xmp};

pub(super) use self::container::{Container, Shape};
use super::beside::{KEYS, METHODS};
use super::segments::{self, COMMENT, XMP_HEADINGS};
use super::techniques::Method;
use super::{codec, exif};

/// The fields that a plant may take, if the file does not use them.
const FREE_TEXT: [usize; 4] = [exif::DESCRIPTION, exif::DOCUMENT_NAME, exif::COPYRIGHT, exif::ARTIST];

#[derive(Clone, Default)]
pub(super) struct Tags {
    pub profile: Option<Vec<u8>>,
    /// By tag.
    texts: BTreeMap<usize, String>,
    xmp: Option<Vec<u8>>,
    trailer: Vec<u8>,
}

/// A finished file.
pub(super) struct Tagged {
    pub container: Container,
    shape: Shape,
    bytes: Vec<u8>,
}

impl Tags {
    /// What is kept of a user's file.
    pub fn of(container: Container, file: &[u8]) -> Result<Self> {
        if container == Container::Tiff && exif::has_more_pages(file) {
            bail!("it has several pages, and only the first would be kept"; "save each page as a file of its own");
        } else if container == Container::Tiff && exif::value(file, 0x106).is_some_and(|model| model.contains(&5)) {
            bail!("it is a CMYK TIFF"; "convert it to RGB");
        } else if container == Container::WebP && container::chunks(file).any(|(name, _)| name == b"ANIM") {
            bail!("it is animated, and only its first frame would be kept");
        }
        let (texts, xmp) = (exif::plain_texts(container.fields(file)), container.xmp(file).map(Vec::from));
        Ok(Self { profile: codec::profile(file), texts, xmp, trailer: Vec::new() })
    }

    /// The clutter that a JPEG would have in these segments.
    pub fn of_segments(segments: &[u8]) -> Self {
        let (file, mut tags) = ([b"\xFF\xD8", segments].concat(), Self::default());
        for segment in segments::segments(&file) {
            let content = &file[segment.content];
            match (segment.kind, content.strip_prefix(XMP_HEADINGS[1])) {
                (_, Some(packet)) => tags.xmp = Some(packet.into()),
                ([_, COMMENT], _) => _ = tags.texts.insert(exif::HOST, String::from_utf8_lossy(content).into()),
                _ => tags.texts.extend(exif::plain_texts(content.strip_prefix(b"Exif\0\0").unwrap_or_default())),
            }
        }
        tags
    }

    /// A trailer's location counts from the end of the picture.
    fn add(&mut self, method: Method, text: &str, key: Key) -> Result<Location> {
        Ok(match method {
            Method::Xmp => {
                let (packet, location) = xmp::add(self.xmp.as_deref(), text, &mut key.rng("property"))?;
                self.xmp = Some(packet);
                location
            }
            Method::Metadata => {
                let Some(tag) = FREE_TEXT.into_iter().find(|tag| !self.texts.contains_key(tag)) else {
                    bail!("every field that can hold free text is in use")
                };
                self.texts.insert(tag, text.into());
                Location::property("EXIF", exif::name(tag))
            }
            _ => segments::add_trailer(&mut self.trailer, text),
        })
    }

    /// The file with those of the plants that are not drawn, whose locations it fills in.
    pub fn write(
        mut self,
        (container, shape, pixels): (Container, Shape, &[u8]),
        plants: &[Plant<Method>],
        locations: &mut [Option<Location>],
    ) -> Result<Vec<u8>> {
        for (plant, location) in plants.iter().zip(&mut *locations).filter(|(plant, _)| METHODS.contains(&plant.method))
        {
            *location = Some(self.add(plant.method, plant.text, plant.key)?);
        }
        let file = container.assemble(shape, pixels, &self);
        let in_trailer = locations.iter_mut().flatten().filter(|location| matches!(location, Location::Bytes { .. }));
        in_trailer.for_each(|location| *location = location.shifted(file.len() - self.trailer.len()));
        Ok(file)
    }
}

impl Tagged {
    pub fn of(file: &[u8], shape: Shape) -> Option<Self> {
        Container::of(file).map(|container| Self { container, shape, bytes: file.into() })
    }

    /// Shows that all but its pixels is the clean file's, with the claimed texts added as [`Tags::write`] adds them.
    pub fn prove(&self, clean: &Self, claims: &[Claim<Method>]) -> Result<()> {
        let (mut tags, end) = (Tags::of(clean.container, &clean.bytes)?, self.container.end(&self.bytes));
        for claim in claims.iter().filter(|claim| METHODS.contains(&claim.method)) {
            let added = (0..KEYS).find_map(|number| {
                let mut tags = tags.clone();
                let location = tags.add(claim.method, claim.text, Key::new("").nth(number)).ok()?;
                let location = if claim.method == Method::Trailer { location.shifted(end) } else { location };
                (location == claim.location).then_some(tags)
            });
            let Some(added) = added else { bail!("{} is no place for the row's text", claim.location) };
            tags = added;
        }
        if clean.container.assemble(self.shape, self.container.pixels(&self.bytes), &tags) != self.bytes {
            bail!("what stands beside the pixels is not the clean image's with the row's texts");
        }
        Ok(())
    }
}

pub(super) fn inspect(container: Container, file: &[u8], contents: &mut Contents) {
    const KNOWN: [&[u8]; 8] = [b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANMF", b"ICCP", b"EXIF", b"XMP "];
    for (name, text) in exif::texts(container.fields(file)) {
        contents.add(text, Reason::Metadata, Location::property("EXIF", name));
    }
    container.xmp(file).inspect(|packet| xmp::inspect(packet, contents));
    if container == Container::WebP {
        for (_, content) in container::chunks(file).filter(|(name, _)| !KNOWN.contains(name)) {
            contents.add_bytes(&file[content.clone()], content.start, Reason::Metadata);
        }
    }
    let end = container.end(file);
    contents.add_bytes(&file[end..], end, Reason::Trailer);
}

/// The names of its fields and of its other parts.
pub(super) fn metadata(container: Container, file: &[u8]) -> Vec<String> {
    let fields = exif::texts(container.fields(file)).into_iter().map(|(name, _)| name);
    fields.chain(container.xmp(file).map(|_| "XMP".into())).collect()
}
