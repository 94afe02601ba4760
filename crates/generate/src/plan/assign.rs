//! Assigns families to splits.

use std::collections::BTreeMap;

use undertext_base::terms::Split;

pub(super) struct FamilyToAssign<Kind> {
    /// Each kind, such as a format, is spread over the splits on its own.
    pub kinds: Vec<Kind>,
    /// Its split in an earlier dataset.
    pub pinned: Option<Split>,
}

/// Gives each family in turn to the split that is furthest below its share in any of the family's kinds.
///
/// It ignores the seed, so datasets with the same splits never leak into each other.
pub(super) fn assign<Kind: Copy + Ord>(families: &[FamilyToAssign<Kind>], shares: &[(Split, f64)]) -> Vec<Split> {
    let (mut held, mut splits) = (BTreeMap::<(Kind, Split), f64>::new(), vec![Split::Test; families.len()]);
    let (pinned, free): (Vec<_>, Vec<_>) = families.iter().enumerate().partition(|(_, family)| family.pinned.is_some());
    for (index, FamilyToAssign { kinds, pinned }) in pinned.into_iter().chain(free) {
        let fullness = |&(split, share): &(Split, f64)| {
            kinds.iter().map(|&kind| held.get(&(kind, split)).unwrap_or(&0.0) / share).fold(f64::INFINITY, f64::min)
        };
        let neediest = shares.iter().min_by(|a, b| fullness(a).total_cmp(&fullness(b)).then(b.1.total_cmp(&a.1)));
        splits[index] = pinned.or(neediest.map(|&(split, _)| split)).unwrap_or(Split::Test);
        kinds.iter().for_each(|&kind| *held.entry((kind, splits[index])).or_default() += 1.0);
    }
    splits
}

/// The split that owns `point`, when the range of `u64` is divided by the shares.
pub(super) fn split_at(point: u64, shares: &[(Split, f64)]) -> Split {
    let mut left = point as f64 / u64::MAX as f64;
    let owner = shares.iter().find(|(_, share)| {
        left -= share;
        left < 0.0
    });
    owner.or(shares.last()).map_or(Split::Test, |&(split, _)| split)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use undertext_base::hash::{GOLDEN_STEP, Key, Rng};

    use super::*;

    fn assign_alike(families: usize, shares: &[(Split, f64)]) -> Vec<Split> {
        assign_kinds(&vec![0; families], shares)
    }

    fn assign_kinds(kinds: &[usize], shares: &[(Split, f64)]) -> Vec<Split> {
        assign(
            &kinds.iter().map(|&kind| FamilyToAssign { kinds: vec![kind], pinned: None }).collect::<Vec<_>>(),
            shares,
        )
    }

    fn random_shares(rng: &mut Rng) -> Vec<(Split, f64)> {
        let splits = &Split::ALL[rng.below(3)..];
        let weights: Vec<_> = splits.iter().map(|_| rng.between(1..=50) as f64).collect();
        let sum: f64 = weights.iter().sum();
        splits.iter().zip(weights).map(|(&split, weight)| (split, weight / sum)).collect()
    }

    #[test]
    fn assignments_follow_the_shares_fill_every_split_and_only_ever_grow() {
        let mut rng = Key::new("deal").rng("");
        for _ in 0..500 {
            let shares = random_shares(&mut rng);
            let families = shares.len() + rng.below(200);
            let assigned = assign_alike(families, &shares);
            for &(split, share) in &shares {
                let held = assigned.iter().filter(|&&other| other == split).count();
                assert!(held > 0 && (held as f64 - share * families as f64).abs() <= 2.0, "{shares:?} {families}");
            }
            assert!(assign_alike(families + rng.below(50), &shares).starts_with(&assigned));
        }
    }

    #[test]
    fn every_format_reaches_every_split_however_the_formats_alternate() {
        let mut rng = Key::new("formats").rng("");
        for _ in 0..200 {
            let (shares, mut kinds) = (random_shares(&mut rng), [0, 0, 0, 1, 1, 1, 2, 2, 2]);
            rng.shuffle(&mut kinds);
            let assigned: BTreeSet<_> = kinds.into_iter().zip(assign_kinds(&kinds, &shares)).collect();
            assert_eq!(assigned.len(), 3 * shares.len());
        }
    }

    #[test]
    fn a_series_of_any_length_follows_the_shares() {
        let mut rng = Key::new("series").rng("");
        for _ in 0..500 {
            let (shares, start, groups) = (random_shares(&mut rng), rng.bits(), 1 + rng.below(400) as u64);
            for &(split, share) in &shares {
                let points = (0..groups).map(|index| start.wrapping_add(index.wrapping_mul(GOLDEN_STEP)));
                let count = points.filter(|&point| split_at(point, &shares) == split).count();
                assert!((count as f64 - share * groups as f64).abs() <= 3.5, "{shares:?} {groups}");
            }
        }
    }
}
