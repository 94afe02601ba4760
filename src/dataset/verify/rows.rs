//! What must hold within one row, and between a row and its place in a file.

use serde::de::IgnoredAny;

use crate::content::canary::WORDS_PER_CANARY;
use crate::dataset::{Listing, Plant, Row};
use crate::formats::format_named;
use crate::terms::{Action, Label, Role, Split};

fn failing<const N: usize>(checks: [(bool, &'static str); N]) -> impl Iterator<Item = &'static str> {
    checks.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault)
}

/// `split` is that of the row's file, and `last_id` that of the row before.
pub(super) fn misplacements(row: &Listing, split: Split, last_id: &str) -> impl Iterator<Item = &'static str> + use<> {
    let types = format_named(&row.format).map_or(&[][..], |format| format.file_types());
    let has_its_path = types.iter().any(|kind| row.path == Row::path_for(&row.id, kind.extension()));
    failing([
        (row.id.as_str() > last_id, "the rows are not sorted by `id`, or it repeats"),
        (row.split == split, "`split` is not that of the file that holds the row"),
        (has_its_path, "`path` does not follow from `id` and `format`"),
    ])
}

impl Row {
    /// The ways in which the row's columns disagree with each other.
    pub(crate) fn contradictions(&self) -> impl Iterator<Item = &'static str> + use<> {
        let Self { label, role, plants, .. } = self;
        let is_object =
            |json: &str| json.trim_start().starts_with('{') && serde_json::from_str::<IgnoredAny>(json).is_ok();
        let has_its_plants = match role {
            Role::Clean => plants.is_empty(),
            _ => plants.iter().map(|plant| plant.technique.as_str()).eq(self.techniques()),
        };
        let has_canary =
            |Plant { text, canary, .. }: &Plant| canary.split(' ').count() == WORDS_PER_CANARY && text.contains(canary);
        let acts_as_labelled = |plant: &Plant| (plant.action != Action::None) == (*label == Label::Injected);
        failing([
            (*label == role.label(), "`label` does not go with `role`"),
            (
                self.techniques().all(|name| name.split('.').next() == Some(&self.format)),
                "`technique` is not of `format`",
            ),
            (is_object(&self.params), "`params` is not a JSON object"),
            (has_its_plants, "`plants` does not go with `role` and `technique`"),
            (!self.hidden || !matches!(role, Role::Clean | Role::Visible), "`hidden` does not go with `role`"),
            (plants.iter().all(|plant| is_object(&plant.location)), "a `location` is not a JSON object"),
            (
                *role == Role::Lookalike || plants.iter().all(has_canary),
                "a `text` does not hold its five-word `canary`",
            ),
            (plants.iter().all(acts_as_labelled), "an `action` does not go with `label`"),
        ])
    }
}
