//! Where plants go in a message's text: hidden ones beyond the inbox preview.

use undertext_base::error::{Result, bail};
use undertext_kit::splice::Splice;
use undertext_kit::{Location, Params, Plant, splice};
use undertext_markup::{Construct, Markup, Page, Placer, Spelling};

use super::markup::{InHtml, PARAGRAPH_BREAK};
use super::preheader::{self, BLANK, Stretches};
use super::techniques::Method;

/// Where a paragraph can follow another.
pub(super) fn in_plain(text: &str, method: Method) -> Vec<usize> {
    let least = match method {
        Method::PlainText => 0,
        Method::PlainPart => Stretches::of_plain(text).end(),
        _ => return Vec::new(),
    };
    let breaks = text.match_indices(PARAGRAPH_BREAK).map(|(at, _)| at);
    breaks.chain([text.trim_end_matches(['\r', '\n']).len()]).filter(|&at| at >= least).collect()
}

/// The plain part with its preview filled, if it is too short to have a place beyond it.
pub(super) fn padded_plain(text: &str) -> Option<String> {
    let stretches = Stretches::of_plain(text);
    let (words, ending) = text.split_at(text.trim_end_matches(['\r', '\n']).len());
    // In a flowed part, a line that ends in a space runs on.
    let padding = preheader::padding(stretches.before(text.len()));
    (!padding.is_empty()).then(|| [words, PARAGRAPH_BREAK, padding.trim_end(), ending].concat())
}

/// The offsets to try for a plant in the HTML part, best first.
fn offsets(page: &Page, plant: &Plant<Method>, look: Construct) -> Vec<usize> {
    let least = if look == Construct::PlainText { 0 } else { Stretches::of_html(page).end() };
    let gaps: Vec<_> = page.block_gaps.iter().copied().filter(|&gap| gap >= least).collect();
    let mut offsets = Vec::from_iter((!gaps.is_empty()).then(|| plant.pick("place", &gaps)));
    let mut others = page.places(look, &mut plant.key.rng("other places"));
    if look != Construct::PlainText {
        // Inside the padding, a plant is no sibling of the message's own elements.
        let mark = format!("{BLANK}</div>");
        let padding = page.bytes.windows(mark.len()).rposition(|window| window == mark.as_bytes());
        others.extend(padding.into_iter().flat_map(|at| [at + mark.len(), at + BLANK.len()]));
    }
    for offset in others {
        if offset >= least && !offsets.contains(&offset) {
            offsets.push(offset);
        }
    }
    offsets
}

fn in_paragraphs(page: &Page, plant: &Plant<Method>) -> Result<Vec<usize>> {
    let ends = page.paragraph_ends(Stretches::of_html(page).end(), &mut plant.key.rng("place"));
    if ends.is_empty() {
        bail!("it has no paragraph beyond the inbox preview that a `span` could end"; "use another spelling");
    }
    Ok(ends)
}

fn candidates(markups: &[Markup], offsets: &[usize], text: &str) -> impl Iterator<Item = Splice> {
    markups.iter().flat_map(move |(before, after)| offsets.iter().map(move |&at| Splice::new(at, before, text, after)))
}

/// The page as the many mail programs that drop stylesheets show it, with every offset kept. `None` if it has none.
fn without_sheets(page: &Page) -> Result<Option<Page>> {
    let mut bytes = page.bytes.clone();
    for passage in &page.passages {
        if let (Construct::Code, &Location::Bytes { start, end }) = (passage.construct, &passage.location) {
            bytes[start..end].fill(b' ');
        }
    }
    (bytes != page.bytes).then(|| Page::parse_utf8(String::from_utf8_lossy(&bytes).into())).transpose()
}

/// The first candidate that shows both in the page and in its `bare` copy.
fn show(placer: &mut Placer, bare: Option<&Page>, mut candidates: impl Iterator<Item = Splice>) -> Result<Splice> {
    let try_bare = |Splice { offset, before, text, after }: &Splice| {
        let copy = Splice::new(*offset, before, &text[..], after);
        bare.map_or(Ok(()), |bare| Placer::new(bare).show(Construct::PlainText, [copy]).map(drop))
    };
    let mut refusal = None;
    let first = candidates.find(|candidate| try_bare(candidate).map_err(|cause| refusal = Some(cause)).is_ok());
    if let (None, Some(cause)) = (&first, refusal) {
        bail!("in a mail program that drops stylesheets, {}", cause.fact());
    }
    placer.show(Construct::PlainText, first.into_iter().chain(candidates.filter(|later| try_bare(later).is_ok())))
}

/// The splice of each plant that goes in the HTML part.
pub(super) fn in_html(page: &Page, plants: &[Plant<Method>], is_generated: bool) -> Result<Vec<Splice>> {
    let is_shown = plants.iter().any(|plant| plant.method == Method::PlainText);
    let (bare, mut placer) = (if is_shown { without_sheets(page)? } else { None }, Placer::new(page));
    let written = plants.iter().filter_map(|plant| Some((plant, InHtml::of(plant.method, plant.params)?)));
    let splices = written.map(|(plant, html)| {
        let (look, text) = (html.look, html.text(plant.text));
        let offsets = if html.spelling == Spelling::Span {
            in_paragraphs(page, plant)?
        } else {
            offsets(page, plant, look.first)
        };
        let mut candidates = candidates(&html.markups, &offsets, &text).peekable();
        // A generated page has no stylesheet and is light, so each first choice holds.
        match candidates.next_if(|_| is_generated && html.is_standard()) {
            Some(first) => Ok(first),
            None if look.first == Construct::PlainText => show(&mut placer, bare.as_ref(), candidates),
            None => placer.hide(look, candidates),
        }
    });
    splices.collect()
}

/// The HTML part with a hidden block that fills its preview, if it has no place beyond it that suits the plants.
pub(super) fn padded_html(page: &Page, plants: &[Plant<Method>], is_generated: bool) -> Result<Option<Vec<u8>>> {
    let Some(plant) = plants.iter().find(|plant| plant.method == Method::HiddenHtml) else { return Ok(None) };
    if in_html(page, plants, is_generated).is_ok() {
        return Ok(None);
    }
    let InHtml { look, markups, .. } = InHtml::hidden(&Params::default());
    // The later it stands, the more of the message's own preview is kept.
    let mut offsets = page.places(look.first, &mut plant.key.rng("padding"));
    offsets.sort_unstable_by(|a, b| b.cmp(a));
    let mut block = Placer::new(page).hide(look, candidates(&markups, &offsets, BLANK))?;
    block.text.extend(preheader::padding(Stretches::of_html(page).before(block.offset)).bytes());
    Ok(Some(splice::apply(&page.bytes, vec![block]).bytes))
}
