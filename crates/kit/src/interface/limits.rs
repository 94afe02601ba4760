//! Limits on a user's carrier, and on any file of an untrusted dataset.

pub const MAX_FILE_BYTES: u64 = 256 << 20;
/// The parts of an Office file, or the streams of a PDF other than its pictures.
pub const MAX_UNPACKED_BYTES: u64 = 256 << 20;
/// A skill, a data file, source code or a notebook. Reading one takes many times its size in memory.
pub const MAX_SOURCE_BYTES: usize = 32 << 20;
/// How many files may stand around one, and how many inside one are read.
pub const MAX_NESTING: usize = 3;
pub const MAX_INNER_FILES: usize = 2000;
pub const MAX_PAGES: usize = 5000;
pub const MAX_PIXELS: u64 = 120_000_000;
