//! Offline pages about a result or a dataset. They load nothing from a network.

mod chart;
mod extraction;
pub(super) mod gallery;
mod markup;
mod report;
mod score;
mod strength;
mod trial;

pub(crate) use self::report::simple_page;
