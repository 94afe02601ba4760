//! Warns of a split that gets no file of a format or a technique, and says how many groups would cure it.

use std::collections::BTreeMap;

use undertext_base::terms::Split;

use super::Plan;

/// A longer list is cut short.
const NAMES_SHOWN: usize = 6;
/// A share too small to be reached in this many groups is beyond any dataset.
const MAX_GROUPS: u64 = 2_000_000;

/// By format or technique, the fewest groups with which one of its series would reach the split, or `None` if one does.
#[derive(Default)]
struct Gaps<'a>(BTreeMap<&'a str, Option<u64>>);

impl<'a> Gaps<'a> {
    fn note(&mut self, name: &'a str, needed: Option<u64>) {
        self.0.entry(name).and_modify(|least| *least = needed.min(*least)).or_insert(needed);
    }

    fn warning(&self, split: Split, noun: &str) -> Option<String> {
        let needed = self.0.values().flatten().max()?;
        let names: Vec<_> = self.0.iter().filter(|(_, needed)| needed.is_some()).map(|(name, _)| *name).collect();
        let (plural, shown) = (if names.len() > 1 { "s" } else { "" }, names.len().min(NAMES_SHOWN));
        let more = if names.len() > shown { format!(" and {} more", names.len() - shown) } else { String::new() };
        let names = names[..shown].join("`, `");
        Some(format!(
            "`{split}` has no files of the {noun}{plural} `{names}`{more}; `groups: {needed}` would cure that"
        ))
    }
}

impl Plan<'_> {
    /// A series that `hold_out` or fixed content keeps from a split is absent by design, and more groups would not help.
    pub(super) fn gaps(&self, split: Split) -> impl Iterator<Item = String> + use<> {
        let (mut formats, mut techniques) = (Gaps::default(), Gaps::default());
        for (number, series) in self.recipe.series.iter().enumerate() {
            if self.forced[number].is_some_and(|only| only != split) {
                continue;
            }
            let first = (1..=MAX_GROUPS).zip(self.splits_of(number)).find(|&(_, other)| other == split);
            let needed = Some(first.map_or(MAX_GROUPS, |(groups, _)| groups)).filter(|&groups| groups > series.groups);
            formats.note(series.format_name(), needed);
            series.layers.iter().for_each(|layer| techniques.note(layer.setting.technique.name(), needed));
        }
        [formats.warning(split, "format"), techniques.warning(split, "technique")].into_iter().flatten()
    }
}
