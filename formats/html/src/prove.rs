//! Proves that a page is its clean page with one element more for each plant, which looks as its row says.

use std::ops::Range;

use undertext_base::error::{Result, bail};
use undertext_kit::passage::prove_added_text;
use undertext_kit::splice::{offset_in_clean, prove_rest_equal};
use undertext_kit::{Claim, Location};
use undertext_markup::{Construct, Page, Spelling, css};

use super::spelling::{ANCHOR, BIDI, DISTANCES, Details, Manner, NO_FILL, SIDES};
use super::techniques::{Method, class_way};

pub(super) fn prove(clean: &Page, file: &Page, claims: &[Claim<Method>]) -> Result<()> {
    prove_added_text(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, construct(file, claim))))?;
    let mut elements = Vec::new();
    for claim in claims {
        let manner = Manner::of(claim.method, &claim.params);
        let Location::Bytes { start, end } = claim.location else { bail!("{} is no place in a page", claim.location) };
        let Some(bytes) = file.bytes.get(start..end) else { bail!("{} is no place in this page", claim.location) };
        let source = file.charset.decode(bytes);
        let is_exact = match claim.method {
            Method::Comment => source == claim.text,
            Method::PrintOnly => css::unescape(&source).unwrap_or_default() == claim.text,
            _ if manner.is_standard() => html_escape::decode_html_entities(&source) == claim.text,
            _ => bytes == manner.text(claim.text, file)?,
        };
        if !is_exact {
            bail!("{} are not exactly the row's text", claim.location);
        }
        let Some(element) = element(clean, &file.bytes, start..end, manner, claim.text) else {
            bail!("the markup around {} is not that of its technique", claim.location);
        };
        elements.push(element);
        file.prove_look(start, manner.look())?;
        if claim.method == Method::Stylesheet && file.prove_look(start, class_way(&claim.params).reads_as()).is_err() {
            bail!("the class at {} does not hide its text by the row's `rule`", claim.location);
        }
    }
    prove_rest_equal(&clean.bytes, &file.bytes, elements.clone())?;
    let is_span = |claim: &Claim<Method>| Manner::of(claim.method, &claim.params).spelling == Spelling::Span;
    let mut spans = claims.iter().zip(&elements).filter(|(claim, _)| is_span(claim));
    spans.try_for_each(|(_, span)| clean.prove_in_paragraph(offset_in_clean(span, &elements)))
}

/// What the reader should call the claim's text.
fn construct(file: &Page, claim: &Claim<Method>) -> Construct {
    let look = Manner::of(claim.method, &claim.params).look();
    file.construct_at(claim.location.bytes().start).filter(|&found| look.includes(found)).unwrap_or(look.first)
}

/// The bytes of the element that holds the text at `at`, if it is one of the manner's markups.
fn element(clean: &Page, bytes: &[u8], at: Range<usize>, manner: Manner, text: &str) -> Option<Range<usize>> {
    let mut tags = (0..at.start).rev().filter(|&offset| bytes[offset] == b'<');
    let start = tags.nth(usize::from(manner.spelling == Spelling::SplitRuns))?;
    let tag_end = at.end + bytes[at.end..].iter().position(|&byte| byte == b'>')?;
    let (opening, rest) = (&bytes[start..at.start], &bytes[at.end..]);
    let mut markup = String::from_utf8_lossy(&[opening, &bytes[at.end..tag_end]].concat()).into_owned();
    if !manner.is_standard() {
        markup = markup.to_ascii_lowercase().replace('\'', "\"").replace(": ", ":").replace("; ", ";");
    }
    let mut markups = details(clean, &markup, manner)?.markups(manner, text).ok()?.into_iter();
    let (_, after) =
        markups.find(|(before, after)| opening == before.as_bytes() && rest.starts_with(after.as_bytes()))?;
    Some(start..at.end + after.len())
}

/// The choices that would give this markup, if any do.
fn details<'a>(clean: &Page, markup: &'a str, manner: Manner) -> Option<Details<'a>> {
    let between = |first: &str, last: char| markup.split_once(first)?.1.split(last).next();
    let found = |piece: &'static str| if markup.contains(piece) { piece } else { "" };
    let is_class =
        |class: &&str| class.len() < 24 && class.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    // An attribute may give the page its colour without the `#`.
    let is_color =
        |color: &&str| !color.contains('*') && css::color(color).or_else(|| css::color(&format!("#{color}"))).is_some();
    let is_distance = |distance: &u32| ["px", "em"].iter().any(|unit| markup.contains(&format!("-{distance}{unit}")));
    Some(Details {
        direction: found(BIDI),
        anchor: found(ANCHOR),
        fill: found(NO_FILL),
        side: SIDES[usize::from(markup.contains("right:-"))],
        distance: DISTANCES.into_iter().find(is_distance).unwrap_or(DISTANCES[0]),
        name: match (manner.method, manner.spelling) {
            (Method::Stylesheet, Spelling::AttributeSelector) => between(" data-", '=').filter(is_class)?,
            (Method::Stylesheet, _) => between("=\"", '"').filter(is_class)?,
            _ => manner.names().iter().copied().find(|name| markup.contains(name))?,
        },
        color: match manner.is_standard() {
            true => between("color:", ';').filter(is_color).unwrap_or("transparent").into(),
            false => manner.color(clean).ok()?,
        },
    })
}
