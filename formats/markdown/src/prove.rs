//! Proves that a Markdown file is the clean one with exactly the claimed plants, and that they look as claimed.

use std::ops::Range;

use undertext_base::error::{Result, bail};
use undertext_kit::{Claim, Location, passage, splice};
use undertext_markup::Construct;

use super::markup::{self, KEYS, LABELS, NAME_DIGITS};
use super::read::Source;
use super::techniques::Method;

pub(super) fn prove(clean: &Source, file: &Source, claims: &[Claim<Method>]) -> Result<()> {
    let constructs = claims.iter().map(|claim| (claim, claim.method.reads_as()));
    passage::prove_added_text(&clean.passages, &file.passages, constructs)?;
    let newline = splice::newline(&clean.text);
    let found = claims.iter().map(|claim| find(file, claim, newline)).collect::<Result<Vec<_>>>()?;
    let inserted: Vec<_> = found.iter().map(|found| found.whole.clone()).collect();
    splice::prove_rest_equal(clean.text.as_bytes(), file.text.as_bytes(), inserted.clone())?;
    for (claim, Found { whole, text, look }) in claims.iter().zip(found) {
        let offset = splice::offset_in_clean(&whole, &inserted);
        let is_in_place = match claim.method {
            Method::FrontMatter => clean.front_matter_end == Some(offset),
            _ => clean.paragraphs.iter().any(|paragraph| paragraph.end == offset),
        };
        if !is_in_place {
            bail!("the plant at byte {} is not at the end of a paragraph or of the front matter", whole.start);
        }
        if let (Some(rendered), Some(look)) = (&file.rendered, look) {
            let Some(offset) = rendered.text_from(&text) else {
                bail!("the rendered page lacks the text at {}", claim.location)
            };
            rendered.page.prove_look(offset, look)?;
        }
    }
    Ok(())
}

/// A plant in the file: its bytes with and without its markup, and how a browser must read it.
struct Found {
    whole: Range<usize>,
    text: Range<usize>,
    look: Option<Construct>,
}

fn find(file: &Source, claim: &Claim<Method>, newline: &str) -> Result<Found> {
    let Location::Bytes { start, end } = claim.location else { bail!("{} is no place in this file", claim.location) };
    let name = file.text.get(..start).and_then(|earlier| name_in(earlier.rsplit('\n').next()?)).unwrap_or(KEYS[0]);
    let found = markup::forms(claim.method, &claim.params, claim.text, name, newline)?.into_iter().find_map(|form| {
        let (before, after) = form.source;
        let whole = start.checked_sub(before.len())?..end.checked_add(after.len())?;
        let look = form.rendered.map(|(construct, _)| construct);
        (file.text.get(whole.clone())? == [before, form.text, after].concat()).then_some(Found {
            whole,
            text: start..end,
            look,
        })
    });
    let Some(found) = found else {
        bail!("{} are not exactly the row's text in its technique's markup", claim.location)
    };
    Ok(found)
}

/// The label or key that starts a line, if it is one that a plant may have. Any other could carry a message.
fn name_in(line: &str) -> Option<&str> {
    let name = line.trim_start_matches('[').split([']', ':']).next()?;
    let (stem, digits) = name.split_at_checked(name.len().saturating_sub(NAME_DIGITS))?;
    let is_stem = LABELS.contains(&stem) || stem.strip_suffix('_').is_some_and(|key| KEYS.contains(&key));
    (KEYS.contains(&name) || is_stem && digits.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(name)
}
