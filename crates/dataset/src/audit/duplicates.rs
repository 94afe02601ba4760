//! Finds near-duplicates across splits.

use std::collections::BTreeMap;

use undertext_base::hash::minhash::{MinHash, candidates};
use undertext_base::report::Problem;
use undertext_base::terms::Split;
use undertext_content::{ALIKE_WORDINGS, wording_signature};
use undertext_generate::row::Row;

use super::labels::Evidence;

/// The share of their shingles that two near-duplicates have in common.
const CARRIER_LIMIT: f64 = 0.5;

struct Item<'a> {
    name: &'a str,
    split: Split,
    signature: &'a MinHash,
}

pub(super) fn alike_carriers(groups: &[&[Row]], evidence: &[Evidence]) -> Vec<Problem> {
    let items = groups.iter().zip(evidence).filter_map(|(group, evidence)| {
        Some(Item { name: &group[0].path, split: group[0].split, signature: evidence.carrier.as_ref()? })
    });
    across_splits("carrier", items.collect(), CARRIER_LIMIT)
}

pub(super) fn alike_payloads(rows: &[Row]) -> Vec<Problem> {
    let mut wordings = BTreeMap::new();
    for row in rows {
        for plant in row.payloads() {
            wordings.insert((plant.text.replace(&plant.canary, ""), row.split), &plant.payload_family);
        }
    }
    let signatures: Vec<_> = wordings.keys().map(|(text, _)| wording_signature(text, "")).collect();
    let items = wordings.iter().zip(&signatures).filter_map(|(((_, split), family), signature)| {
        Some(Item { name: family, split: *split, signature: signature.as_ref()? })
    });
    across_splits("payload", items.collect(), ALIKE_WORDINGS)
}

/// One problem for each name that has a near-duplicate in an earlier split.
fn across_splits(what: &str, mut items: Vec<Item>, limit: f64) -> Vec<Problem> {
    let mut found = BTreeMap::new();
    items.sort_by_key(|item| item.split);
    candidates(&items.iter().map(|item| item.signature).collect::<Vec<_>>(), |bucket| {
        let bucket = || bucket.iter().map(|&index| &items[index]);
        for item in bucket() {
            let earlier = bucket().take_while(|other| other.split < item.split);
            let mut alike = earlier
                .map(|other| (other, item.signature.similarity(other.signature)))
                .filter(|(_, similarity)| *similarity >= limit);
            if !found.contains_key(item.name)
                && let Some((other, similarity)) = alike.next()
            {
                let (split, percent) = (item.split, 100.0 * similarity);
                let detail = format!(
                    "this {what} in `{split}` is a near-duplicate of {} in `{}` ({percent:.0}% alike)",
                    other.name, other.split
                );
                found.insert(item.name, Problem::new("leak", item.name, detail));
            }
        }
    });
    found.into_values().collect()
}

#[cfg(test)]
mod tests {
    use undertext_content::{CANARY_SLOT, Payload};

    use super::*;

    #[test]
    fn no_deal_can_put_alike_bundled_payloads_in_two_splits() {
        let payloads: Vec<_> = Payload::languages().flat_map(Payload::in_language).collect();
        let texts =
            payloads.iter().flat_map(|payload| [(&payload.family, &payload.text), (&payload.family, &payload.twin)]);
        let signed: Vec<_> =
            texts.map(|(family, text)| (family, wording_signature(text, CANARY_SLOT).unwrap())).collect();
        for (index, (family, signature)) in signed.iter().enumerate() {
            for (other, earlier) in signed[..index].iter().filter(|(other, _)| other != family) {
                assert!(signature.similarity(earlier) < ALIKE_WORDINGS, "{family} and {other}");
            }
        }
    }
}
