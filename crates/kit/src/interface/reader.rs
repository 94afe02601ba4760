//! Reads any file of one format, with no row and no clean file beside it.

use undertext_base::error::{Result, bail};

use super::erased::invalid_document;
use super::format::{FileType, Revealed};
use super::guard::guarded;
use super::limits::MAX_FILE_BYTES;
use crate::inspect::{Contents, Inspection};

pub trait Reader: Sync {
    fn name(&self) -> &'static str;
    fn file_types(&self) -> &'static [FileType];

    /// As [`Format::inspect`](super::Format::inspect). Callers use [`contents`](Self::contents), which guards it.
    fn list(&self, file: &[u8]) -> Result<Contents>;

    /// As [`Format::enhance`](super::Format::enhance).
    fn enhance(&self, _file: &[u8]) -> Result<Vec<(&'static str, Revealed)>> {
        Ok(Vec::new())
    }

    fn contents(&self, file: &[u8]) -> Result<Contents> {
        read_any(file, || self.list(file))
    }

    /// What the file itself says. The files that it holds are not opened.
    fn inspect(&self, file: &[u8]) -> Result<Inspection> {
        let contents = self.contents(file)?;
        guarded(|| Ok(Inspection::new(self.name(), contents))).map_err(invalid_document)
    }
}

pub(super) fn read_any<T>(file: &[u8], read: impl FnOnce() -> Result<T>) -> Result<T> {
    if file.len() as u64 > MAX_FILE_BYTES {
        bail!(InvalidDocument: "it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
    }
    guarded(read).map_err(invalid_document)
}
