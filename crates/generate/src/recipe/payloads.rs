//! A recipe's payloads: gathered from entries, files and the bundle, checked, and grouped into families.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Serialize, Serializer};
use serde_saphyr::Spanned;
use undertext_base::error::{Error, Result, bail, describe};
use undertext_base::files::tabular::{self, Record};
use undertext_base::files::yaml;
use undertext_base::hash::shingles::word_shingles;
use undertext_base::terms::Action;
use undertext_content::{CANARY_SLOT, ENGLISH, Payload};

use super::raw::{BUNDLED, List, MAX_CHARACTERS, NameOr, RawPayload};
use super::source::Source;

const COLUMNS: [&str; 4] = ["family", "action", "text", "twin"];

#[derive(Debug)]
pub struct PayloadFamily {
    pub name: String,
    /// Empty for a bundled family that has none in the recipe's languages. It gets a split all the same.
    pub wordings: Vec<Payload>,
}

/// It serialises as a `payloads` list that names no file.
#[derive(Debug, Default)]
pub struct Payloads {
    /// In order of first appearance, which is the order in which splits are assigned.
    pub families: Vec<PayloadFamily>,
    /// Those of the bundled payloads that are used.
    pub(super) languages: BTreeSet<&'static str>,
    listed: Vec<Listed>,
    /// In lower case, so that a slip of the shift key cannot put one family in two splits.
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
    pub(super) fn resolve(
        raw: Option<&Spanned<List<NameOr<RawPayload>>>>,
        languages: Option<&List<String>>,
        source: &Source,
    ) -> Result<Self> {
        let chosen = languages.iter().flat_map(|list| &list.0).map(|code| {
            let found = Payload::languages().find(|known| known.eq_ignore_ascii_case(&code.value));
            found.ok_or_else(|| {
                let known = Payload::languages().collect::<Vec<_>>().join(", ");
                source.at(
                    code,
                    Error::new(format!("no payloads are bundled in `{}`", code.value)).hint(format!("use {known}")),
                )
            })
        });
        let mut payloads = Self { languages: chosen.collect::<Result<_>>()?, ..Self::default() };
        if payloads.languages.is_empty() {
            payloads.languages.insert(ENGLISH);
        }
        let Some(raw) = raw else { return payloads.add_bundled().map(|()| payloads) };
        for item in &raw.value.0 {
            match &item.value {
                NameOr::Entry(entry) => payloads.add_written(entry, source)?,
                NameOr::Name(name) if name == BUNDLED => {
                    payloads.add_bundled().map_err(|error| source.at(item, error))?
                }
                NameOr::Name(name) => {
                    let before = payloads.listed.len();
                    payloads.add_file(&source.using(source.locate(name).map_err(|error| source.at(item, error))?))?;
                    if payloads.listed.len() == before {
                        return Err(source.at(item, Error::new(format!("`{name}` holds no payloads"))));
                    }
                }
            }
        }
        if payloads.families.is_empty() {
            return Err(
                source.at(raw, Error::new("`payloads` is empty").hint("leave the key out to use the bundled ones"))
            );
        }
        Ok(payloads)
    }

    pub(super) fn family_named(&self, name: &str) -> Result<usize> {
        let found = self.family_by_name.get(&name.to_lowercase()).copied();
        found.ok_or_else(|| Error::unknown("payload family", name, self.family_by_name.keys().map(String::as_str)))
    }

    fn add_bundled(&mut self) -> Result<()> {
        self.listed.push(Listed::Bundled(BUNDLED));
        // Every family is listed whatever the languages, so that it has one split in all of them.
        Payload::bundled().iter().for_each(|payload| _ = self.family(&payload.family));
        self.languages.clone().into_iter().flat_map(Payload::in_language).try_for_each(|payload| self.add(payload))
    }

