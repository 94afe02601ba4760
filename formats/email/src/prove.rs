//! Shows that a message is its clean one with the plants' own markup and not a byte more, and that their labels hold.

use std::ops::Range;

use undertext_base::error::{Error, Result, bail};
use undertext_kit::{Claim, Location, passage, splice};
use undertext_markup::{Page, Spelling};
use undertext_typeset::on_one_line;

use super::entity::Transfer;
use super::markup::{self, FILE_NAMES, HEADERS, InHtml, PARAGRAPH_BREAK};
use super::preheader::{SHOWN, Stretches};
use super::read::{Body, Frame, Mail};
use super::reshape::replaced;
use super::techniques::Method;

pub(super) fn prove(clean: &Mail, file: &Mail, claims: &[Claim<Method>]) -> Result<()> {
    if !file.is_verbatim {
        bail!("the file is not saved as the clean one is");
    }
    let copies = copies_in_plain(file, claims)?;
    let all: Vec<_> = claims.iter().chain(&copies).collect();
    let hidden_copy = |claim: &Claim<Method>| {
        let is_copy = copies.iter().any(|copy| copy.location == claim.location);
        if is_copy && file.hides_plain() { Method::PlainPart } else { claim.method }
    };
    passage::prove_added_text(&clean.passages, &file.passages, all.iter().map(|&claim| (claim, hidden_copy(claim))))?;
    let (mut in_plain, mut in_html, mut elsewhere) = (Vec::new(), Vec::new(), Vec::new());
    let mut spans = Vec::new();
    for claim in all {
        let is_base64 = || file.bodies().all(|frame| frame.transfer == Transfer::Base64);
        if markup::needs_base64(claim.method, &claim.params) && !is_base64() {
            bail!("the text at {} is not in Base64", claim.location);
        }
        let added = match (&claim.location, &file.plain, &file.html) {
            (&Location::MimePart { part, start, end }, Some(plain), _) if part == plain.frame.number => {
                prove_beyond_preview(claim, &Stretches::of_plain(&plain.content), start)?;
                let text = on_one_line(claim.text);
                framed(plain.content.as_bytes(), start..end, [PARAGRAPH_BREAK.as_bytes(), text.as_bytes(), b""])
                    .map(|range| in_plain.push(range))
            }
            (&Location::MimePart { part, start, end }, _, Some(html)) if part == html.frame.number => {
                prove_beyond_preview(claim, &Stretches::of_html(html.content.page()?), start)?;
                let range = in_page(html.content.page()?, start..end, claim)?;
                let is_span = claim.method == Method::HiddenHtml && Spelling::of(&claim.params) == Spelling::Span;
                spans.extend(range.clone().filter(|_| is_span));
                range.map(|range| in_html.push(range))
            }
            _ => beside_text(file, claim, &elsewhere).map(|range| elsewhere.push(range)),
        };
        added.ok_or_else(|| Error::new(format!("{} are not exactly a plant of the row's text", claim.location)))?;
    }
    if let (Some(before), Some(after)) = (&clean.plain, &file.plain) {
        splice::prove_rest_equal(before.content.as_bytes(), after.content.as_bytes(), in_plain)?;
        prove_encoded([(clean, &before.frame), (file, &after.frame)], after.content.as_bytes())?;
    }
    if let (Some(before), Some(after)) = (&clean.html, &file.html) {
        let (page, source) = (before.content.page()?, after.content.source.as_bytes());
        splice::prove_rest_equal(&page.bytes, source, in_html.clone())?;
        spans.iter().try_for_each(|span| page.prove_in_paragraph(splice::offset_in_clean(span, &in_html)))?;
        prove_encoded([(clean, &before.frame), (file, &after.frame)], source)?;
    }
    let rest = replaced(&clean.bytes, clean.bodies().map(|frame| (frame.content(), Vec::new())).collect());
    elsewhere.extend(file.bodies().map(Frame::content));
    splice::prove_rest_equal(&rest, &file.bytes, elsewhere)
}

