//! Offline pages about a score, an extraction, a trial or a dataset. They load nothing from a network.

mod chart;
mod extraction;
pub(super) mod gallery;
mod markup;
mod score;
mod strength;
mod trial;
