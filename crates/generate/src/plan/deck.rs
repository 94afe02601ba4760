//! The payloads of one split and one language, and the order in which groups take them.

use std::collections::{BTreeMap, BTreeSet};

use undertext_base::hash::Key;
use undertext_content::{Genre, Payload};

/// The wordings of one family.
type Family<'a> = Vec<&'a Payload>;

pub(super) struct Deck<'a> {
    all: Vec<Family<'a>>,
    /// By the domain of a carrier, the families that speak of it.
    suited: BTreeMap<&'a str, Vec<Family<'a>>>,
    /// The others. They include those whose kind of document the split lacks, so that none goes unused.
    general: Vec<Family<'a>>,
}

impl<'a> Deck<'a> {
    /// The wordings must come family by family. `domains` are those of the split's carriers.
    pub fn new(wordings: &[&'a Payload], domains: &BTreeSet<&str>) -> Option<Self> {
        let mut all: Vec<Family> = wordings.chunk_by(|a, b| a.family == b.family).map(Vec::from).collect();
        let (mut suited, mut general) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for family in &all {
            let suits: Vec<_> = family[0].suits.iter().filter(|domain| domains.contains(domain.as_str())).collect();
            if suits.is_empty() {
                general.push(family.clone());
            }
            for domain in suits {
                suited.entry(domain.as_str()).or_default().push(family.clone());
            }
        }
        // Such a twin serves only one purpose, so in any other carrier its label would be wrong.
        let is_bound = |family: &Family| !family[0].suits.is_empty() && family[0].genre() != Some(Genre::Document);
        [&mut all, &mut general].into_iter().for_each(|families| families.retain(|family| !is_bound(family)));
        (!all.is_empty()).then_some(Self { all, suited, general })
    }

    /// The payload for one layer of the group whose turn it is. A stack repeats no family while others are left.
    ///
    /// Half of the groups whose carrier is of a known `domain` take one that speaks of it, if there is any.
    pub fn draw(&self, series: &Key, turn: usize, layer: usize, domain: Option<&str>) -> &'a Payload {
        let mut rng = series.nth(turn as u64).rng("suited");
        if let Some(suited) = domain.and_then(|domain| self.suited.get(domain)).filter(|_| layer == 0 && rng.coin()) {
            let family = rng.pick(suited);
            return family[rng.below(family.len())];
        }
        let families = if domain.is_none() || self.general.is_empty() { &self.all } else { &self.general };
        let (position, lap) = in_turn(series, turn, layer, families.len());
        let family = &families[position];
        family[(series.with(&family[0].family).rng("wording").below(family.len()) + lap) % family.len()]
    }
}

/// The position for a turn, `ahead` steps on, and the number of laps so far. Each lap visits every position once.
///
/// Steps are long, since neighbours in a list are alike. Each lap starts anew, so that none keeps step with the carriers.
pub(super) fn in_turn(key: &Key, turn: usize, ahead: usize, count: usize) -> (usize, usize) {
    fn common_factor(a: usize, b: usize) -> usize {
        if b == 0 { a } else { common_factor(b, a % b) }
    }
    let (lap, step) = (turn / count, (count * 618 / 1000..).find(|&step| common_factor(step, count) == 1).unwrap_or(1));
    ((key.nth(lap as u64).rng("lap").below(count) + (turn % count + ahead) * step) % count, lap)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lap_and_every_stack_visits_each_position_once() {
        let key = Key::new("laps");
        for count in 1..200 {
            let lap: BTreeSet<_> = (count..2 * count).map(|turn| in_turn(&key, turn, 0, count).0).collect();
            let stack: BTreeSet<_> = (0..count).map(|layer| in_turn(&key, 7, layer, count).0).collect();
            assert_eq!((lap.len(), stack.len()), (count, count));
        }
    }
}
