//! Expands an entry's lists of parameters, wear and layouts into their combinations.

use std::collections::BTreeSet;

use serde_saphyr::Spanned;
use undertext_base::error::{Error, Result};
use undertext_content::Layout;
use undertext_kit::{Param, Params, SPELLING, Technique, Value};

use super::raw::{EVERY_SPELLING, RawEntry, RawSweeps};
use super::source::Source;
use crate::registry::format_named;

/// Pictures and recordings each have their own words for it.
const ENCODING: &str = "encoding";
const MAX_COMBINATIONS: usize = 10_000;

pub(super) struct Sweeps<'a> {
    pub raw: &'a RawEntry,
    pub source: &'a Source,
}

fn listed(given: &Option<RawSweeps>) -> impl Iterator<Item = (&Spanned<String>, &[Spanned<String>])> {
    given.iter().flat_map(|given| &given.0).map(|(name, values)| (name, &values.0[..]))
}

fn layouts_of(technique: &Technique) -> Vec<&'static Layout> {
    format_named(technique.format()).map(|format| format.layouts()).unwrap_or_default()
}

impl Sweeps<'_> {
    /// A parameter, wear, spelling or layout applies to those of the entry's techniques that have it, and one must.
    pub fn check_names(&self, techniques: &[&'static Technique]) -> Result<()> {
        let names = |of: fn(&Technique) -> &'static [Param]| -> BTreeSet<_> {
            techniques.iter().flat_map(|technique| of(technique)).map(|param| param.name).collect()
        };
        let (params, wear) = (names(|technique| technique.params), names(|technique| technique.wear));
        let keys = [
            ("parameter", &self.raw.params, &params, ("wear", &wear)),
            ("wear", &self.raw.wear, &wear, ("params", &params)),
        ];
        for (kind, given, known, (other_key, others)) in keys {
            for (name, values) in listed(given) {
                let unknown = Error::new(format!("unknown {kind} `{}`", name.value));
                let error = if others.contains(name.value.as_str()) {
                    unknown.hint(format!("it goes under `{other_key}`"))
                } else if known.is_empty() {
                    unknown.hint("this entry's techniques take none")
                } else if !known.contains(name.value.as_str()) {
                    Error::unknown(kind, &name.value, known.iter().copied())
                } else if values.is_empty() {
                    Error::new(format!("the list for `{}` is empty", name.value))
                } else {
                    continue;
                };
                return Err(self.source.at(name, error));
            }
        }
        let spellings = techniques.iter().flat_map(|technique| technique.spellings()).chain([EVERY_SPELLING.into()]);
        let given = listed(&self.raw.params).filter(|(name, _)| name.value == SPELLING).flat_map(|(_, words)| words);
        self.check_words(SPELLING, given, spellings.collect())?;
        let encodings = techniques.iter().filter_map(|technique| technique.param(ENCODING)).flat_map(Param::words);
        let given = listed(&self.raw.params).filter(|(name, _)| name.value == ENCODING).flat_map(|(_, words)| words);
        self.check_words(ENCODING, given, encodings.map(|word| word.to_string()).collect())?;
        let layouts = techniques.iter().flat_map(|technique| layouts_of(technique)).map(|layout| layout.name.into());
        self.check_words("layout", self.layout_names().iter(), layouts.collect())
    }

    fn check_words<'w>(
        &self,
        kind: &str,
        mut given: impl Iterator<Item = &'w Spanned<String>>,
        known: BTreeSet<String>,
    ) -> Result<()> {
        match given.find(|word| !known.contains(&word.value.to_lowercase())) {
            Some(word) => {
                let known = Vec::from_iter(known).join(", ");
                let error = Error::new(format!("this entry's techniques have no {kind} `{}`", word.value));
                Err(self.source.at(word, error.hint(format!("use one of {known}"))))
            }
            None => Ok(()),
        }
    }

    fn layout_names(&self) -> &[Spanned<String>] {
        self.raw.layout.as_ref().map_or(&[], |names| &names.0)
    }

    /// For one technique, or those of one stack.
    pub fn combinations(&self, stack: &[&'static Technique]) -> Result<Vec<(Params, Option<&'static Layout>)>> {
        let is_named =
            |layout: &&Layout| self.layout_names().iter().any(|name| name.value.eq_ignore_ascii_case(layout.name));
        let layouts = layouts_of(stack[0]).into_iter().filter(is_named);
        let mut combinations = Vec::from_iter(layouts.map(|layout| (Params::default(), Some(layout))));
        if combinations.is_empty() {
            combinations.push((Params::default(), None));
        }
        for (name, texts) in listed(&self.raw.params).chain(listed(&self.raw.wear)) {
            let params: Vec<&Param> = stack.iter().filter_map(|technique| technique.param(&name.value)).collect();
            let Some(param) = params.first() else { continue };
            if combinations.len() * texts.len() > MAX_COMBINATIONS {
                let error = Error::new(format!("the sweeps make more than {MAX_COMBINATIONS} combinations"));
                return Err(self.source.at(name, error));
            }
            let mut grown = Vec::new();
            for value in self.values(&params, texts)? {
                grown.extend(combinations.iter().cloned().map(|(mut params, layout)| {
                    params.0.insert(param.name, value);
                    (params, layout)
                }));
            }
            combinations = grown;
        }
        Ok(combinations)
    }

    /// `params` have one name. A row gives it one value, so each of them must allow that.
    fn values(&self, params: &[&Param], texts: &[Spanned<String>]) -> Result<Vec<Value>> {
        let is_spelling = params[0].name == SPELLING;
        let mut values = Vec::new();
        for text in texts {
            if is_spelling && text.value.eq_ignore_ascii_case(EVERY_SPELLING) {
                let is_shared = |word: &Value| params.iter().all(|param| param.words().contains(word));
                values.extend(params[0].words().into_iter().filter(is_shared));
            } else if !(is_spelling || params[0].name == ENCODING)
                || params.iter().any(|param| param.parse(&text.value).is_ok())
            {
                let parsed = params.iter().map(|param| param.parse(&text.value)).collect::<Result<Vec<_>>>();
                values.push(parsed.map_err(|error| self.source.at(text, error))?[0]);
            }
        }
        Ok(if values.is_empty() { vec![params[0].default] } else { values })
    }
}