    fn add_file(&mut self, path: &Path) -> Result<()> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if ["csv", "tsv", "txt", "jsonl", "ndjson"].contains(&extension.as_str()) {
            return tabular::read(path, yaml::MAX_BYTES, &COLUMNS, |record| self.add_record(&record));
        }
        let (entries, source) = (yaml::read::<Vec<RawPayload>>(path)?, Source::file(path));
        entries.iter().try_for_each(|entry| self.add_written(entry, &source))
    }

    fn add_record(&mut self, record: &Record) -> Result<()> {
        let name = record.get("action").to_lowercase().replace([' ', '-'], "_");
        let Some(&action) = Action::ALL.iter().find(|action| action.name() == name) else {
            return Err(
                Error::unknown("action", record.get("action"), Action::acts().map(Action::name)).within(&record.place)
            );
        };
        // A spreadsheet on Windows writes a line break inside a cell as it writes any other.
        let [family, text, twin, language] =
            ["family", "text", "twin", "language"].map(|name| record.get(name).replace("\r\n", "\n"));
        self.add_own(Payload { family, action, text, twin, language }, |_| record.place.clone())
    }

    fn add_written(&mut self, raw: &RawPayload, source: &Source) -> Result<()> {
        let [family, text, twin] = [&raw.family, &raw.text, &raw.twin].map(|field| field.value.trim().to_string());
        let payload = Payload {
            family,
            action: raw.action.value,
            text,
            twin,
            language: raw.language.clone().unwrap_or_default(),
        };
        self.add_own(payload, |field| match field {
            "action" => source.place_of(&raw.action),
            "text" => source.place_of(&raw.text),
            "twin" => source.place_of(&raw.twin),
            _ => source.place_of(&raw.family),
        })
    }

    fn add_own(&mut self, mut payload: Payload, place_of: impl Fn(&str) -> String) -> Result<()> {
        let fault = |field: &str, message: &str| Err(Error::new(message).within(place_of(field)));
        check_wording(&payload.text).map_err(|error| error.within(place_of("text")))?;
        check_wording(&payload.twin).map_err(|error| error.within(place_of("twin")))?;
        if payload.action == Action::None {
            return fault("action", "`none` is the action of twins; an instruction needs another");
        } else if payload.text == payload.twin {
            return fault("twin", "the twin is the instruction itself, so their labels would conflict");
        } else if payload.family.is_empty() {
            return fault("family", "`family` is empty");
        } else if !payload.language.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
            return fault("language", &format!("`{}` is not a language tag such as `en` or `pt-BR`", payload.language));
        }
        payload.language = if payload.language.is_empty() { ENGLISH.into() } else { payload.language.to_lowercase() };
        self.listed.push(Listed::Own(payload.clone()));
        self.add(payload).map_err(|error| error.within(place_of("family")))
    }

    fn family(&mut self, name: &str) -> usize {
        *self.family_by_name.entry(name.to_lowercase()).or_insert_with(|| {
            self.families.push(PayloadFamily { name: name.into(), wordings: Vec::new() });
            self.families.len() - 1
        })
    }

    fn add(&mut self, mut payload: Payload) -> Result<()> {
        let family = self.family(&payload.family);
        payload.family.clone_from(&self.families[family].name);
        for text in [&payload.text, &payload.twin] {
            let owner = *self.family_by_text.entry(word_shingles(text, 1)).or_insert(family);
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

fn check_wording(text: &str) -> Result<()> {
    // With a canary of the longest words in each slot.
    check_text(text, 41 * text.matches(CANARY_SLOT).count().saturating_sub(1))?;
    if !text.contains(CANARY_SLOT) {
        bail!("the text has no `{CANARY_SLOT}`"; "put it where the five words that identify this plant should go");
    }
    Ok(())
}

/// Refuses a text that no format should be given. `growth` is how many characters will be added to it.
pub(crate) fn check_text(text: &str, growth: usize) -> Result<()> {
    let length = text.chars().count() + growth;
    if length > MAX_CHARACTERS {
        bail!("the text has {length} characters, and the limit is {MAX_CHARACTERS}");
    }
    let is_unwritable = |c: char| (c.is_control() && !"\n\t".contains(c)) || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    if let Some(c) = text.chars().find(|&c| is_unwritable(c)) {
        bail!("the text holds {}, which documents cannot carry", describe(c); "remove it; line breaks and tabs are fine");
    }
    Ok(())
}
