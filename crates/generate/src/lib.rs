//! From a recipe to labelled files, in memory. Only `recipe` reads a disk, for the files that a recipe names.
//!
//! ```text
//! recipe -> plan (splits, then groups) -> groups (carrier, plants) -> rows and bytes
//! ```

pub mod groups;
pub mod inspect;
pub mod plan;
pub mod plant;
pub mod recipe;
pub mod registry;
pub mod row;
