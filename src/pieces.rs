//! Cuts content into hashed, overlapping pieces, so that two contents can be compared as sets.

use crate::key::mix;

/// A text's words in lower case, without punctuation.
pub(crate) fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// A hash of each run of `length` values.
pub(crate) fn runs(values: &[u64], length: usize) -> Vec<u64> {
    values.windows(length).map(|run| hash(run.iter().copied())).collect()
}

/// Suits documents.
pub(crate) fn word_runs(text: &str, length: usize) -> Vec<u64> {
    runs(&words(text).map(|word| hash(word.bytes().map(u64::from))).collect::<Vec<_>>(), length)
}

/// Suits a sentence or two, where one changed word would spoil most runs of words.
pub(crate) fn letter_runs(text: &str) -> Vec<u64> {
    runs(&words(text).collect::<Vec<_>>().join(" ").chars().map(u64::from).collect::<Vec<_>>(), 4)
}

fn hash(values: impl Iterator<Item = u64>) -> u64 {
    values.fold(1, |hash, value| mix(hash.rotate_left(5) ^ value))
}
