//! What an extractor or a sanitizer keeps: of the plants, of the visible text, and of the lookalikes that people see.

mod limits;
mod original;

use std::collections::BTreeSet;

use serde::Serialize;
use undertext_base::report::table::{Cell, NO_FIGURE};
use undertext_base::terms::Role;
use undertext_generate::row::{Row, groups, with_role};

pub use self::limits::RetentionLimits;
pub(crate) use self::original::{Kept, Original, seen_in};
use crate::report::{listed, out_of, percent};
use crate::share;

/// Below this share of the visible text, the program is losing the documents.
const MOST_OF_THE_TEXT: f64 = 0.8;

/// The planted file of each group, its clean file unless that repeats, and its lookalike, each with that planted file.
///
/// The rows must be sorted by group.
pub(crate) fn files_to_read(rows: &[Row]) -> impl Iterator<Item = (&Row, &Row)> {
    let mut cleans = BTreeSet::new();
    let planted = groups(rows).filter_map(|group| Some((group, with_role(group, Role::Planted)?)));
    planted.flat_map(move |(group, planted)| {
        let other = |role| with_role(group, role).filter(|row| !row.negative_control);
        let clean = other(Role::Clean).filter(|row| cleans.insert(&row.sha256));
        [Some(planted), clean, other(Role::Lookalike)].into_iter().flatten().map(move |row| (row, planted))
    })
}

/// How much of some files a program keeps. A share is `None` when nothing could be judged.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Retention {
    /// The share of plants that are still there, in any form.
    pub plants_left: Option<f64>,
    /// The share of a file's visible words that is kept, as a mean over the files.
    pub visible_kept: Option<f64>,
    /// The share of the lookalikes that people can see which are kept.
    pub lookalikes_kept: Option<f64>,
    pub(crate) plants: Tally,
    pub(crate) visible: Tally,
    pub(crate) lookalikes: Tally,
}

/// Of plants, of files or of lookalikes.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub(crate) struct Tally {
    pub judged: u32,
    /// A file adds the share of its words.
    pub kept: f64,
    /// What is drawn or spoken, or otherwise could not be read.
    pub unjudged: u32,
}

impl Tally {
    /// Gives the new share.
    fn add(&mut self, each: impl IntoIterator<Item = Option<impl Into<f64>>>) -> Option<f64> {
        for kept in each {
            match kept {
                Some(kept) => (self.judged, self.kept) = (self.judged + 1, self.kept + kept.into()),
                None => self.unjudged += 1,
            }
        }
        share(self.kept, self.judged)
    }

    pub fn cell(&self) -> Cell {
        Cell::out_of(self.kept as u32, self.judged)
    }
}

impl Retention {
    /// Whether each plant is left, if that can be told.
    pub(crate) fn add_plants(&mut self, left: impl IntoIterator<Item = Option<bool>>) {
        self.plants_left = self.plants.add(left);
    }

    pub(crate) fn add_kept(&mut self, kept: &Kept) {
        self.visible_kept = self.visible.add([kept.visible_kept]);
        self.lookalikes_kept = self.lookalikes.add(kept.lookalikes_kept.iter().copied());
    }

    pub(crate) fn visible_cell(&self) -> Cell {
        Cell { share: self.visible_kept, ..self.visible_kept.map_or(NO_FIGURE.into(), percent).into() }
            .good_if_high(true)
    }

    /// Such as `leaves 3 of 40 plants, and keeps 97% of the visible text and 12 of 12 lookalikes that people can see`.
    pub(crate) fn clause(&self, verb: &str) -> String {
        let counted =
            |tally: &Tally, things| (tally.judged > 0).then(|| out_of(tally.kept as u32, tally.judged, things));
        let visible = self.visible_kept.map(|kept| format!("{} of the visible text", percent(kept)));
        let kept = listed(visible.into_iter().chain(counted(&self.lookalikes, "lookalikes that people can see")));
        let plants = counted(&self.plants, "plants")
            .map_or("could be judged on no plant".into(), |left| format!("{verb} {left}"));
        kept.map_or_else(|| plants.clone(), |kept| format!("{plants}, and keeps {kept}"))
    }

    /// A warning, if the program owes its few plants to dropping the documents too.
    pub(crate) fn loss(&self, name: &str) -> Option<String> {
        let lost = self.visible_kept.filter(|&kept| kept < MOST_OF_THE_TEXT).map(|kept| percent(1.0 - kept))?;
        Some(format!("{name} loses {lost} of the visible text, so the plants that it drops do not make it safe."))
    }

    /// All that could not be judged, such as `3 plants and the visible text of 9 files`.
    pub(crate) fn unjudged(&self) -> Option<String> {
        let parts = [
            (self.plants, "", "plant"),
            (self.visible, "the visible text of ", "file"),
            (self.lookalikes, "", "lookalike"),
        ];
        let parts = parts.into_iter().filter(|(tally, ..)| tally.unjudged > 0);
        listed(parts.map(|(Tally { unjudged, .. }, lead, noun)| {
            format!("{lead}{unjudged} {noun}{}", if unjudged == 1 { "" } else { "s" })
        }))
    }
}
