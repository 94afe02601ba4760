//! Limits on a user's carrier, and on any file of an untrusted dataset.

pub const MAX_FILE_BYTES: u64 = 256 << 20;
/// The parts of an Office file, or the streams of a PDF other than its pictures.
pub const MAX_UNPACKED_BYTES: u64 = 256 << 20;
pub const MAX_PAGES: usize = 5000;
pub const MAX_PIXELS: u64 = 120_000_000;