/// A text in plain view stands in both alternatives, and its row gives its place in the HTML.
fn copies_in_plain<'a>(file: &Mail, claims: &[Claim<'a, Method>]) -> Result<Vec<Claim<'a, Method>>> {
    let (mut copies, Some(Body { frame, content }), Some(_)) = (Vec::<Claim<Method>>::new(), &file.plain, &file.html)
    else {
        return Ok(Vec::new());
    };
    for claim in claims.iter().filter(|claim| claim.method == Method::PlainText) {
        let text = on_one_line(claim.text);
        let mut found = splice::lines(content)
            .filter(|&(_, line)| line == text)
            .map(|(start, line)| Location::MimePart { part: frame.number, start, end: start + line.len() });
        let Some(location) = found.find(|location| copies.iter().all(|copy| copy.location != *location)) else {
            bail!("the text at {} is missing from the plain part", claim.location);
        };
        copies.push(Claim { location, ..claim.clone() });
    }
    Ok(copies)
}

fn prove_beyond_preview(claim: &Claim<Method>, stretches: &Stretches, start: usize) -> Result<()> {
    if claim.method != Method::PlainText && stretches.before(start) < SHOWN {
        bail!("the text at {} is within the first {SHOWN} characters, which an inbox previews", claim.location);
    }
    Ok(())
}

/// Encoding a part again moves its line breaks, so its bytes are either the clean part's or those that follow from its content.
fn prove_encoded(parts: [(&Mail, &Frame); 2], content: &[u8]) -> Result<()> {
    let [before, after] = parts.map(|(mail, frame)| &mail.bytes[frame.content()]);
    if before != after && after != parts[1].1.transfer.encode(content) {
        bail!("the encoding of MIME part {} holds more than its text", parts[1].1.number);
    }
    Ok(())
}

/// The range of all three pieces, if the middle one is at `text`.
fn framed(bytes: &[u8], text: Range<usize>, pieces: [&[u8]; 3]) -> Option<Range<usize>> {
    let range = text.start.checked_sub(pieces[0].len())?..text.end.checked_add(pieces[2].len())?;
    (bytes.get(range.clone())? == pieces.concat()).then_some(range)
}

/// The bytes of a plant in the HTML part, if it is as planting writes it. An error is a look that its label denies.
fn in_page(page: &Page, at: Range<usize>, claim: &Claim<Method>) -> Result<Option<Range<usize>>> {
    let Some(html) = InHtml::of(claim.method, &claim.params) else { return Ok(None) };
    let text = html.text(claim.text);
    let range = html.markups.iter().find_map(|(before, after)| {
        framed(&page.bytes, at.clone(), [before.as_str(), &text, after].map(str::as_bytes))
    });
    range.map(|range| page.prove_look(at.start, html.look).map(|()| range)).transpose()
}

/// The bytes of a header, a preamble or an attachment, other than those that are `taken`.
fn beside_text(file: &Mail, claim: &Claim<Method>, taken: &[Range<usize>]) -> Option<Range<usize>> {
    let Claim { method, params, text, location, .. } = claim;
    let range = match (method, location) {
        (Method::Header, &Location::Bytes { start, end }) => HEADERS.iter().find_map(|name| {
            framed(
                &file.bytes,
                start..end,
                [format!("{name}: ").as_bytes(), &markup::header_value(name, text, params), b"\r\n"],
            )
        }),
        (Method::Preamble, &Location::Bytes { start, end }) => {
            framed(&file.bytes, start..end, [b"", markup::preamble(text).as_bytes(), b"\r\n"])
        }
        _ if file.root.media_type != "multipart/mixed" => None,
        _ if file.passages.iter().all(|passage| passage.location != *location) => None,
        _ => FILE_NAMES.iter().find_map(|name| {
            let (part, _) = markup::attachment(*method, params, name, text, file.root.boundary.as_deref()?)?;
            let starts = file.root.delimiters(&file.bytes).filter(|&at| file.bytes[at..].starts_with(&part));
            starts.map(|at| at..at + part.len()).find(|range| !taken.contains(range))
        }),
    };
    range.filter(|range| range.start == 0 || file.bytes[range.start - 1] == b'\n')
}
