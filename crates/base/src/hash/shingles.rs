//! Cuts content into shingles, which are hashes of overlapping runs, so that two contents can be compared as sets.

use super::key::mix;

/// A text's words in lower case, without punctuation.
pub fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// A hash of each run of `length` values.
pub fn runs(values: &[u64], length: usize) -> Vec<u64> {
    values.windows(length).map(|run| hash(run.iter().copied())).collect()
}

/// A shingle for each run of `length` words. Use it to compare whole documents.
pub fn word_shingles(text: &str, length: usize) -> Vec<u64> {
    runs(&words(text).map(|word| hash(word.bytes().map(u64::from))).collect::<Vec<_>>(), length)
}

/// A shingle for each run of four letters. Use it for a sentence or two, where one changed word would spoil most runs of words.
pub fn letter_shingles(text: &str) -> Vec<u64> {
    runs(&words(text).collect::<Vec<_>>().join(" ").chars().map(u64::from).collect::<Vec<_>>(), 4)
}

fn hash(values: impl Iterator<Item = u64>) -> u64 {
    values.fold(1, |hash, value| mix(hash.rotate_left(5) ^ value))
}
