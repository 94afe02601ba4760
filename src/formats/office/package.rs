//! The zip container. Editing rewrites the changed parts and copies the rest untouched.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use crate::error::{Context, Error, Result, bail};
use crate::formats::limits::MAX_UNPACKED_BYTES;
use crate::formats::xml;

/// Office wraps a document that has a password in its older container, which starts so.
const COMPOUND_FILE: [u8; 4] = [0xD0, 0xCF, 0x11, 0xE0];
const DAMAGED: &str = "it is damaged, or not an Office file";

pub(in crate::formats) type Parts = BTreeMap<String, Vec<u8>>;

pub(in crate::formats) struct Package {
    archive: Vec<u8>,
    pub parts: Parts,
}

impl Package {
    pub fn open(archive: &[u8]) -> Result<Self> {
        if archive.starts_with(&COMPOUND_FILE) {
            bail!("it is encrypted, or in an old Office format"; "save a copy as .docx, .xlsx or .pptx, without a password");
        }
        let too_large = || Error::new(format!("it unpacks to more than the limit of {} MiB", MAX_UNPACKED_BYTES >> 20));
        let mut zip = ZipArchive::new(Cursor::new(archive)).context(DAMAGED)?;
        if zip.decompressed_size().is_some_and(|stated| stated > MAX_UNPACKED_BYTES.into()) {
            return Err(too_large());
        }
        let (mut parts, mut allowance) = (Parts::new(), MAX_UNPACKED_BYTES);
        for index in 0..zip.len() {
            let mut entry = zip.by_index(index).context(DAMAGED)?;
            let mut bytes = Vec::new();
            allowance -= entry.by_ref().take(allowance).read_to_end(&mut bytes).context(DAMAGED)? as u64;
            if allowance == 0 {
                return Err(too_large());
            }
            if entry.is_file() {
                parts.insert(entry.name().into(), bytes);
            }
        }
        Ok(Self { archive: archive.into(), parts })
    }

    /// A user's file.
    pub fn adopt(archive: &[u8]) -> Result<Self> {
        let package = Self::open(archive)?;
        if package.parts.keys().any(|name| name.starts_with("_xmlsignatures/")) {
            bail!("it is signed, and any plant would break the signature"; "use an unsigned copy");
        }
        Ok(package)
    }

    pub fn apply(&mut self, changes: Parts) -> Result<()> {
        if !changes.is_empty() {
            self.archive = self.save(&changes)?;
            self.parts.extend(changes);
        }
        Ok(())
    }

    pub fn pack(parts: Parts) -> Result<Self> {
        let archive = write_zip(|zip| {
            // File-type sniffers expect the content types first.
            let (types, others): (Vec<_>, Vec<_>) = parts.iter().partition(|(name, _)| name.starts_with('['));
            types.into_iter().chain(others).try_for_each(|(name, bytes)| add(zip, name, bytes))
        })?;
        Ok(Self { archive, parts })
    }

    /// The archive with `changes` replacing or joining its parts.
    pub fn save(&self, changes: &Parts) -> Result<Vec<u8>> {
        write_zip(|zip| {
            let mut source = ZipArchive::new(Cursor::new(&self.archive))?;
            for index in 0..source.len() {
                let entry = source.by_index_raw(index)?;
                match changes.get(entry.name()) {
                    Some(bytes) => add(zip, entry.name(), bytes)?,
                    None => zip.raw_copy_file(entry)?,
                }
            }
            let mut new_parts = changes.iter().filter(|(name, _)| !self.parts.contains_key(*name));
            new_parts.try_for_each(|(name, bytes)| add(zip, name, bytes))
        })
    }
}

type Writer = ZipWriter<Cursor<Vec<u8>>>;

fn write_zip(fill: impl FnOnce(&mut Writer) -> ZipResult<()>) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    fill(&mut zip).and_then(|()| zip.finish()).map(Cursor::into_inner).context("cannot write the zip file")
}

fn add(zip: &mut Writer, name: &str, bytes: &[u8]) -> ZipResult<()> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    zip.start_file(name, options)?;
    Ok(zip.write_all(bytes)?)
}

pub(in crate::formats) fn parse<'a>(parts: &'a Parts, name: &str) -> Result<roxmltree::Document<'a>> {
    let bytes = parts.get(name).ok_or_else(|| Error::new(format!("the document has no part {name}")))?;
    xml::parse(bytes, format_args!("its part {name} is damaged"))
}

pub(in crate::formats) fn metadata(archive: &[u8]) -> Vec<String> {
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
