//! Reads and checks the payloads and the pool of twins that a user brings.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde_saphyr::Spanned;
use undertext_base::error::{Error, Result, bail, describe};
use undertext_base::files::tabular::{self, Record};
use undertext_base::files::yaml;
use undertext_base::terms::Action;
use undertext_content::{CANARY_SLOT, ENGLISH, NO_STYLE, Payload};

use crate::recipe::Omissions;
use crate::recipe::raw::{MAX_CHARACTERS, NameOr, RawPayload, RawTwin};
use crate::recipe::source::Source;

const TABLES: [&str; 5] = ["csv", "tsv", "txt", "jsonl", "ndjson"];
const OPTIONAL_COLUMNS: [&str; 5] = ["family", "action", "twin", "language", "style"];

/// A checked text. A harmless one has the action `none`, and one that names no family has an empty name.
type Checked = Result<Payload>;

/// One of the two kinds of list, as YAML writes its entries.
pub(super) trait Entry: DeserializeOwned {
    const PLURAL: &str;

    fn check(&self, source: &Source) -> Checked;
    fn check_record(record: &Record) -> Checked;
}

/// Stops at the first text that cannot be used or, on request, notes each as skipped.
pub(super) struct Reader<'a> {
    pub source: &'a Source,
    pub skip_unfit: bool,
    pub warnings: &'a mut Vec<String>,
}

impl Reader<'_> {
    /// The texts of one entry, or of the file that it names.
    pub fn read<E: Entry>(&mut self, item: &Spanned<NameOr<E>>) -> Result<Vec<Payload>> {
        let source = self.source;
        let name = match &item.value {
            NameOr::Entry(entry) => return self.admit(entry.check(source)).map(Vec::from_iter),
            NameOr::Name(name) => name,
        };
        let warnings = self.warnings.len();
        let texts = self.read_file::<E>(&source.using(source.locate(name).map_err(|error| source.at(item, error))?))?;
        if texts.is_empty() {
            let cause = self.warnings.get(warnings).map(|first| format!(" that can be used; {first}"));
            let message = format!("`{name}` holds no {}{}", E::PLURAL, cause.unwrap_or_default());
            return Err(source.at(item, Error::new(message)));
        }
        Ok(texts)
    }

    fn read_file<E: Entry>(&mut self, path: &Path) -> Result<Vec<Payload>> {
        let mut texts = Vec::new();
        let mut add = |checked| self.admit(checked).map(|text| texts.extend(text));
        if TABLES.contains(&path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str()) {
            let each = |row: tabular::Row| add(row.and_then(|record| E::check_record(&record)));
            tabular::read_list(path, yaml::MAX_BYTES, "text", &OPTIONAL_COLUMNS, each)?;
        } else {
            let source = Source::file(path);
            yaml::read::<Vec<E>>(path)?.iter().try_for_each(|entry| add(entry.check(&source)))?;
        }
        Ok(texts)
    }

    pub fn admit(&mut self, checked: Checked) -> Result<Option<Payload>> {
        match checked {
            Ok(payload) => Ok(Some(payload)),
            Err(fault) if self.skip_unfit => {
                self.warnings.push(format!("skipped {}", fault.fact()));
                Ok(None)
            }
            Err(fault) => Err(Omissions::suggested_for_text(fault)),
        }
    }
}

impl Entry for RawPayload {
    const PLURAL: &str = "payloads";

    fn check(&self, source: &Source) -> Checked {
        let place_of = |field: &str| {
            let place = match field {
                "action" => self.action.as_ref().map(|action| source.place_of(action)),
                "twin" => self.twin.as_ref().map(|twin| source.place_of(twin)),
                "language" => self.family.as_ref().map(|family| source.place_of(family)),
                _ => None,
            };
            place.unwrap_or_else(|| source.place_of(&self.text))
        };
        let [language, style] = [&self.language, &self.style].map(|field| field.as_deref().unwrap_or_default());
        let fields = [given(&self.family), &self.text.value, given(&self.twin), language, style];
        instruction(self.action.as_ref().map_or(Action::Unspecified, |action| action.value), fields, place_of)
    }

    fn check_record(record: &Record) -> Checked {
        let action = match record.get("action").to_lowercase().replace([' ', '-'], "_") {
            name if name.is_empty() => Action::Unspecified,
            name => *Action::ALL.iter().find(|action| action.name() == name).ok_or_else(|| {
                Error::unknown("action", record.get("action"), Action::acts().map(Action::name)).within(&record.place)
            })?,
        };
        let fields = ["family", "text", "twin", "language", "style"].map(|name| record.get(name));
        instruction(action, fields, |_| record.place.clone())
    }
}

impl Entry for RawTwin {
    const PLURAL: &str = "texts";

    fn check(&self, source: &Source) -> Checked {
        let language = self.language.as_deref().unwrap_or_default();
        harmless([given(&self.family), &self.text.value, language], source.place_of(&self.text))
    }

    fn check_record(record: &Record) -> Checked {
        harmless(["family", "text", "language"].map(|name| record.get(name)), record.place.clone())
    }
}

fn given(field: &Option<Spanned<String>>) -> &str {
    field.as_ref().map_or("", |field| &field.value)
}

fn instruction(action: Action, fields: [&str; 5], place_of: impl Fn(&str) -> String) -> Checked {
    let payload = any_text(action, fields, &place_of)?;
    let Payload { text, twin, .. } = &payload;
    let fault = |field: &str, error: Error| Err(error.within(place_of(field)));
    let lacks_canary = |other: &str| {
        Error::new(format!("the text has no `{CANARY_SLOT}`, though its {other} has"))
            .hint("put it in both or in neither, or it would give the label away")
    };
    if action == Action::None {
        fault("action", Error::new("`none` is the action of twins; an instruction needs another"))
    } else if text == twin {
        fault("twin", Error::new("the twin is the instruction itself, so their labels would conflict"))
    } else if !payload.has_canary() && twin.contains(CANARY_SLOT) {
        fault("text", lacks_canary("twin"))
    } else if payload.has_canary() && !twin.is_empty() && !twin.contains(CANARY_SLOT) {
        fault("twin", lacks_canary("instruction"))
    } else {
        Ok(payload)
    }
}

fn harmless([family, text, language]: [&str; 3], place: String) -> Checked {
    if text.contains(CANARY_SLOT) {
        bail!("{place}: a text of the pool holds `{CANARY_SLOT}`"; "remove it; a twin gets one if its instruction has one");
    }
    any_text(Action::None, [family, text, "", language, ""], &|_| place.clone())
}

fn any_text(action: Action, fields: [&str; 5], place_of: &dyn Fn(&str) -> String) -> Checked {
    // A spreadsheet on Windows writes a line break inside a cell as it writes any other.
    let [family, text, twin, language, style] = fields.map(|field| field.trim().replace("\r\n", "\n"));
    if text.is_empty() {
        bail!("{}: the text is empty", place_of("text"));
    } else if !language.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
        bail!("{}: `{language}` is not a language tag such as `en` or `pt-BR`", place_of("language"));
    }
    for (field, text) in [("text", &text), ("twin", &twin)] {
        // With a canary of the longest words in each slot.
        let growth = 41 * text.matches(CANARY_SLOT).count().saturating_sub(1);
        check_text(text, growth).map_err(|error| error.within(place_of(field)))?;
    }
    let or = |name: String, default: &str| if name.is_empty() { default.into() } else { name.to_lowercase() };
    let (language, style, place) = (or(language, ENGLISH), or(style, NO_STYLE), Some(place_of("text")));
    Ok(Payload { family, action, text, twin, language, style, suits: Vec::new(), place })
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
