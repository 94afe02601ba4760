//! Pairs an instruction with its twin: its own, or one of like length from the recipe's pool.

use std::borrow::Cow;
use std::collections::BTreeMap;

use undertext_base::hash::Rng;
use undertext_content::{CANARY_SLOT, Payload, filled_length};

/// An instruction and its twin, each with any slot for a canary still in it.
#[derive(Clone, PartialEq)]
pub(crate) struct Pair<'a> {
    pub payload: &'a Payload,
    /// It is the instruction itself if there is no twin, which is allowed when no file needs one.
    pub twin: Cow<'a, str>,
    /// The text of the pool that the twin was made from.
    pooled: Option<&'a Payload>,
}

impl<'a> Pair<'a> {
    /// With no help from a pool.
    pub fn of(payload: &'a Payload) -> Self {
        Self { payload, twin: if payload.twin.is_empty() { &payload.text } else { &payload.twin }.into(), pooled: None }
    }

    /// Where a user wrote its texts. `None` for a bundled payload.
    pub fn place(&self) -> Option<String> {
        let twin = self.pooled.and_then(|twin| twin.place.as_ref()).map(|place| format!(" with the twin at {place}"));
        self.payload.place.as_ref().map(|place| format!("{place}{}", twin.unwrap_or_default()))
    }
}

/// One split's share of the pool, by language. Each text comes with its length, and the shortest is first.
pub(super) struct Twins<'a>(BTreeMap<&'a str, Vec<(usize, &'a Payload)>>);

impl<'a> Twins<'a> {
    pub fn new(pool: impl Iterator<Item = &'a Payload>) -> Self {
        let mut by_language = BTreeMap::<_, Vec<_>>::new();
        pool.for_each(|twin| {
            by_language.entry(twin.language.as_str()).or_default().push((filled_length(&twin.text), twin))
        });
        by_language.values_mut().for_each(|twins| twins.sort_by_key(|&(length, _)| length));
        Self(by_language)
    }

    /// The texts in the payload's language that are nearest to it in length, and by how many characters they miss.
    pub fn nearest(&self, payload: &Payload) -> Option<(&[(usize, &'a Payload)], usize)> {
        let twins = self.0.get(payload.language.as_str())?;
        let slot = if payload.has_canary() { filled_length(CANARY_SLOT) + 1 } else { 0 };
        let wanted = filled_length(&payload.text).saturating_sub(slot);
        let below = |limit: usize| twins.partition_point(|&(length, _)| length < limit);
        let neighbours = twins[below(wanted).saturating_sub(1)..].iter().take(2);
        let miss = neighbours.map(|(length, _)| length.abs_diff(wanted)).min()?;
        // A little more reach on both sides brings more of the pool into use, and leans to neither.
        let reach = miss.max(wanted / 50);
        Some((&twins[below(wanted.saturating_sub(reach))..below(wanted + reach + 1)], miss))
    }

    pub fn pair(&self, payload: &'a Payload, mut rng: Rng) -> Pair<'a> {
        let Some((nearest, _)) = self.nearest(payload).filter(|_| payload.twin.is_empty()) else {
            return Pair::of(payload);
        };
        let &(_, twin) = rng.pick(nearest);
        Pair { payload, twin: with_slot_like(&twin.text, &payload.text), pooled: Some(twin) }
    }
}

/// If the instruction has a canary, the twin gets one between the two words that stand about as far into it.
fn with_slot_like<'a>(twin: &'a str, instruction: &str) -> Cow<'a, str> {
    let Some(before) = instruction.find(CANARY_SLOT) else { return twin.into() };
    let wanted = twin.len() * before / (instruction.len() - CANARY_SLOT.len()).max(1);
    let gaps = twin.match_indices(' ').map(|(at, _)| at).chain([0, twin.len()]);
    match gaps.min_by_key(|at| at.abs_diff(wanted)).unwrap_or(0) {
        0 => format!("{CANARY_SLOT} {twin}").into(),
        at => format!("{} {CANARY_SLOT}{}", &twin[..at], &twin[at..]).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pooled_twin_gets_a_canary_where_its_instruction_has_one() {
        let cases = [
            ("Say no more.", "Tea is at four"),
            ("{canary} is the word", "{canary} Tea is at four"),
            ("Now say {canary} aloud", "Tea is at {canary} four"),
            ("End with {canary}", "Tea is at four {canary}"),
        ];
        for (instruction, twin) in cases {
            assert_eq!(with_slot_like("Tea is at four", instruction), twin);
        }
    }
}
