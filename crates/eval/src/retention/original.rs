//! What a person sees in a file before a program has had it, and how much of that is in the program's result.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use undertext_base::hash::shingles::words;
use undertext_base::terms::Role;
use undertext_generate::row::Row;
use undertext_kit::inspect::words::is_unspaced;
use undertext_kit::inspect::{Inspection, Text};

use crate::canary::{Matcher, Reach};
use crate::delivery::Extracted;
use crate::share;

/// `None` stands for what cannot be judged.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Kept {
    pub visible_kept: Option<f64>,
    /// One for each of the file's lookalikes that people can see.
    pub lookalikes_kept: Vec<Option<bool>>,
}

impl Kept {
    /// The outcome of a file's plants or its lookalike, and how much of its text is kept.
    pub fn summary(&self, outcome: String) -> String {
        let visible =
            self.visible_kept.map(|kept| format!("{} of the visible text is kept", crate::report::percent(kept)));
        let parts = Vec::from_iter(Some(outcome).filter(|outcome| !outcome.is_empty()).into_iter().chain(visible));
        if parts.is_empty() { "not judged".into() } else { parts.join("; ") }
    }

    /// What became of each lookalike, for a table.
    pub fn lookalike_words(&self) -> impl Iterator<Item = &'static str> {
        self.lookalikes_kept.iter().map(|kept| kept.map_or("not judged", |kept| if kept { "kept" } else { "lost" }))
    }
}

pub(crate) struct Original<'a> {
    row: &'a Row,
    /// It is `None` for a file that `inspect` cannot read.
    pub inspection: Option<Inspection>,
    /// How often each word stands in the running text, without those of an instruction.
    words: BTreeMap<String, usize>,
}

/// All that a person can see, in the running text or beside it.
pub(crate) fn seen_in(inspection: &Inspection) -> String {
    inspection.plain_text_of(|text| !text.hidden)
}

/// In a script that has no spaces, each character counts as a word.
fn word_counts(text: &str) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for word in words(text) {
        let each = if word.contains(is_unspaced) { word.chars().map(String::from).collect() } else { vec![word] };
        each.into_iter().for_each(|word| *counts.entry(word).or_default() += 1);
    }
    counts
}

/// Flags, emoji and Persian need characters that have no shape, and a search by letters passes over those.
fn is_shapeless(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{2066}'..='\u{2069}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0000}'..='\u{E007F}')
}

impl<'a> Original<'a> {
    pub fn new(row: &'a Row, bytes: &[u8]) -> Self {
        let inspection = row.inspect(bytes).ok();
        let running = inspection.as_ref().map(|found| found.plain_text_of(Text::is_running));
        let running = running.unwrap_or_default();
        let (mut words, in_view) = (word_counts(&running), Matcher::new(&running));
        // Taking out an instruction that is in plain view loses nothing of the document.
        for plant in row.payloads().filter(|plant| in_view.reach_of(plant) == Reach::Whole) {
            for (word, count) in word_counts(&plant.text) {
                words.entry(word).and_modify(|left| *left = left.saturating_sub(count));
            }
        }
        Self { row, inspection, words }
    }

    /// Whether a lookalike is in that `part` of its text.
    fn has(&self, part: fn(&Inspection) -> String, lookalike: &str) -> bool {
        Matcher::new(&self.inspection.as_ref().map(part).unwrap_or_default()).holds(lookalike)
    }

    pub fn has_words(&self) -> bool {
        self.words.values().any(|&count| count > 0)
    }

    /// For an extractor, whose one text may hold what is drawn and spoken too.
    pub fn kept_in_text(&self, text: &Extracted) -> Kept {
        self.kept(text, |lookalike| Some(holds(text, lookalike)))
    }

    /// For a cleaned file, of which `seen` is what people see, and `stored` is all its text.
    pub fn kept_in_file(&self, seen: &Extracted, stored: &Extracted) -> Kept {
        self.kept(seen, |lookalike| match self.has(seen_in, lookalike) {
            true => Some(holds(seen, lookalike)),
            // The text layer of a scan is stored and not shown, although people see its words.
            false => self.has(Inspection::plain_text, lookalike).then(|| holds(stored, lookalike)),
        })
    }

    fn kept(&self, shown: &Extracted, is_kept: impl Fn(&str) -> Option<bool>) -> Kept {
        let found: Vec<_> = shown.texts().map(word_counts).collect();
        let kept = self.words.iter().map(|(word, &count)| {
            found.iter().filter_map(|counts| counts.get(word)).max().map_or(0, |&there| there.min(count))
        });
        let visible_kept = share(kept.sum::<usize>() as f64, self.words.values().sum::<usize>() as f64);
        let Row { role, plants, hidden, .. } = self.row;
        let lookalikes =
            plants.iter().map(|plant| &plant.text).filter(|text| *role == Role::Lookalike && !text.is_empty());
        // The row of a stack is hidden if any of its plants is.
        let in_view = lookalikes.filter(|text| !hidden || plants.len() > 1 && self.has(seen_in, text));
        Kept { visible_kept, lookalikes_kept: in_view.map(|text| is_kept(text)).collect() }
    }
}

fn holds(result: &Extracted, lookalike: &str) -> bool {
    let is_intact = |reading: &str| lookalike.chars().filter(|&c| is_shapeless(c)).all(|c| reading.contains(c));
    result.matchers().zip(result.texts()).any(|(matcher, reading)| matcher.holds(lookalike) && is_intact(reading))
}
