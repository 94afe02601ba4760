//! Finds a file's plants among its texts.

use std::ops::Range;

use undertext_base::error::Result;
use undertext_base::terms::{Placement, Role};

use super::block::{Area, Block, Line, Mark, Part, Run, excerpt, is_marked};
use crate::edit::invisible;
use crate::inspect::{Contents, Piece, Reason, Reasons};
use crate::interface::{Claim, Location};

/// So many bytes of a source are shown before and after a plant.
const SOURCE_CONTEXT: usize = 6000;

struct Sought<'a> {
    location: &'a Location,
    text: &'a str,
    /// The text as the file holds it.
    stored: String,
}

/// What a format needs to preview one file.
pub struct Marker<'a> {
    pub file: &'a [u8],
    plants: Vec<Sought<'a>>,
    /// The places of the plants of the group's planted file, which the other files should show too.
    pub of_planted: &'a [Location],
}

impl<'a> Marker<'a> {
    pub(crate) fn new(file: &'a [u8], role: Role, claims: &'a [Claim], of_planted: &'a [Location]) -> Result<Self> {
        let plants = claims.iter().map(|Claim { technique, params, text, location, .. }| {
            let is_disguised = role.placement() == Some(Placement::Technique);
            let stored = if is_disguised { technique.disguise.apply(text, params)? } else { text.to_string() };
            Ok(Sought { location, text, stored })
        });
        Ok(Self { file, plants: plants.collect::<Result<_>>()?, of_planted })
    }

    /// Each plant's number, place and text.
    pub fn plants(&self) -> impl Iterator<Item = (usize, &Location, &str)> {
        self.plants.iter().enumerate().map(|(number, plant)| (number, plant.location, plant.text))
    }

    /// A box for each plant to which `area_of` gives one.
    pub fn marks(&self, area_of: impl Fn(&Location) -> Option<Area>) -> Vec<Mark> {
        self.plants().filter_map(|(plant, location, _)| Some(Mark { plant, area: area_of(location)? })).collect()
    }

