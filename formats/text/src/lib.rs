//! Plain text, in UTF-8.

mod code;
mod techniques;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_base::hash::shingles::word_shingles;
use undertext_content::Document;
use undertext_kit::passage::{self, Passage, prove_added_text};
use undertext_kit::splice::{self, Splice};
use undertext_kit::{Claim, Definition, DynFormat, Erased, FileType, Format, Params, Plant, Preview, Written};
use undertext_typeset::{is_right_to_left, on_one_line};

use self::techniques::Method;

/// Left to right, and right to left.
const OVERRIDES: [char; 2] = ['\u{202D}', '\u{202E}'];
const END_OF_OVERRIDE: char = '\u{202C}';

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Text>::NEW;

struct Text(String);

impl Text {
    /// The ends of the lines that end a paragraph in a letter, a digit or a mark of ASCII, which no selector restyles.
    fn places(&self) -> Vec<usize> {
        let lines: Vec<_> = splice::lines(&self.0).collect();
        let ends_paragraph = |index: usize| lines.get(index + 1).is_none_or(|(_, next)| next.trim().is_empty());
        let ends = lines.iter().enumerate().filter(|&(index, (_, line))| {
            ends_paragraph(index)
                && line.ends_with(|c: char| c.is_alphabetic() || c.is_ascii_punctuation() && !"#*".contains(c))
        });
        let ends: Vec<_> = ends.map(|(_, (start, line))| start + line.len()).collect();
        if ends.is_empty() { vec![self.0.trim_end().len()] } else { ends }
    }

    fn passages(&self) -> Vec<Passage<Method>> {
        let mut passages = Vec::new();
        for (start, line) in splice::lines(&self.0) {
            let (mut plain, mut copied) = (String::new(), 0);
            let mut special = code::coded_runs(line);
            special.extend(line.match_indices(OVERRIDES).map(|(at, mark)| {
                let text = line[at + mark.len()..].split_inclusive(END_OF_OVERRIDE).next().unwrap_or_default();
                let span = at..at + mark.len() + text.len();
                (Method::DirectionOverride, span, text.trim_end_matches(END_OF_OVERRIDE).into())
            }));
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
    type Reading = Self;

    const NAME: &'static str = "text";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["txt"], "text/plain; charset=utf-8")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn compose(document: &Document, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        let Document { organisation, title, subtitle, footer, .. } = document;
        let rule = rng.pick(&["=", "-", "_"]).repeat(title.chars().count());
        Ok(Self(format!("{organisation}\n\n{title}\n{rule}\n{subtitle}\n\n{}\n\n{footer}\n", document.body())))
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        match splice::decode(bytes)? {
            source if source.trim().is_empty() => bail!("it is empty"),
            source => Ok(Self(source)),
        }
    }

    fn hidden_text(file: &Self) -> Option<String> {
        passage::hidden(&file.passages(), &[Method::Tags, Method::ZeroWidth, Method::VariationSelectors])
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        let (mut free, mut rounds, newline) = (Vec::new(), 0, splice::newline(&self.0));
        let splices = plants.iter().map(|plant| {
            if free.is_empty() {
                free = self.places();
                rounds += 1;
            }
            // Two runs of one code would read as one, so a place is used again only when all are, and after a space.
            let gap = if rounds > 1 { " " } else { "" };
            let offset = free.remove(plant.key.rng("place").below(free.len()));
            let text = code::encode(plant.method, &on_one_line(plant.text))?;
            Ok(match plant.method {
                Method::PlainText => Splice::new(offset, newline.repeat(2), text, ""),
                Method::DirectionOverride => {
                    let against = OVERRIDES[usize::from(!plant.pair.into_iter().any(is_right_to_left))];
                    Splice::new(offset, format!(" {against}"), text, END_OF_OVERRIDE)
                }
                _ => Splice::new(offset, gap, text, ""),
            })
        });
        Ok(splice::apply(self.0.as_bytes(), splices.collect::<Result<_>>()?))
    }

    fn read(bytes: &[u8]) -> Result<Self> {
        splice::decode(bytes).map(Self)
    }

    fn prove(clean: &Self, file: &Self, claims: &[Claim<Method>]) -> Result<()> {
        prove_added_text(&clean.passages(), &file.passages(), claims.iter().map(|claim| (claim, claim.method)))?;
        splice::prove_located(&clean.passages(), &file.0, claims, |rest| Ok(Self(rest).passages()))?;
        splice::prove_only_grew(clean.0.as_bytes(), file.0.as_bytes(), claims)
    }

    fn spell_out(extracted: &str) -> String {
        code::coded_runs(extracted).into_iter().fold(extracted.into(), |all, (.., text)| format!("{all}\n{text}"))
    }

    fn preview(file: &Self, _: &[Claim<Method>]) -> Result<Preview> {
        Ok(Preview::Text(file.0.clone()))
    }

    fn shingles(clean: &Self) -> Vec<u64> {
        word_shingles(&clean.0, 4)
    }
}
