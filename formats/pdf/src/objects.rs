//! Small edits to a PDF's objects, whether they stand in place or behind references.

use std::collections::BTreeSet;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use hayro::kurbo::Rect;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, StringFormat, dictionary};
use undertext_base::error::{Context, Result};

/// The default level takes twice as long over a page, to save a fiftieth of the file.
const DEFLATE: Compression = Compression::new(2);

pub(super) fn deflated(mut dictionary: Dictionary, data: &[u8]) -> Stream {
    let mut encoder = ZlibEncoder::new(Vec::new(), DEFLATE);
    let data = encoder.write_all(data).and_then(|()| encoder.finish()).expect("writing to memory cannot fail");
    dictionary.set("Filter", "FlateDecode");
    Stream::new(dictionary, data)
}

/// A text string. Only printable ASCII means the same in PDFDocEncoding, so the rest is UTF-16.
pub(super) fn text_string(text: &str) -> Object {
    if text.chars().all(|c| matches!(c, ' '..='~')) {
        return Object::string_literal(text);
    }
    Object::String(utf16(text), StringFormat::Hexadecimal)
}

/// Big-endian, after a byte-order mark.
pub(super) fn utf16(text: &str) -> Vec<u8> {
    [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_be_bytes).collect()
}

/// A resource's name as an operand, with its slash.
pub(super) fn name_operand(name: &[u8]) -> String {
    let escaped = name.iter().map(|&byte| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("#{byte:02X}"),
    });
    format!("/{}", escaped.collect::<String>())
}

pub(super) fn text_at(dictionary: &Dictionary, key: &[u8]) -> Option<String> {
    dictionary.get(key).and_then(lopdf::decode_text_string).ok().filter(|text| !text.is_empty())
}

pub(super) fn catalog(document: &Document) -> Result<ObjectId> {
    document.trailer.get(b"Root").and_then(Object::as_reference).context("no catalog")
}

pub(super) fn corners(Rect { x0, y0, x1, y1 }: Rect) -> Vec<Object> {
    [x0, y0, x1, y1].map(|value| Object::Real(value as f32)).to_vec()
}

/// Changes the value at `path` below the dictionary `owner`, making what is missing.
///
/// Dictionaries on the way are copied into their parents, since other pages may share them.
pub(super) fn update(
    document: &mut Document,
    owner: ObjectId,
    path: &[&str],
    change: impl FnOnce(Option<&Object>) -> Object,
) {
    let updated = with_change(document, document.get_object(owner).ok(), path, change);
    document.set_object(owner, updated);
}

fn with_change(
    document: &Document,
    old: Option<&Object>,
    path: &[&str],
    change: impl FnOnce(Option<&Object>) -> Object,
) -> Object {
    let Some((key, rest)) = path.split_first() else { return change(old) };
    let mut dictionary = old.and_then(|old| old.as_dict().ok()).cloned().unwrap_or_default();
    let inner = with_change(document, dictionary.get_deref(key.as_bytes(), document).ok(), rest, change);
    dictionary.set(*key, inner);
    dictionary.into()
}

pub(super) fn push(document: &mut Document, owner: ObjectId, path: &[&str], item: ObjectId) {
    update(document, owner, path, |old| {
        let old = old.and_then(|old| old.as_array().ok()).into_iter().flatten().cloned();
        old.chain([item.into()]).collect::<Vec<Object>>().into()
    });
}

pub(super) fn annotation_box(document: &Document, annotation: &Dictionary) -> Option<Rect> {
    let corners = annotation.get_deref(b"Rect", document).and_then(Object::as_array).ok()?;
    let corner = |index: usize| corners.get(index).and_then(|value| value.as_float().ok()).map_or(0.0, f64::from);
    Some(Rect::new(corner(0), corner(1), corner(2), corner(3)).abs())
}

/// What a page's content leaves unbalanced, and what it calls.
#[derive(Default)]
pub(super) struct Nesting {
    /// Graphics states that it restores without having saved them.
    pub stray_restores: usize,
    /// The operators that end what it leaves open.
    pub closers: String,
    /// The names of the XObjects that it draws.
    pub called: BTreeSet<Vec<u8>>,
}

impl Nesting {
    /// The operators before and after the content that leave the graphics state as it was.
    pub fn brackets(&self) -> [String; 2] {
        ["q\n".repeat(1 + self.stray_restores), format!("\n{}Q\n", self.closers)]
    }
}

/// Draws `operators` after the page's own content or, if `beneath`, before it.
pub(super) fn add_content(document: &mut Document, page: ObjectId, operators: &str, beneath: bool) -> ObjectId {
    let mut streams = document.get_page_contents(page);
    let added = document.add_object(deflated(dictionary! {}, operators.as_bytes()));
    streams.insert(if beneath { 0 } else { streams.len() }, added);
    update(document, page, &["Contents"], |_| streams.into_iter().map(Object::from).collect::<Vec<_>>().into());
    added
}

/// Brackets the page's content, so that the graphics state that it leaves cannot reach a plant.
pub(super) fn isolate_content(document: &mut Document, page: ObjectId, nesting: &Nesting) {
    let [open, close] =
        nesting.brackets().map(|operators| document.add_object(Stream::new(dictionary! {}, operators.into())));
    let streams = [open].into_iter().chain(document.get_page_contents(page)).chain([close]);
    let streams: Vec<Object> = streams.map(Object::from).collect();
    update(document, page, &["Contents"], |_| streams.into());
}

/// Gives the page the resources that it inherits, which any of its own would otherwise replace.
pub(super) fn inherit_resources(document: &mut Document, page: ObjectId) {
    const MAX_DEPTH: usize = 256;
    let nodes = std::iter::successors(document.get_dictionary(page).ok(), |node| {
        node.get_deref(b"Parent", document).and_then(Object::as_dict).ok()
    });
    if let Some(resources) = nodes.take(MAX_DEPTH).find_map(|node| node.get(b"Resources").ok()).cloned() {
        update(document, page, &["Resources"], |_| resources);
    }
}