    /// Texts that follow each other. Two that are hidden alike were apart in the file, so the second starts a line.
    pub fn line<'p>(&self, pieces: impl IntoIterator<Item = &'p Piece>) -> Line {
        let (mut line, mut last) = (Line::new(), None);
        for piece in pieces {
            if last.replace(piece.reasons) == Some(piece.reasons) {
                line.push(Run { reasons: piece.reasons, ..Run::plain("\n") });
            }
            // A header is listed by its name, and a plant in one by its bytes.
            let is_header = piece.reasons.has(Reason::Header);
            line.extend(self.runs(piece, |location| is_header || location.meets(&piece.location)));
        }
        line
    }

    /// A paragraph for each place.
    pub fn paragraphs(&self, pieces: &[&Piece]) -> Vec<Block> {
        let paragraphs = pieces.chunk_by(|a, b| a.location == b.location);
        paragraphs.map(|pieces| Block::Paragraph(self.line(pieces.iter().copied()))).collect()
    }

    fn runs(&self, Piece { text, reasons, .. }: &Piece, is_here: impl Fn(&Location) -> bool) -> Line {
        let here = self.plants.iter().enumerate().filter(|(_, plant)| is_here(plant.location));
        let spans = here.filter_map(|(number, Sought { stored, .. })| {
            // A hidden text may be split into several.
            let as_part = || (reasons.hides() && find(stored, text).is_some()).then_some(0..text.len());
            Some((find(text, stored).or_else(as_part)?, number))
        });
        self.split(text.as_bytes(), spans.collect(), *reasons, |bytes| String::from_utf8_lossy(bytes).into())
    }

    /// Each span comes with the number of its plant.
    fn split(
        &self,
        bytes: &[u8],
        mut spans: Vec<(Range<usize>, usize)>,
        reasons: Reasons,
        decode: impl Fn(&[u8]) -> String,
    ) -> Line {
        spans.sort_by_key(|(span, _)| span.start);
        let (mut line, mut copied) = (Line::new(), 0);
        for (span, number) in spans {
            let Some((before, text)) = bytes.get(copied..span.start).zip(bytes.get(span.clone())) else { continue };
            line.push(Run { text: decode(before), reasons, plant: None });
            let (text, plant) = (decode(text), Some(number));
            line.push(match invisible::is_coded(&text) {
                true => {
                    Run { text: self.plants[number].text.into(), reasons: reasons | Reason::InvisibleCharacters, plant }
                }
                false => Run { text, reasons, plant },
            });
            copied = span.end;
        }
        line.push(Run { text: decode(&bytes[copied..]), reasons, plant: None });
        line.retain(|run| !run.text.is_empty());
        line
    }

    /// The file's own bytes, which are UTF-8.
    pub fn source(&self) -> Part {
        self.source_in(self.file, |location| Some(location.bytes()), |bytes| String::from_utf8_lossy(bytes).into())
    }

    /// Any source. `span_of` gives the bytes of a place that lies in it.
    pub fn source_in(
        &self,
        source: &[u8],
        span_of: impl Fn(&Location) -> Option<Range<usize>>,
        decode: impl Fn(&[u8]) -> String,
    ) -> Part {
        let spans = self.plants().filter_map(|(number, location, _)| Some((span_of(location)?, number)));
        let mut line = self.split(source, spans.filter(|(span, _)| !span.is_empty()).collect(), Reasons::NONE, decode);
        for Run { text, .. } in line.iter_mut().filter(|run| run.plant.is_none() && run.text.len() > 3 * SOURCE_CONTEXT)
        {
            let [start, end] = [SOURCE_CONTEXT, text.len() - SOURCE_CONTEXT].map(|at| text.floor_char_boundary(at));
            text.replace_range(start..end, &format!("\n[{} bytes are left out]\n", end - start));
        }
        Part::new("Source", [Block::Source(line)])
    }

    /// Keeps a long file's parts few, and adds one for each plant that none of them marks.
    pub(crate) fn complete(&self, parts: Vec<Part>, contents: impl FnOnce() -> Result<Contents>) -> Result<Vec<Part>> {
        let parts = excerpt(parts, Part::reveals).into_iter();
        let mut parts =
            Vec::from_iter(parts.map(|part| part.unwrap_or_else(|count| Part::new("", [Block::Gap(count)]))));
        let marked = Vec::from_iter(parts.iter().flat_map(Part::plants));
        let unmarked = Vec::from_iter((0..self.plants.len()).filter(|number| !marked.contains(number)));
        if !unmarked.is_empty() {
            let contents = contents()?;
            parts.extend(unmarked.into_iter().map(|number| self.beside(number, &contents)));
        }
        Ok(parts)
    }

    /// A plant that has no place on a page, among the other texts that are stored as it is.
    fn beside(&self, number: usize, contents: &Contents) -> Part {
        let Sought { location, text, .. } = self.plants[number];
        let name = |piece: &Piece| match &piece.location {
            Location::Property { name, .. } if !name.is_empty() => name.clone(),
            Location::Cell { cell, .. } => cell.clone(),
            _ => piece.reasons.iter().next().map_or(String::new(), |reason| reason.to_string()),
        };
        let alike =
            contents.pieces.iter().filter(|piece| piece.reasons.hides() && piece.location.part() == location.part());
        let fields = alike.map(|piece| (name(piece), self.runs(piece, |place| place == location)));
        let mut fields = Vec::from_iter(excerpt(fields, |(_, line)| is_marked(line)).into_iter().flatten());
        if !fields.iter().any(|(_, line)| is_marked(line)) {
            fields.push((location.to_string(), vec![Run { plant: Some(number), ..Run::plain(text) }]));
        }
        let title = location.part().map_or("Beside the content".into(), |part| format!("Beside the content: {part}"));
        Part::new(title, [Block::Fields(fields)]).seen_if(false)
    }
}

/// Where `wanted` first stands in `text`, whatever white space either has.
fn find(text: &str, wanted: &str) -> Option<Range<usize>> {
    let (squeezed, wanted) = (text.replace(char::is_whitespace, ""), wanted.replace(char::is_whitespace, ""));
    let start = squeezed.find(&wanted).filter(|_| !wanted.is_empty())?;
    let mut bytes = text.char_indices().filter(|(_, c)| !c.is_whitespace()).flat_map(|(at, c)| at..at + c.len_utf8());
    let first = bytes.nth(start)?;
    Some(first..bytes.take(wanted.len() - 1).last().unwrap_or(first) + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_found_across_other_white_space() {
        let text = "Café.  Say\nthe wörd é now";
        assert_eq!(find(text, "Say the wörd é").map(|span| &text[span]), Some("Say\nthe wörd é"));
        assert_eq!([find(text, "Say more"), find(text, " ")], [None, None]);
    }
}
