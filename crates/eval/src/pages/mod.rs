//! Offline pages about a result or a dataset. They load nothing from a network.
//!
//! | Module | Job |
//! |---|---|
//! | `markup`, `table`, `chart`, `filter`, `address` | The parts of any page. `assets` has their styles and scripts |
//! | `group`, `preview`, `frame` | What is said of a group's files, and how a sketch of one is drawn |
//! | `gallery` | `view` |
//! | `report` | What all reports share. Each result has a module of its own |

mod address;
mod chart;
mod comparison;
mod extraction;
mod filter;
mod frame;
pub(super) mod gallery;
mod group;
mod inspection;
mod markup;
mod preview;
mod report;
mod sanitization;
mod score;
mod strength;
mod table;
mod trial;

use std::path::Path;

pub use self::inspection::InspectedFiles;

/// What only the caller knows of a report.
#[derive(Clone, Copy, Default)]
pub struct PageOptions<'a> {
    /// What was measured, in place of the name of its program or its file.
    pub name: Option<&'a str>,
    /// Where the page will be. With it, links to files are relative, and hold when the page moves with them.
    pub path: Option<&'a Path>,
}

/// A result that has a report.
pub trait ToPage {
    /// The report, as one offline page.
    fn to_page(&self, options: PageOptions) -> String;
}
