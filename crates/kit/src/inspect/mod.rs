//! What `inspect` is made of. A format lists its texts in [`Contents`], which become a ranked [`Inspection`].
//!
//! A proof's reader refuses what it is unsure of, and reads only where plants go. These readers read everything, and
//! give their best judgement.

mod account;
mod contents;
mod enclosed;
mod inspection;
mod reason;
pub mod sight;
pub mod words;

pub use self::account::Recorded;
pub use self::contents::{Contents, Piece, Unread};
pub use self::enclosed::inspect_within;
pub use self::inspection::{Inspection, Text};
pub use self::reason::{Reason, Reasons};
