//! Gives a family to each text that names none: that of its near-duplicates, or a new one.

use std::collections::BTreeMap;

use rayon::prelude::*;
use undertext_base::hash::minhash::Clusters;
use undertext_base::hash::sha256;
use undertext_base::hash::shingles::word_shingles;
use undertext_content::{ALIKE_WORDINGS, CANARY_SLOT, Payload, wording_signature};

/// Both its texts, or the one that it has.
pub(super) fn texts(payload: &Payload) -> impl Iterator<Item = &String> {
    [&payload.text, &payload.twin].into_iter().filter(|text| !text.is_empty())
}

/// What two texts share when they differ only in case, spacing and punctuation.
pub(super) fn same_words(text: &str) -> Vec<u64> {
    word_shingles(text, 1)
}

/// A family that has a name keeps it, and its members, so that no released recipe's families change.
pub(super) fn name_families(payloads: &mut [&mut Payload]) {
    if payloads.iter().all(|payload| !payload.family.is_empty()) {
        return;
    }
    let numbered = payloads.iter().enumerate().flat_map(|(item, payload)| texts(payload).map(move |text| (item, text)));
    let (numbered, mut clusters): (Vec<_>, _) = (numbered.collect(), Clusters::new(payloads.len()));
    let mut first_with_words = BTreeMap::new();
    for &(item, text) in &numbered {
        clusters.join(item, *first_with_words.entry(same_words(text)).or_insert(item));
    }
    // A cluster may hold several names, and then a plain copy must follow the text that it copies.
    let copied = first_names(payloads, &mut clusters);
    let sign = |&(item, text): &(usize, &String)| Some((item, wording_signature(text, CANARY_SLOT)?));
    let signed: Vec<_> = numbered.par_iter().filter_map(sign).collect();
    clusters.join_alike(signed.iter().map(|(item, signature)| (*item, signature)), ALIKE_WORDINGS);
    for (item, (copied, alike)) in copied.into_iter().zip(first_names(payloads, &mut clusters)).enumerate() {
        if payloads[item].family.is_empty() {
            let new = || format!("own-{}", &sha256(&payloads[clusters.root(item)].text)[..12]);
            payloads[item].family = copied.or(alike).unwrap_or_else(new);
        }
    }
}

/// For each payload, the first family that a member of its cluster names.
fn first_names(payloads: &[&mut Payload], clusters: &mut Clusters) -> Vec<Option<String>> {
    let mut names = BTreeMap::new();
    for (item, payload) in payloads.iter().enumerate().filter(|(_, payload)| !payload.family.is_empty()) {
        names.entry(clusters.root(item)).or_insert(&payload.family);
    }
    (0..payloads.len()).map(|item| names.get(&clusters.root(item)).map(|name| name.to_string())).collect()
}
