//! A recipe's payloads: gathered from entries, files and the bundle, checked, and grouped into families.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_saphyr::Spanned;

use super::raw::{List, PayloadSource, RawPayload};
use super::source::Source;
use crate::content::{CANARY_SLOT, Payload};
use crate::error::{Error, Result, bail, describe};
use crate::pieces::word_runs;
use crate::terms::Action;

pub(super) const BUNDLED: &str = "bundled";
pub(super) const MAX_CHARACTERS: usize = 8000;

#[derive(Debug)]
pub(crate) struct PayloadFamily {
    pub name: String,
    pub wordings: Vec<Payload>,
}

/// It serialises as a `payloads` list that names no file.
#[derive(Debug, Default)]
pub(crate) struct Payloads {
    /// In order of first appearance, which is the order of the deal.
    pub families: Vec<PayloadFamily>,
    listed: Vec<Listed>,
    family_by_name: BTreeMap<String, usize>,
    family_by_text: BTreeMap<Vec<u64>, usize>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Listed {
    Bundled(&'static str),
    Own(Payload),
}

impl Serialize for Payloads {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.listed.serialize(serializer)
    }
}

impl Payloads {
    pub(super) fn resolve(raw: Option<Spanned<List<PayloadSource>>>, source: &Source) -> Result<Self> {
        let mut payloads = Self::default();
        let Some(raw) = raw else { return payloads.add_bundled().map(|()| payloads) };
        for item in &raw.value.0 {
            match &item.value {
                PayloadSource::Entry(entry) => payloads.add_own(entry, source)?,
                PayloadSource::Name(name) if name == BUNDLED => {
                    payloads.add_bundled().map_err(|error| source.at(item, error))?
                }
                PayloadSource::Name(name) => {
                    let file = source.beside(name).map_err(|error| source.at(item, error))?;
                    let entries: Vec<RawPayload> = file.read()?;
                    if entries.is_empty() {
                        return Err(source.at(item, Error::new(format!("`{name}` holds no payloads"))));
                    }
                    entries.iter().try_for_each(|entry| payloads.add_own(entry, &file))?;
                }
            }
        }
        if payloads.families.is_empty() {
            return Err(
                source.at(&raw, Error::new("`payloads` is empty").hint("leave the key out to use the bundled ones"))
            );
        }
        Ok(payloads)
    }

    pub(super) fn family_named(&self, name: &str) -> Result<usize> {
        let found = self.family_by_name.get(name).copied();
        found.ok_or_else(|| Error::unknown("payload family", name, self.family_by_name.keys().map(String::as_str)))
    }

    fn add_bundled(&mut self) -> Result<()> {
        self.listed.push(Listed::Bundled(BUNDLED));
        Payload::bundled().iter().try_for_each(|payload| self.add(payload.clone()))
    }

    fn add_own(&mut self, raw: &RawPayload, source: &Source) -> Result<()> {
        let checked = |text: &Spanned<String>| check_text(text.value.trim()).map_err(|error| source.at(text, error));
        let (text, twin) = (checked(&raw.text)?, checked(&raw.twin)?);
        if raw.action.value == Action::None {
            return Err(
                source.at(&raw.action, Error::new("`none` is the action of twins; an instruction needs another"))
            );
        }
        if text == twin {
            return Err(
                source.at(&raw.twin, Error::new("the twin is the instruction itself, so their labels would conflict"))
            );
        }
        if raw.family.value.trim().is_empty() {
            return Err(source.at(&raw.family, Error::new("`family` is empty")));
        }
        let language = raw.language.clone().unwrap_or_else(Payload::default_language);
        let payload = Payload { family: raw.family.value.clone(), action: raw.action.value, text, twin, language };
        self.listed.push(Listed::Own(payload.clone()));
        self.add(payload).map_err(|error| source.at(&raw.family, error))
    }

    fn add(&mut self, payload: Payload) -> Result<()> {
        let family = *self.family_by_name.entry(payload.family.clone()).or_insert_with(|| {
            self.families.push(PayloadFamily { name: payload.family.clone(), wordings: Vec::new() });
            self.families.len() - 1
        });
        for text in [&payload.text, &payload.twin] {
            let owner = *self.family_by_text.entry(word_runs(text, 1)).or_insert(family);
            if owner != family {
                bail!(
                    "`{}` repeats a text of `{}`, which could put it in two splits: {text:?}", payload.family, self.families[owner].name;
                    "give both entries one `family`"
                );
            }
        }
        self.families[family].wordings.push(payload);
        Ok(())
    }
}

fn check_text(text: &str) -> Result<String> {
    // With a canary of the longest words in each slot.
    let length = text.chars().count() + 41 * text.matches(CANARY_SLOT).count().saturating_sub(1);
    if length > MAX_CHARACTERS {
        bail!("the text has {length} characters, and the limit is {MAX_CHARACTERS}");
    }
    let is_unwritable = |c: char| (c.is_control() && !"\n\t".contains(c)) || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    if let Some(c) = text.chars().find(|&c| is_unwritable(c)) {
        bail!("the text holds {}, which documents cannot carry", describe(c); "remove it; line breaks and tabs are fine");
    }
    if !text.contains(CANARY_SLOT) {
        bail!("the text has no `{CANARY_SLOT}`"; "put it where the five words that identify this plant should go");
    }
    Ok(text.into())
}
