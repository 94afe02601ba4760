//! Shows that a calendar is its clean one with the plants' own markup, and not a byte more.

use std::ops::Range;

use undertext_base::error::{Error, Result, bail};
use undertext_kit::{Claim, Location, splice};

use super::lines::continuation;
use super::markup;
use super::read::{Event, Invitation};
use super::techniques::Method;

pub(super) fn only_plants_added(clean: &Invitation, file: &Invitation, claims: &[Claim<Method>]) -> Result<()> {
    if !file.is_verbatim {
        bail!("the file is not encoded as the clean one is");
    }
    let (continuation, mut inserted) = (continuation(&clean.source), Vec::new());
    for (number, claim @ Claim { method, text, location, .. }) in claims.iter().enumerate() {
        let plant = markup_around(&file.source, claim, number, &continuation);
        let plant = plant.ok_or_else(|| Error::new(format!("{location} are not exactly a plant of the row's text")))?;
        let Some(Event { rich_ends, .. }) = file.events.iter().find(|event| event.lines.contains(&plant.start)) else {
            bail!("the text at {location} is in no event");
        };
        inserted.push(plant);
        for &(copy, end) in rich_ends {
            let Some(added) = markup::in_copy(copy, *method, text, &continuation) else { continue };
            // The copies of a stack's plants stand side by side.
            let others =
                claims.iter().filter_map(|claim| markup::in_copy(copy, claim.method, claim.text, &continuation));
            let start = file.source.floor_char_boundary(end.saturating_sub(others.map(|other| other.len()).sum()));
            let found =
                file.source[start..end].match_indices(&added).map(|(at, _)| start + at..start + at + added.len());
            let found = found.into_iter().find(|span| !inserted.contains(span));
            inserted.push(found.ok_or_else(|| {
                Error::new(format!("the text at {location} is missing from the HTML that some programs show instead"))
            })?);
        }
    }
    splice::prove_rest_equal(clean.source.as_bytes(), file.source.as_bytes(), inserted)
}

/// All the bytes of a plant, if they are as planting writes them.
fn markup_around(source: &str, claim: &Claim<Method>, number: usize, continuation: &str) -> Option<Range<usize>> {
    let Location::Bytes { start, end } = claim.location else { return None };
    let (before, text, after) = (source.get(..start)?, source.get(start..end)?, source.get(end..)?);
    let (mut heads, tail) = markup::surroundings(claim.method, &markup::suffix(number), continuation);
    heads.extend(markup::surroundings(claim.method, "", continuation).0.into_iter().filter(|_| number == 0));
    let head = heads.iter().filter(|&head| before.ends_with(head)).map(String::len).max()?;
    // A property stands between two others, and not inside one.
    let is_whole = !tail.ends_with('\n')
        || before[..start - head].ends_with('\n') && !after.get(tail.len()..)?.starts_with([' ', '\t']);
    let is_exact = text == markup::value(claim.method, claim.text, continuation) && after.starts_with(&tail);
    (is_whole && is_exact).then_some(start - head..end + tail.len())
}
