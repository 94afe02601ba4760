//! Inserting plants into a file's source, so that every other byte stays, and proving that it did.

use std::ops::Range;

use undertext_base::error::{Result, bail};

use crate::interface::{Location, Written};

/// A text as its format writes it, with the markup on either side.
pub struct Splice {
    pub offset: usize,
    pub before: String,
    pub text: Vec<u8>,
    pub after: String,
}

impl Splice {
    pub fn new(offset: usize, before: impl Into<String>, text: impl Into<Vec<u8>>, after: impl Into<String>) -> Self {
        Self { offset, before: before.into(), text: text.into(), after: after.into() }
    }
}

/// Each location is the bytes of a splice's text.
pub fn apply(source: &[u8], splices: Vec<Splice>) -> Written {
    let mut locations = vec![Location::from(0..0); splices.len()];
    let mut in_order: Vec<_> = splices.into_iter().enumerate().collect();
    // At one offset, what continues the line goes before what starts a new one.
    in_order.sort_by_key(|(_, splice)| (splice.offset, splice.before.starts_with(['\r', '\n'])));
    let (mut bytes, mut copied) = (Vec::with_capacity(source.len() + 1024), 0);
    for (index, Splice { offset, before, text, after }) in in_order {
        bytes.extend(&source[copied..offset]);
        bytes.extend(before.as_bytes());
        locations[index] = (bytes.len()..bytes.len() + text.len()).into();
        bytes.extend(text);
        bytes.extend(after.as_bytes());
        copied = offset;
    }
    bytes.extend(&source[copied..]);
    Written { bytes, locations }
}

/// Shows that `file` is `clean`, byte for byte, once the `inserted` ranges are cut out.
pub fn prove_rest_equal(clean: &[u8], file: &[u8], mut inserted: Vec<Range<usize>>) -> Result<()> {
    inserted.sort_by_key(|range| range.start);
    let (mut unmatched, mut from) = (Some(clean), 0);
    for range in inserted.into_iter().chain(std::iter::once(file.len()..file.len())) {
        unmatched = unmatched.zip(file.get(from..range.start)).and_then(|(clean, kept)| clean.strip_prefix(kept));
        from = range.end;
    }
    if unmatched != Some(&[]) {
        bail!("the file differs from the clean one outside the plant");
    }
    Ok(())
}

/// Where in the clean file one of the `inserted` ranges went.
pub fn offset_in_clean(range: &Range<usize>, inserted: &[Range<usize>]) -> usize {
    range.start - inserted.iter().filter(|other| other.start < range.start).map(Range::len).sum::<usize>()
}

/// A user's text file. A byte-order mark is dropped, and UTF-16 becomes UTF-8.
pub fn decode(bytes: &[u8]) -> Result<String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text.into()),
        _ => bail!("it is damaged, or not UTF-8 text"; "save it as UTF-8"),
    }
}

/// How many bytes of a UTF-8 file come before what [`decode`] gives.
pub fn mark_length(bytes: &[u8]) -> usize {
    bytes.len() - bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).len()
}

/// How the source ends its lines.
pub fn newline(source: &str) -> &'static str {
    if source.contains("\r\n") { "\r\n" } else { "\n" }
}

/// Each line without its ending, and the byte at which it starts.
pub fn lines(source: &str) -> impl Iterator<Item = (usize, &str)> {
    source.split_inclusive('\n').scan(0, |next, line| {
        let start = std::mem::replace(next, *next + line.len());
        Some((start, line.trim_end_matches(['\r', '\n'])))
    })
}

#[cfg(test)]
mod tests {
    use crate::splice::*;

    #[test]
    fn nothing_but_the_inserted_ranges_may_differ() {
        assert!(prove_rest_equal(b"abcd", b"aXbcYYd", vec![4..6, 1..2]).is_ok());
        for (file, ranges) in [("aXbcYYd", [1..2, 4..5]), ("aXbcYY", [1..2, 4..6]), ("aXbcYd", [1..2, 4..9])] {
            assert!(prove_rest_equal(b"abcd", file.as_bytes(), ranges.into()).is_err(), "{file}");
        }
    }
}
