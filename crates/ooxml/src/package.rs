//! The zip container. Editing rewrites the changed parts and copies the rest untouched.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read, Write};
use std::sync::Arc;

use undertext_base::error::{Context, Error, Result, bail};
use undertext_kit::limits::MAX_UNPACKED_BYTES;
use undertext_kit::xml;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::names::find;

/// Office wraps a document that has a password in its older container, which starts so.
const COMPOUND_FILE: [u8; 4] = [0xD0, 0xCF, 0x11, 0xE0];
/// Each entry of a zip file's directory starts so.
const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";
const DAMAGED: &str = "it is damaged, or not an Office file";

pub type Parts = BTreeMap<String, Vec<u8>>;

type Archive = ZipArchive<Cursor<Arc<[u8]>>>;

pub struct Package {
    /// The file that it came from, if any.
    source: Option<Archive>,
    /// The parts that are no longer as `source` has them, or were never there.
    changed: BTreeSet<String>,
    /// XML is in UTF-8, whatever encoding the file has it in.
    pub parts: Parts,
    /// Whether the file has a comment, entries that others of the same name hide, or backslashes in their names.
    /// Saving drops them all.
    pub(super) has_extras: bool,
}

impl Package {
    pub fn open(archive: &[u8]) -> Result<Self> {
        if archive.starts_with(&COMPOUND_FILE) {
            bail!("it is encrypted, or in an old Office format"; "save a copy as .docx, .xlsx or .pptx, without a password");
        }
        Self::read(archive, DAMAGED)
    }

    /// Any zip file, as its entries.
    pub fn unpack(archive: &[u8]) -> Result<Self> {
        Self::read(archive, "it is damaged or encrypted, or not a ZIP file of deflated entries")
    }

    fn read(archive: &[u8], damaged: &str) -> Result<Self> {
        let too_large = || Error::new(format!("it unpacks to more than the limit of {} MiB", MAX_UNPACKED_BYTES >> 20));
        let mut zip = ZipArchive::new(Cursor::new(archive.into())).context(damaged)?;
        if zip.decompressed_size().is_some_and(|stated| stated > MAX_UNPACKED_BYTES.into()) {
            return Err(too_large());
        }
        let (mut parts, mut changed, mut allowance) = (Parts::new(), BTreeSet::new(), MAX_UNPACKED_BYTES);
        for index in 0..zip.len() {
            let mut entry = zip.by_index(index).context(damaged)?;
            let mut bytes = Vec::with_capacity(entry.size().min(allowance) as usize);
            allowance -= entry.by_ref().take(allowance).read_to_end(&mut bytes).context(damaged)? as u64;
            if allowance == 0 {
                return Err(too_large());
            }
            // Some programs write Windows' separator, which Office accepts and many other readers do not.
            let name = entry.name().replace('\\', "/");
            if let Some(source) = in_utf_8(&name, &bytes) {
                bytes = source.into();
                changed.insert(name.clone());
            }
            if (entry.is_file() || !bytes.is_empty()) && parts.insert(name.clone(), bytes).is_some() {
                bail!("it holds its part {name} twice, with a slash and with a backslash");
            }
        }
        if zip.file_names().any(|name| name.contains('\\')) {
            return Ok(Self { has_extras: true, ..Self::of(parts) });
        }
        let directory = archive.get(zip.central_directory_start() as usize..).unwrap_or_default();
        let entries = directory.windows(DIRECTORY_ENTRY.len()).filter(|&bytes| bytes == DIRECTORY_ENTRY).count();
        Ok(Self { has_extras: entries > zip.len() || !zip.comment().is_empty(), source: Some(zip), changed, parts })
    }

    /// A user's file.
    pub fn adopt(archive: &[u8]) -> Result<Self> {
        let package = Self::open(archive)?;
        if package.parts.keys().any(|name| name.to_ascii_lowercase().starts_with("_xmlsignatures/")) {
            bail!("it is signed, and any plant would break the signature"; "use an unsigned copy");
        }
        Ok(package)
    }

    pub(super) fn comment(&self) -> &[u8] {
        self.source.as_ref().map_or(&[], Archive::comment)
    }

    /// A file whose names have backslashes is not kept as its source.
    pub(super) fn has_source(&self) -> bool {
        self.source.is_some()
    }

    pub fn apply(&mut self, changes: Parts) {
        self.changed.extend(changes.keys().cloned());
        self.parts.extend(changes);
    }

    pub fn of(parts: Parts) -> Self {
        Self { source: None, changed: parts.keys().cloned().collect(), parts, has_extras: false }
    }

    /// The archive with `changes` replacing or joining its parts.
    pub fn save(&self, changes: &Parts) -> Result<Vec<u8>> {
        let changed = self.changed.iter().map(|name| (name, &self.parts[name]));
        let mut changed: BTreeMap<_, _> = changed.chain(changes).map(|(name, bytes)| (name.as_str(), bytes)).collect();
        let written = write_zip(|zip| {
            if let Some(mut source) = self.source.clone() {
                for index in 0..source.len() {
                    let entry = source.by_index_raw(index)?;
                    match changed.remove(entry.name()) {
                        Some(bytes) => add(zip, entry.name(), bytes)?,
                        None => zip.raw_copy_file(entry)?,
                    }
                }
            }
            // File-type sniffers expect the content types first.
            let (types, others): (Vec<_>, Vec<_>) = changed.into_iter().partition(|(name, _)| name.starts_with('['));
            types.into_iter().chain(others).try_for_each(|(name, bytes)| add(zip, name, bytes))
        });
        written
            .and_then(|zip| if cfg!(windows) { as_on_unix(zip) } else { Ok(zip) })
            .context("cannot write the zip file")
    }
}

