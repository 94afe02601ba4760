//! Reads the files that a file holds, and those that they hold.

use std::collections::{BTreeMap, BTreeSet};

use undertext_base::error::Result;

use super::contents::{Contents, Unread};
use super::inspection::Inspection;
use super::reason::{Reason, Reasons};
use crate::interface::limits::{MAX_INNER_FILES, MAX_NESTING, MAX_UNPACKED_BYTES};
use crate::interface::{Inner, Location, Reader, guarded};

/// A file that a format has come upon, and leaves to the reader of its own format.
pub(super) struct Enclosed {
    pub name: String,
    /// Unpacking can be slow, and most callers never need it.
    pub unpack: Box<dyn Fn() -> Result<Vec<u8>>>,
    /// What keeps all of it from view.
    pub reasons: Reasons,
    /// Where its bytes are listed as one text, until it is read.
    pub stand_in: Option<Location>,
}

/// Chooses a reader by a file's name and its bytes.
pub type ReaderOf = fn(&str, &[u8]) -> Option<&'static dyn Reader>;

/// What may still be read of one outermost file.
struct Allowance {
    bytes: u64,
    files: usize,
    reader_of: ReaderOf,
}

impl Allowance {
    fn new(reader_of: ReaderOf) -> Self {
        Self { bytes: MAX_UNPACKED_BYTES, files: MAX_INNER_FILES, reader_of }
    }

    /// `None` for a file that is past a limit, damaged or of no known format.
    fn read(&mut self, file: &Enclosed, depth: usize) -> Option<(Inner, &'static dyn Reader, Contents)> {
        self.files = self.files.checked_sub(1).filter(|_| depth <= MAX_NESTING && self.bytes > 0)?;
        let bytes = guarded(&file.unpack).ok()?;
        self.bytes = self.bytes.saturating_sub(bytes.len() as u64);
        let reader = (self.reader_of)(&file.name, &bytes)?;
        let contents = reader.contents(&bytes).ok();
        // A reader may have unpacked a thousand times the file before it gave up.
        let unpacked =
            contents.as_ref().map_or((1000 * bytes.len() as u64).min(MAX_UNPACKED_BYTES / 8), |read| read.unpacked);
        self.bytes = self.bytes.saturating_sub(unpacked);
        Some((Inner { name: file.name.clone(), bytes }, reader, contents?))
    }

    /// `found` is told of each inner file that is read.
    fn follow(&mut self, outer: &mut Contents, depth: usize, found: &mut dyn FnMut(&dyn Reader, Inner)) {
        let (mut read, mut passed_over) = (Vec::new(), BTreeSet::new());
        for file in std::mem::take(&mut outer.enclosed) {
            let Some((inner, reader, mut contents)) = self.read(&file, depth) else {
                passed_over.insert(file.name);
                continue;
            };
            found(reader, inner);
            self.follow(&mut contents, depth + 1, found);
            read.push((file, contents));
        }
        let stand_ins = read.iter().filter_map(|(file, _)| Some((file.stand_in.as_ref()?.to_string(), &file.name)));
        let stand_ins = BTreeMap::from_iter(stand_ins);
        // A file's name may be listed at the same place, and stays.
        outer.pieces.retain(|piece| {
            !piece.reasons.has(Reason::Attachment)
                || stand_ins.get(&piece.location.to_string()).is_none_or(|&name| *name == piece.text)
        });
        for (file, _) in read.iter().filter(|(file, _)| !passed_over.contains(&file.name)) {
            outer.unread.remove(&Unread::File(file.name.clone()));
        }
        for (file, contents) in read {
            outer.include(contents, file.reasons, |location| location.inside(&file.name));
        }
        let is_past_limit = depth > MAX_NESTING || self.bytes == 0 || self.files == 0;
        outer.unread.extend((is_past_limit && !passed_over.is_empty()).then_some(Unread::PastLimit));
    }
}

/// What a file says, and what the files inside it say. `found` is told of each of those.
pub fn inspect_within(
    reader: &dyn Reader,
    file: &[u8],
    reader_of: ReaderOf,
    found: &mut dyn FnMut(&dyn Reader, Inner),
) -> Result<Inspection> {
    let mut contents = reader.contents(file)?;
    Allowance::new(reader_of).follow(&mut contents, 1, found);
    guarded(|| Ok(Inspection::new(reader.name(), contents)))
}
