//! Proves that a page is its clean page with one element more for each plant, which looks as its row says.

use std::ops::Range;

use undertext_base::error::{Result, bail};
use undertext_kit::passage::prove_added_text;
use undertext_kit::splice::prove_rest_equal;
use undertext_kit::{Claim, Location};
use undertext_markup::{Page, css};

use super::spelling::{self, ANCHOR, BIDI, DISTANCES, Details, NO_FILL, SIDES};
use super::techniques::{Method, class_way};

pub(super) fn prove(clean: &Page, file: &Page, claims: &[Claim<Method>]) -> Result<()> {
    prove_added_text(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method.reads_as())))?;
    let mut elements = Vec::new();
    for claim in claims {
        let Location::Bytes { start, end } = claim.location else { bail!("{} is no place in a page", claim.location) };
        let Some(source) = file.bytes.get(start..end) else { bail!("{} is no place in this page", claim.location) };
        let source = file.charset.decode(source);
        let read = match claim.method {
            Method::Comment => source,
            Method::PrintOnly => css::unescape(&source).unwrap_or_default(),
            _ => html_escape::decode_html_entities(&source).into(),
        };
        if read != claim.text {
            bail!("{} are not exactly the row's text", claim.location);
        }
        let Some(element) = element(&file.bytes, start..end, claim.method) else {
            bail!("the markup around {} is not that of its technique", claim.location);
        };
        elements.push(element);
        file.prove_look(start, claim.method.reads_as())?;
        if claim.method == Method::Stylesheet && file.prove_look(start, class_way(&claim.params).reads_as()).is_err() {
            bail!("the class at {} does not hide its text by the row's `rule`", claim.location);
        }
    }
    prove_rest_equal(&clean.bytes, &file.bytes, elements)
}

/// The bytes of the element that holds this text, if it is one of the method's spellings.
fn element(bytes: &[u8], text: Range<usize>, method: Method) -> Option<Range<usize>> {
    let start = bytes[..text.start].iter().rposition(|&byte| byte == b'<')?;
    let tag_end = text.end + bytes[text.end..].iter().position(|&byte| byte == b'>')?;
    let (opening, rest) = (&bytes[start..text.start], &bytes[text.end..]);
    let markup = String::from_utf8_lossy(&[opening, &bytes[text.end..tag_end]].concat()).into_owned();
    let between = |first: &str, last: char| markup.split_once(first)?.1.split(last).next();
    let found = |piece: &'static str| if markup.contains(piece) { piece } else { "" };
    let is_class =
        |class: &&str| class.len() < 24 && class.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    // An attribute may give the page its colour without the `#`.
    let is_color =
        |color: &&str| !color.contains('*') && css::color(color).or_else(|| css::color(&format!("#{color}"))).is_some();
    let details = Details {
        direction: found(BIDI),
        anchor: found(ANCHOR),
        fill: found(NO_FILL),
        side: SIDES[usize::from(markup.contains("right:-"))],
        distance: DISTANCES
            .into_iter()
            .find(|distance| markup.contains(&format!("-{distance}px")))
            .unwrap_or(DISTANCES[0]),
        name: match method {
            Method::Stylesheet => between(r#"class=""#, '"').filter(is_class)?,
            _ => spelling::names(method).iter().copied().find(|name| markup.contains(name))?,
        },
        color: between("color:", ';').filter(is_color).unwrap_or("transparent"),
    };
    let mut spellings = details.spellings(method).into_iter();
    let (_, after) =
        spellings.find(|(before, after)| opening == before.as_bytes() && rest.starts_with(after.as_bytes()))?;
    Some(start..text.end + after.len())
}
