//! What an Undertext format is written with. A format knows nothing of recipes, splits, disks or other formats.
//!
//! | Folder | Holds |
//! |---|---|
//! | `interface` | The [`Format`] trait, the values that pass through it, and its type-erased form |
//! | `technique` | How a format declares its techniques and their parameters |
//! | `edit` | Ways of putting text into a file that several formats share |
//! | `inspect` | The list of all that a file says, its ranking, and the proof that a clean file is clean |
//! | `preview` | A sketch of a file for a gallery, with its plants marked |
//! | `proof` | Ways of showing that a file holds a plant and nothing more |

mod edit;
pub mod inspect;
mod interface;
pub mod preview;
mod proof;
mod technique;

pub use self::edit::{invisible, low_bits, markdown, space, splice, xml, xmp};
pub use self::interface::{
    Assets, Baseline, Claim, Cover, Design, DynFormat, Erased, FileType, Format, Inner, Location, Made, Opened, PANIC,
    Plant, Prepared, Proof, Prose, ReadProse, Reader, Recording, Revealed, SharedBytes, SharedPlaces, Slot, Source,
    SourceProse, Survey, Syntax, Texts, Wrapper, Written, hide_guarded_panics, limits,
};
pub use self::proof::{passage, signal};
pub use self::technique::{
    ALSO, Definition, Draft, Lookalike, Param, Params, Range, SPELLING, STANDARD, Setting, Spelled, Technique, Value,
    When, technique, unicode,
};
