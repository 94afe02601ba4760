//! The trait that a format implements, the values that pass through it, and its type-erased form.

mod assets;
mod carrier;
mod design;
mod erased;
mod format;
mod guard;
pub mod limits;
mod location;
mod plant;
mod prose;
mod reader;
mod source;
mod survey;
mod wrapper;

pub use self::assets::{Assets, Recording};
pub use self::carrier::{Opened, Prepared, Proof};
pub use self::design::Design;
pub use self::erased::{Baseline, DynFormat, Erased, Made};
pub use self::format::{FileType, Format, Revealed, Written};
pub(crate) use self::guard::guarded;
pub use self::guard::{PANIC, hide_guarded_panics};
pub use self::location::Location;
pub use self::plant::{Claim, Plant, SharedPlaces, Texts};
pub use self::prose::{Prose, ReadProse, SourceProse};
pub use self::reader::Reader;
pub use self::source::{Slot, Source, Syntax};
pub use self::survey::{SharedBytes, Survey};
pub use self::wrapper::{Cover, Inner, Wrapper};
