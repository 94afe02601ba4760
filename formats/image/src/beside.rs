//! The plants that stand beside a picture's pixels: in a text segment, in XMP, or after its end.

use undertext_base::error::{Result, bail};
use undertext_base::hash::Key;
use undertext_kit::passage::prove_added_text;
use undertext_kit::{Claim, Location, Plant};

use super::read::Reading;
use super::segments;
use super::techniques::Method;

/// Added in this order, none moves the bytes at which an earlier one was said to stand.
pub(super) const METHODS: [Method; 3] = [Method::Xmp, Method::Metadata, Method::Trailer];
const KEYWORDS: [&str; 4] = ["Comment", "Description", "Title", "Source"];
/// Among this many keys, one chooses each XMP property.
pub(super) const KEYS: u64 = 16;

/// Adds those of the plants that are not drawn, and fills in their locations.
pub(super) fn write(file: &mut Vec<u8>, plants: &[Plant<Method>], locations: &mut [Option<Location>]) -> Result<()> {
    let keyword = plants.first().map_or(0, |plant| plant.key.rng("property").below(KEYWORDS.len()));
    for method in METHODS {
        for (plant, location) in plants.iter().zip(&mut *locations).filter(|(plant, _)| plant.method == method) {
            *location = Some(add(file, method, plant.text, keyword, plant.key)?);
        }
    }
    Ok(())
}

fn add(file: &mut Vec<u8>, method: Method, text: &str, first_keyword: usize, key: Key) -> Result<Location> {
    let keywords = KEYWORDS.into_iter().cycle().skip(first_keyword).take(KEYWORDS.len());
    Ok(match method {
        Method::Xmp => segments::add_xmp(file, text, &mut key.rng("property"))?,
        Method::Metadata => segments::add_text(file, keywords, text),
        _ => segments::add_trailer(file, text),
    })
}

/// Shows that all but the file's pixels is the clean file's, with the claimed texts added as `write` adds them.
pub(super) fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
    match (&clean.tagged, &file.tagged) {
        (Some(clean), Some(file)) => return file.prove(clean, claims),
        (None, None) => {}
        _ => bail!("the image is not encoded as the clean one is"),
    }
    let in_order = || METHODS.iter().flat_map(|&method| claims.iter().filter(move |claim| claim.method == method));
    prove_added_text(&clean.passages, &file.passages, in_order().map(|claim| (claim, claim.method)))?;
    let planted_again = |keyword| {
        in_order().try_fold(clean.frame.clone(), |frame, claim| {
            (0..KEYS).find_map(|number| {
                let mut frame = frame.clone();
                let location = add(&mut frame, claim.method, claim.text, keyword, Key::new("").nth(number)).ok()?;
                (claim.method != Method::Xmp || location == claim.location).then_some(frame)
            })
        })
    };
    if !(0..KEYWORDS.len()).filter_map(planted_again).any(|frame| frame == file.frame) {
        bail!("the chunks or segments differ from the clean image's outside any plant");
    }
    Ok(())
}
