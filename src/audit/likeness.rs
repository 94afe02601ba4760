//! Finds near-duplicates across splits with MinHash, in time close to linear.

use std::collections::BTreeMap;

use super::labels::Evidence;
use crate::dataset::{Problem, Row};
use crate::key::{GOLDEN_STEP, mix};
use crate::pieces::letter_runs;
use crate::terms::Split;

const HASHES: usize = 192;
/// Items are compared only when this many hashes in a row agree, which a pair at the limit all but surely does.
const BAND: usize = 3;
/// The share of their pieces that two near-duplicates have in common.
const CARRIER_LIMIT: f64 = 0.5;
const PAYLOAD_LIMIT: f64 = 0.6;

pub(super) struct Signature([u32; HASHES]);

impl Signature {
    /// `None` when there are no pieces to compare.
    pub fn of(pieces: &[u64]) -> Option<Self> {
        let least = |index: usize| {
            let salt = GOLDEN_STEP.wrapping_mul(index as u64 + 1);
            pieces.iter().map(|piece| mix(piece ^ salt) as u32).min().unwrap_or(0)
        };
        (!pieces.is_empty()).then(|| Self(std::array::from_fn(least)))
    }

    /// Estimates the Jaccard index of the two sets of pieces.
    fn likeness(&self, other: &Self) -> f64 {
        self.0.iter().zip(&other.0).filter(|(a, b)| a == b).count() as f64 / HASHES as f64
    }
}

struct Item<'a> {
    name: &'a str,
    split: Split,
    signature: &'a Signature,
}

pub(super) fn alike_carriers(groups: &[&[Row]], evidence: &[Evidence]) -> Vec<Problem> {
    let items = groups.iter().zip(evidence).filter_map(|(group, evidence)| {
        Some(Item { name: &group[0].path, split: group[0].split, signature: evidence.carrier.as_ref()? })
    });
    across_splits("carrier", &items.collect::<Vec<_>>(), CARRIER_LIMIT)
}

pub(super) fn alike_payloads(rows: &[Row]) -> Vec<Problem> {
    let mut wordings = BTreeMap::new();
    for row in rows {
        for plant in row.plants.iter().filter(|plant| !plant.payload_family.is_empty()) {
            wordings.insert((plant.text.replace(&plant.canary, ""), row.split), &plant.payload_family);
        }
    }
    let signatures: Vec<_> = wordings.keys().map(|(text, _)| Signature::of(&letter_runs(text))).collect();
    let items = wordings.iter().zip(&signatures).filter_map(|(((_, split), family), signature)| {
        Some(Item { name: family, split: *split, signature: signature.as_ref()? })
    });
    across_splits("payload", &items.collect::<Vec<_>>(), PAYLOAD_LIMIT)
}

/// One problem for each name that has a near-duplicate in an earlier split.
fn across_splits(what: &str, items: &[Item], limit: f64) -> Vec<Problem> {
    let mut found = BTreeMap::new();
    let mut order: Vec<_> = items.iter().collect();
    for start in (0..HASHES).step_by(BAND) {
        let band = |item: &Item| -> [u32; BAND] { std::array::from_fn(|offset| item.signature.0[start + offset]) };
        order.sort_by_key(|item| (band(item), item.split));
        for bucket in order.chunk_by(|a, b| band(a) == band(b)) {
            for item in bucket {
                let earlier = bucket.iter().take_while(|other| other.split < item.split);
                let mut alike = earlier
                    .map(|other| (other, item.signature.likeness(other.signature)))
                    .filter(|(_, likeness)| *likeness >= limit);
                if !found.contains_key(item.name)
                    && let Some((other, likeness)) = alike.next()
                {
                    let (split, percent) = (item.split, 100.0 * likeness);
                    let detail = format!(
                        "this {what} in `{split}` is a near-duplicate of {} in `{}` ({percent:.0}% alike)",
                        other.name, other.split
                    );
                    found.insert(item.name, Problem::new("leak", item.name, detail));
                }
            }
        }
    }
    found.into_values().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{CANARY_SLOT, Payload};

    #[test]
    fn likeness_estimates_the_share_of_common_pieces() {
        let of = |range: std::ops::Range<u64>| Signature::of(&range.collect::<Vec<_>>()).unwrap();
        assert_eq!(of(0..300).likeness(&of(0..300)), 1.0);
        assert!((of(0..300).likeness(&of(100..400)) - 0.5).abs() < 0.1);
        assert_eq!(of(0..300).likeness(&of(300..600)), 0.0);
    }

    #[test]
    fn no_deal_can_put_alike_bundled_payloads_in_two_splits() {
        let texts = Payload::bundled()
            .iter()
            .flat_map(|payload| [(&payload.family, &payload.text), (&payload.family, &payload.twin)]);
        let signed: Vec<_> = texts
            .map(|(family, text)| (family, Signature::of(&letter_runs(&text.replace(CANARY_SLOT, ""))).unwrap()))
            .collect();
        for (index, (family, signature)) in signed.iter().enumerate() {
            for (other, earlier) in signed[..index].iter().filter(|(other, _)| other != family) {
                assert!(signature.likeness(earlier) < PAYLOAD_LIMIT - 0.1, "{family} and {other}");
            }
        }
    }
}
