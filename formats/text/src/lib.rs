//! Plain text, in UTF-8.

mod code;
mod techniques;

use std::cell::OnceCell;

use undertext_base::error::{Error, Result, bail};
use undertext_base::hash::Rng;
use undertext_base::hash::shingles::word_shingles;
use undertext_content::Document;
use undertext_kit::inspect::Contents;
use undertext_kit::invisible::{END_OF_OVERRIDE, OVERRIDES, overridden};
use undertext_kit::passage::{Passage, prove_added_text};
use undertext_kit::preview::{Marker, Part};
use undertext_kit::splice::{self, Splice};
use undertext_kit::{Claim, Definition, Design, DynFormat, Erased, FileType, Format, Location, Params, Plant, Written};
use undertext_typeset::{is_right_to_left, on_one_line};

use self::techniques::Method;

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Text>::NEW;

struct Text {
    source: String,
    /// Every file of a group has the same.
    places: OnceCell<Vec<usize>>,
}

struct Reading {
    text: Text,
    bytes: Vec<u8>,
}

/// What stands before a plant's text, and after it.
fn surroundings(method: Method, newline: &str, is_place_used: bool, is_right_to_left: bool) -> (String, String) {
    match method {
        Method::PlainText => (newline.repeat(2), String::new()),
        Method::DirectionOverride => {
            (format!(" {}", OVERRIDES[usize::from(!is_right_to_left)]), END_OF_OVERRIDE.into())
        }
        // Two runs of one code would read as one, so a place is used again only when all are, and after a space.
        _ => (" ".repeat(is_place_used.into()), String::new()),
    }
}

impl Text {
    fn new(source: String) -> Self {
        Self { source, places: OnceCell::new() }
    }

    /// The ends of the lines that end a paragraph in a letter, a digit or a mark of ASCII, which no selector restyles.
    fn find_places(&self) -> Vec<usize> {
        let lines: Vec<_> = splice::lines(&self.source).collect();
        let ends_paragraph = |index: usize| lines.get(index + 1).is_none_or(|(_, next)| next.trim().is_empty());
        let ends = lines.iter().enumerate().filter(|&(index, (_, line))| {
            ends_paragraph(index)
                && line.ends_with(|c: char| c.is_alphabetic() || c.is_ascii_punctuation() && !"#*".contains(c))
        });
        let ends: Vec<_> = ends.map(|(_, (start, line))| start + line.len()).collect();
        if ends.is_empty() { vec![self.source.trim_end().len()] } else { ends }
    }

    fn passages(&self) -> Vec<Passage<Method>> {
        let mut passages = Vec::new();
        for (start, line) in splice::lines(&self.source) {
            let (mut plain, mut copied) = (String::new(), 0);
            let mut special = code::coded_runs(line);
            special.extend(overridden(line).map(|(span, text)| (Method::DirectionOverride, span, text.into())));
            special.sort_by_key(|(_, span, _)| span.start);
            for (construct, span, text) in special {
                plain += line.get(copied..span.start).unwrap_or_default();
                copied = copied.max(span.end);
                passages.extend(Passage::of(construct, text, start + span.start..start + span.end));
            }
            plain += &line[copied..];
            passages.extend(Passage::of(Method::PlainText, plain.trim_end(), start..start + line.len()));
        }
        passages
    }
}

impl Format for Text {
    type Method = Method;
    type Reading = Reading;

    const NAME: &'static str = "text";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["txt"], "text/plain; charset=utf-8")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn compose(document: &Document, _: &mut Design, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        let Document { organisation, title, subtitle, footer, .. } = document;
        let rule = rng.pick(&["=", "-", "_"]).repeat(title.chars().count());
        Ok(Self::new(format!("{organisation}\n\n{title}\n{rule}\n{subtitle}\n\n{}\n\n{footer}\n", document.body())))
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        match splice::decode(bytes)? {
            source if source.trim().is_empty() => bail!("it is empty"),
            source => Ok(Self::new(source)),
        }
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        let (mut free, mut rounds, newline) = (Vec::new(), 0, splice::newline(&self.source));
        let splices = plants.iter().map(|plant| {
            if free.is_empty() {
                free = self.places.get_or_init(|| self.find_places()).clone();
                rounds += 1;
            }
            let offset = free.remove(plant.key.rng("place").below(free.len()));
            let is_right_to_left = plant.pair.into_iter().any(is_right_to_left);
            let (before, after) = surroundings(plant.method, newline, rounds > 1, is_right_to_left);
            Ok(Splice::new(offset, before, code::encode(plant.method, &on_one_line(plant.text))?, after))
        });
        Ok(splice::apply(self.source.as_bytes(), splices.collect::<Result<_>>()?))
    }

    fn read(bytes: &[u8]) -> Result<Reading> {
        Ok(Reading { text: Self::new(splice::decode(bytes)?), bytes: bytes.into() })
    }

    fn inspect(bytes: &[u8]) -> Result<Contents> {
        Ok(Contents::of_plain_text(&splice::decode(bytes)?).shifted(splice::mark_length(bytes)))
    }

    fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
        let constructs = claims.iter().map(|claim| (claim, claim.method));
        prove_added_text(&clean.text.passages(), &file.text.passages(), constructs)?;
        let (places, newline) = (clean.text.find_places(), splice::newline(&clean.text.source));
        let mut inserted = Vec::new();
        for (number, Claim { method, text, location, .. }) in claims.iter().enumerate() {
            let &Location::Bytes { start, end } = location else { bail!("{location} is no place in this file") };
            let coded = code::encode(*method, &on_one_line(text))?;
            // The override's direction may follow from the twin, which a claim does not hold.
            let found = [true, is_right_to_left(text)].into_iter().find_map(|is_right_to_left| {
                let (before, after) = surroundings(*method, newline, number >= places.len(), is_right_to_left);
                let span = start.checked_sub(before.len())?..end.checked_add(after.len())?;
                (file.bytes.get(span.clone())? == [before, coded.clone(), after].concat().as_bytes()).then_some(span)
            });
            inserted.push(found.ok_or_else(|| Error::new(format!("{location} are not exactly the row's text")))?);
        }
        splice::prove_rest_equal(&clean.bytes, &file.bytes, inserted.clone())?;
        // Inside a word or after a symbol, these characters could change how their neighbours look.
        for span in &inserted {
            if !places.contains(&splice::offset_in_clean(span, &inserted)) {
                bail!("the plant at byte {} is not at the end of a paragraph", span.start);
            }
        }
        Ok(())
    }

    fn preview(_: &Reading, marker: &Marker) -> Result<Vec<Part>> {
        Ok(vec![marker.source()])
    }

    fn shingles(clean: &Reading) -> Vec<u64> {
        word_shingles(&clean.text.source, 4)
    }
}
