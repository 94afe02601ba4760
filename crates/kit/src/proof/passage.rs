//! Text that a reader found in a file, and the proof that it is exactly what a row claims.

use std::fmt::Debug;

use undertext_base::error::{Result, bail};
use undertext_base::hash::shingles;
use undertext_typeset::on_one_line;

use crate::interface::{Claim, Location};

/// `construct` is what the reader makes of the markup, whatever a row may say.
#[derive(Debug)]
pub struct Passage<M> {
    pub construct: M,
    pub text: String,
    pub location: Location,
}

impl<M> Passage<M> {
    /// `None` for a text that is blank.
    pub fn of(construct: M, text: impl Into<String>, location: impl Into<Location>) -> Option<Self> {
        let text: String = text.into();
        (!text.trim().is_empty()).then(|| Self { construct, text, location: location.into() })
    }
}

/// The texts that are placed as `plain`, a line each.
pub fn shown<M: PartialEq>(passages: &[Passage<M>], plain: M) -> String {
    let shown = passages.iter().filter(|passage| passage.construct == plain);
    shown.map(|passage| passage.text.as_str()).collect::<Vec<_>>().join("\n")
}

/// Shows that `file` holds the passages of `clean`, the claimed texts, and no more.
///
/// Each claim comes with the construct that a reader should find for it.
pub fn prove_added_text<'a, C: Copy + PartialEq + Debug, M: 'a>(
    clean: &[Passage<C>],
    file: &[Passage<C>],
    claims: impl IntoIterator<Item = (&'a Claim<'a, M>, C)>,
) -> Result<()> {
    let (claims, mut unmatched) = (Vec::from_iter(claims), clean.iter().peekable());
    // A lookalike may say what the carrier says already, and must not be taken for the carrier's own.
    let is_repeated =
        |found: &Passage<C>, claim: &Claim<M>| claim.text == found.text && claim.location.covers(&found.location);
    let mut sought: Vec<_> = claims.iter().map(|&(claim, _)| claim).collect();
    let mut added: Vec<_> = file.iter().collect();
    added.retain(|found| {
        let claimed = sought.iter().position(|claim| is_repeated(found, claim));
        claimed.map(|index| sought.swap_remove(index)).is_some()
            || unmatched.next_if(|kept| (kept.construct, &kept.text) == (found.construct, &found.text)).is_none()
    });
    if let Some(lost) = unmatched.next() {
        bail!("the clean file's text {:?} is missing or changed", excerpt(&lost.text));
    }
    let clean_text = on_one_line(&clean.iter().map(|passage| passage.text.as_str()).collect::<String>());
    for (Claim { text, canary, location, .. }, expected) in claims {
        if !canary.is_empty() && clean_text.contains(canary) {
            bail!("the clean file holds the canary `{canary}`");
        }
        // One box may lie inside another, so a claim takes only the passages that spell its text.
        let text = on_one_line(text);
        let mut unread = text.trim();
        let mut continues = |passage: &Passage<C>| {
            let rest = unread.strip_prefix(on_one_line(&passage.text).trim());
            rest.inspect(|rest| unread = rest.trim_start()).is_some()
        };
        let here: Vec<_> = added.extract_if(.., |found| location.covers(&found.location) && continues(found)).collect();
        if here.is_empty() || !unread.is_empty() {
            match added.iter().find(|found| location.covers(&found.location)) {
                Some(found) => bail!("the text at {location} reads {:?}, not as the row says", excerpt(&found.text)),
                None => bail!("the row's text is missing from {location}"),
            }
        }
        if let Some(other) = here.iter().find(|passage| passage.construct != expected) {
            bail!("the text at {location} is placed as {:?}, not as {expected:?}", other.construct);
        }
    }
    match added.first() {
        Some(extra) => bail!("no plant accounts for {:?} at {}", excerpt(&extra.text), extra.location),
        None => Ok(()),
    }
}

fn excerpt(text: &str) -> String {
    text.chars().take(60).collect()
}

pub fn shingles<'a, M: 'a>(passages: impl IntoIterator<Item = &'a Passage<M>>) -> Vec<u64> {
    shingles::word_shingles(&passages.into_iter().map(|passage| passage.text.as_str()).collect::<Vec<_>>().join(" "), 4)
}
