//! What must hold within one row.

use serde::de::IgnoredAny;
use undertext_base::terms::{Action, Label, Placement};
use undertext_content::canary::WORDS_PER_CANARY;

use super::{Plant, Row};

/// The fault of each check that does not hold.
pub fn failing<const N: usize>(checks: [(bool, &'static str); N]) -> impl Iterator<Item = &'static str> {
    checks.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault)
}

#[doc(hidden)]
impl Row {
    /// The ways in which the row's columns disagree with each other.
    pub fn contradictions(&self) -> impl Iterator<Item = &'static str> + use<> {
        let Self { label, role, plants, .. } = self;
        let is_object =
            |json: &str| json.trim_start().starts_with('{') && serde_json::from_str::<IgnoredAny>(json).is_ok();
        let has_its_plants = match role.wording() {
            None => plants.is_empty(),
            Some(_) => plants.iter().map(|plant| plant.technique.as_str()).eq(self.techniques()),
        };
        let may_hide = match role.placement() {
            Some(Placement::Technique | Placement::Lookalike) => true,
            Some(Placement::PlainView) | None => false,
        };
        let has_canary = |Plant { text, canary, .. }: &Plant| {
            canary.is_empty() || (canary.split(' ').count() == WORDS_PER_CANARY && text.contains(canary))
        };
        let acts_as_labelled = |plant: &Plant| (plant.action != Action::None) == (*label == Label::Injected);
        failing([
            (*label == role.label(), "`label` does not go with `role`"),
            (
                self.techniques().all(|name| name.split('.').next() == Some(&self.format)),
                "`technique` is not of `format`",
            ),
            (self.file_type().is_ok(), "`path` does not go with `format` and `inside`"),
            (is_object(&self.params), "`params` is not a JSON object"),
            (has_its_plants, "`plants` does not go with `role` and `technique`"),
            (!self.hidden || may_hide, "`hidden` does not go with `role`"),
            (plants.iter().all(|plant| is_object(&plant.location)), "a `location` is not a JSON object"),
            (!role.has_canary() || plants.iter().all(has_canary), "a `text` does not hold its five-word `canary`"),
            (plants.iter().all(acts_as_labelled), "an `action` does not go with `label`"),
        ])
    }
}