/// `None` for a part that is UTF-8 already, or no XML. One that is damaged matters only if it is parsed.
fn in_utf_8(name: &str, bytes: &[u8]) -> Option<String> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]).to_ascii_lowercase();
    let declaration = start.split_once("?>").map_or("", |(declaration, _)| declaration);
    let is_other = start.contains('\0') || (declaration.contains("encoding") && !declaration.contains("utf-8"));
    let is_xml = [".xml", ".rels"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
    (is_xml && is_other).then(|| xml::decode(bytes).ok())?
}

type Writer = ZipWriter<Cursor<Vec<u8>>>;

fn write_zip(fill: impl FnOnce(&mut Writer) -> ZipResult<()>) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    fill(&mut zip).and_then(|()| zip.finish()).map(Cursor::into_inner)
}

/// A copied entry records the system that copied it, and no option changes that.
fn as_on_unix(mut archive: Vec<u8>) -> ZipResult<Vec<u8>> {
    const SYSTEM: usize = 5;
    const DOS_ATTRIBUTES: usize = 38;
    let mut zip = ZipArchive::new(Cursor::new(&archive))?;
    let starts = (0..zip.len()).map(|index| Ok(zip.by_index_raw(index)?.central_header_start() as usize));
    for start in starts.collect::<ZipResult<Vec<_>>>()? {
        (archive[start + SYSTEM], archive[start + DOS_ATTRIBUTES]) = (System::Unix as u8, 0);
    }
    Ok(archive)
}

/// Most parts recur from file to file, so each is compressed once, into an archive of its own, and copied from there.
fn add(zip: &mut Writer, name: &str, bytes: &[u8]) -> ZipResult<()> {
    const MAX_KEPT_BYTES: usize = 2 << 20;
    /// By length first, since parts share such long starts that comparing them is slow.
    type Archives = BTreeMap<usize, BTreeMap<Vec<u8>, Archive>>;
    thread_local! {
        static KEPT: RefCell<(Archives, usize)> = RefCell::default();
    }
    KEPT.with_borrow_mut(|(archives, kept_bytes)| {
        if let Some(archive) = archives.get_mut(&bytes.len()).and_then(|alike| alike.get_mut(bytes)) {
            return zip.raw_copy_file_rename(archive.by_index_raw(0)?, name);
        }
        if *kept_bytes > MAX_KEPT_BYTES {
            (*archives, *kept_bytes) = Default::default();
        }
        *kept_bytes += bytes.len();
        let archive = archives.entry(bytes.len()).or_default().entry(bytes.into()).or_insert(compressed(bytes)?);
        zip.raw_copy_file_rename(archive.by_index_raw(0)?, name)
    })
}

fn compressed(bytes: &[u8]) -> ZipResult<Archive> {
    // Office itself compresses at a fast level.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(2))
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    let archive = write_zip(|zip| zip.start_file("part", options).and_then(|()| Ok(zip.write_all(bytes)?)))?;
    ZipArchive::new(Cursor::new(archive.into()))
}

pub fn parse<'a>(parts: &'a Parts, name: &str) -> Result<roxmltree::Document<'a>> {
    parse_any(parts, name)?.ok_or_else(|| Error::new(format!("the document has no part {name}")))
}

/// For a part that may be missing.
pub fn parse_any<'a>(parts: &'a Parts, name: &str) -> Result<Option<roxmltree::Document<'a>>> {
    find(parts, name).map(|(_, bytes)| xml::parse(bytes, format_args!("its part {name} is damaged"))).transpose()
}

/// Whether two archives have the same entries and nothing beside them, however they are compressed.
pub fn is_same(archive: &[u8], other: &[u8]) -> bool {
    let content = |archive: &[u8]| {
        let zip = ZipArchive::new(Cursor::new(archive)).ok()?;
        let mut stored = zip.clone();
        let packed: u64 =
            (0..zip.len()).map(|index| stored.by_index_raw(index).map_or(0, |entry| entry.compressed_size())).sum();
        // Bytes between the entries, or in their headers, would make the rest longer.
        Some((Package::open(archive).ok()?.parts, entries(archive).ok()?, (archive.len() as u64).checked_sub(packed)?))
    };
    archive == other || content(archive).is_some_and(|own| Some(own) == content(other))
}

pub fn metadata(archive: &[u8]) -> Vec<String> {
    entries(archive).unwrap_or_default()
}

fn entries(archive: &[u8]) -> ZipResult<Vec<String>> {
    let mut zip = ZipArchive::new(Cursor::new(archive))?;
    let mut fields = vec![format!("zip comment {}", zip.comment().escape_ascii())];
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        let date = entry.last_modified().unwrap_or_default();
        fields.push(format!(
            "entry {index}: {}, {}, {date}, {:?}",
            entry.name(),
            entry.compression(),
            entry.unix_mode()
        ));
    }
    Ok(fields)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_archive_that_windows_wrote_gets_the_bytes_that_unix_gives() {
        let written_on = |system| {
            let options = SimpleFileOptions::default().last_modified_time(DateTime::default()).system(system);
            let files = [("word/", 0o755), ("word/document.xml", 0o644), ("read-only", 0o444)];
            write_zip(|zip| {
                files.iter().try_for_each(|&(name, mode)| zip.start_file(name, options.unix_permissions(mode)))
            })
        };
        let [dos, unix] = [System::Dos, System::Unix].map(|system| written_on(system).unwrap());
        assert_ne!(dos, unix);
        assert_eq!(as_on_unix(dos).unwrap(), unix);
    }
}
