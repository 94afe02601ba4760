//! Loads a PDF that may come from anywhere, and refuses one that cannot be planted in.

use std::io::{self, Read};

use flate2::read::ZlibDecoder;
use lopdf::{Document, IncrementalDocument, LoadOptions, Object};
use undertext_base::error::{Context, Result, bail};
use undertext_kit::limits::{MAX_PAGES, MAX_PIXELS, MAX_UNPACKED_BYTES};

const DAMAGED: &str = "it is damaged, or not a PDF";

/// Limits are checked here, before anything is interpreted or rendered.
pub(super) fn load(bytes: &[u8]) -> Result<Document> {
    let mut document = parse(bytes)?;
    // Loading decrypts a file that opens without a password, but only if its trailer refers to its encryption.
    if let Ok(Object::Dictionary(encryption)) = document.trailer.get(b"Encrypt").cloned() {
        let (mut update, mut updated) = (IncrementalDocument::create_from(bytes.into(), document), Vec::new());
        let id = update.new_document.add_object(encryption);
        update.new_document.trailer.set("Encrypt", id);
        update.save_to(&mut updated).context(DAMAGED)?;
        document = parse(&updated)?;
    }
    if document.is_encrypted() {
        bail!("it is encrypted, and needs a password to open"; "save a copy without it, as `qpdf --decrypt` does");
    }
    match document.page_iter().take(MAX_PAGES + 1).count() {
        0 => bail!("it is damaged: it has no pages"),
        1..=MAX_PAGES => check_unpacked_size(&document).map(|()| document),
        _ => bail!("it has more than the limit of {MAX_PAGES} pages"),
    }
}

fn parse(bytes: &[u8]) -> Result<Document> {
    let options = LoadOptions::with_max_decompressed_size(MAX_UNPACKED_BYTES as usize);
    Document::load_mem_with_options(bytes, options).context(DAMAGED)
}

fn check_unpacked_size(document: &Document) -> Result<()> {
    let mut unpacked = 0;
    for stream in document.objects.values().filter_map(|object| object.as_stream().ok()) {
        let side =
            |name: &[u8]| stream.dict.get_deref(name, document).and_then(Object::as_i64).map_or(0, i64::unsigned_abs);
        let pixels = side(b"Width").saturating_mul(side(b"Height"));
        if pixels > MAX_PIXELS {
            bail!("a picture in it has more than the limit of {} megapixels", MAX_PIXELS / 1_000_000);
        }
        let mut content: Box<dyn Read> = Box::new(&stream.content[..]);
        for _ in stream.filters().unwrap_or_default().iter().take_while(|&&filter| filter == b"FlateDecode") {
            content = Box::new(ZlibDecoder::new(content));
        }
        // Pictures are unpacked one at a time, so each need only stay within its own size.
        let allowance = 8 * pixels;
        let mut content = content.take(MAX_UNPACKED_BYTES + allowance + 1);
        // Viewers use as much of a damaged stream as they can read, so that much counts.
        let _ = io::copy(&mut content, &mut io::sink());
        unpacked += (MAX_UNPACKED_BYTES + 1).saturating_sub(content.limit());
        if unpacked > MAX_UNPACKED_BYTES {
            bail!("it unpacks to more than the limit of {} MiB", MAX_UNPACKED_BYTES >> 20);
        }
    }
    Ok(())
}

/// Readies a user's document for saving whole.
pub(super) fn adopt(document: &mut Document) -> Result<()> {
    let dictionaries = document.objects.values().filter_map(|object| object.as_dict().ok());
    if dictionaries
        .flat_map(|outer| [Some(outer), outer.get(b"V").and_then(Object::as_dict).ok()])
        .flatten()
        .any(|dictionary| dictionary.has(b"ByteRange"))
    {
        bail!("it is signed, and any plant would break the signature"; "use an unsigned copy");
    }
    flatten(document);
    document.prune_objects();
    Ok(())
}

/// Forgets how the file was stored, so that it is saved with one table of objects.
pub(super) fn flatten(document: &mut Document) {
    let kept = ["Root", "Info", "ID"].map(|key| (key, document.trailer.get(key.as_bytes()).ok().cloned()));
    document.trailer = kept.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
    document.reference_table.cross_reference_type = lopdf::xref::XrefType::CrossReferenceTable;
}
