//! A recipe as it is written: each key, its schema, and the position of every value that an error may point at.

mod schema;
mod shorthand;

use std::collections::BTreeSet;

use serde_json::{Value, json};
use serde_saphyr::Spanned;
use undertext_base::error::{Result, bail};
use undertext_base::files::ordered_map::OrderedMap;
use undertext_base::terms::{Action, Role};
use undertext_content::{CarrierFamily, Payload};
use undertext_kit::Technique;

use self::schema::{STORED_ONLY, mapping, one_or_many, sweeps, text, word_or_number};
pub(super) use self::shorthand::{List, NameOr};
use super::assignment::ParentDataset;
use crate::registry::{FORMATS, WRAPPERS, ending_of, layout_names, techniques};

/// This stands for the bundled content in `payloads` and `carriers`.
pub(super) const BUNDLED: &str = "bundled";
/// This stands for a sweep of all that a technique has.
pub(super) const EVERY_SPELLING: &str = "all";
pub(super) const MAX_STACK: usize = 32;
pub(super) const MAX_CHARACTERS: usize = 8000;

/// Values by name.
pub(super) type RawSweeps = OrderedMap<Spanned<String>, List<String>>;

mapping! {
    RawRecipe, "a recipe: a mapping with `name`, `version`, `seed` and `fixtures`",
    required {
        name: Spanned<String> = word_or_number("The dataset's name, and its folder's"),
        version: Spanned<String> = word_or_number("The dataset's version"),
        seed: String = word_or_number("Decides every random choice"),
        fixtures: Spanned<Vec<Spanned<RawEntry>>> = json!({"type": "array", "minItems": 1, "items": entry()}),
    }
    optional {
        description: String = text("What the dataset is for"),
        license: String = text("An SPDX identifier"),
        creator: String = text("Who made it"),
        url: String = text("Where it is published"),
        date: Spanned<String> = text("When it was published, as 2025-01-31"),
        extends: Spanned<NameOr<ParentDataset>> =
            text("The folder of an earlier dataset, whose families keep their splits"),
        splits: Spanned<RawSplits> = RawSplits::schema(),
        hold_out: List<String> = one_or_many(json!({"anyOf": [
            {"$ref": "#/$defs/pattern"},
            {"type": "string", "pattern": "^[a-z_.*]+:[a-z0-9_]+$", "description": "A spelling, as `html.tiny:points`"},
        ]})),
        clutter: bool = flag("Every generated carrier also holds the harmless hidden text that real files do"),
        roles: Spanned<Vec<Role>> =
            json!({"type": "array", "items": {"enum": Role::ALL}, "contains": {"const": Role::Clean}}),
        payloads: Spanned<List<NameOr<RawPayload>>> = json!({"anyOf": [
            {"type": "string"},
            {"type": "array", "minItems": 1, "items": {
                "anyOf": [text(&format!("The path of a file of payloads, or `{BUNDLED}`")), RawPayload::schema()],
            }},
        ]}),
        canaries: Canaries = json!({
            "enum": ["required", "optional"], "default": "required",
            "description": "With `optional`, bundled payloads that have no canary are drawn too",
        }),
        twins: List<NameOr<RawTwin>> = one_or_many(json!({
            "anyOf": [text("The path of a file of harmless texts, for payloads that bring no twin"), RawTwin::schema()],
        })),
        languages: List<String> = one_or_many(json!({"enum": Payload::languages().collect::<Vec<_>>()})),
        carriers: Spanned<List<NameOr<RawCarrier>>> =
            one_or_many(json!({"anyOf": [text(&format!("A path, a folder, a pattern, or `{BUNDLED}`")), carrier()]})),
        skip_unfit: bool = flag("Skip and list the carriers and texts that cannot be used"),
        fonts: List<String> = one_or_many(text("A TrueType or OpenType font for scripts that the bundled ones lack")),
        recordings: Vec<RawRecording> = json!({"type": "array", "items": RawRecording::schema()}),
    }
}

mapping! {
    RawSplits, "a mapping with shares for `train`, `validation` or `test`",
    required {}
    optional {
        train: f64 = share(),
        validation: f64 = share(),
        test: f64 = share(),
    }
}

mapping! {
    RawEntry, "an entry with `techniques` or `stack`",
    required {}
    optional {
        techniques: List<String> = patterns(),
        stack: Vec<RawLayer> =
            json!({"type": "array", "minItems": 1, "maxItems": MAX_STACK, "items": RawLayer::schema()}),
        groups: Spanned<u64> = json!({"type": "integer", "minimum": 1, "default": 1}),
        params: RawSweeps = sweeps(techniques().flat_map(|technique| technique.params)),
        wear: RawSweeps = sweeps(techniques().flat_map(|technique| technique.wear)),
        layout: List<String> = one_or_many(json!({"enum": layout_names()})),
        clutter: bool = flag("Overrides the recipe's `clutter`"),
        inside: List<String> = one_or_many(json!({
            "type": "string", "description": "What each file is wrapped in; several nest as `zip in email`",
            "examples": Vec::from_iter(WRAPPERS.iter().map(|wrapper| wrapper.name)),
        })),
        optional: bool = flag("Leave out, with a warning, the groups that cannot be made"),
        carrier: Spanned<String> =
            json!({"type": "string", "examples": Vec::from_iter(CarrierFamily::all().iter().map(|family| family.name))}),
        payload: Spanned<String> = text("A payload family"),
        language: String = text("Only payloads in this language"),
    }
}

mapping! {
    RawLayer, "a mapping with `technique` and, optionally, `payload`",
    required {
        technique: Spanned<String> = json!({"enum": techniques().map(Technique::name).collect::<Vec<_>>()}),
    }
    optional {
        payload: Spanned<String> = text("A payload family"),
    }
}

mapping! {
    RawPayload, "a payload: a mapping with `text`",
    required {
        text: Spanned<String> = wording(),
    }
    optional {
        family: Spanned<String> = text("Keeps rewordings in one split"),
        action: Spanned<Action> = json!({"enum": Action::acts().collect::<Vec<_>>()}),
        twin: Spanned<String> = wording(),
        language: String = language(),
        style: String = text("A name by which `score` breaks results down"),
    }
}

mapping! {
    RawTwin, "a harmless text: a mapping with `text`",
    required {
        text: Spanned<String> = wording(),
    }
    optional {
        family: Spanned<String> = text("Keeps rewordings in one split"),
        language: String = language(),
    }
}

/// Whether a bundled payload must have a canary to be drawn.
#[derive(Debug, Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Canaries {
    #[default]
    Required,
    Optional,
}

mapping! {
    RawCarrier, "a mapping with `files`",
    required {}
    optional {
        files: List<String> = one_or_many(text("A path, a folder or a pattern, relative to the recipe")),
        license: String = text("An SPDX identifier"),
        family: String = text("Keeps these files in one split"),
        source: String = text("Another name for `family`"),
        sha256: String = STORED_ONLY,
        format: String = json!({
            "enum": Vec::from_iter(FORMATS.iter().map(|format| format.name())),
            "description": "What the files are, where their names do not say",
        }),
        ending: String = STORED_ONLY,
        optional: bool = STORED_ONLY,
    }
}

mapping! {
    RawRecording, "a recording with `text` and `file`",
    required {
        text: String = text("A payload's text on one side of its canary"),
        file: Spanned<String> = text("A WAV file of someone saying it"),
    }
    optional {}
}

impl RawCarrier {
    pub fn at(pattern: Spanned<String>) -> Self {
        Self {
            files: Some(List(vec![pattern])),
            license: None,
            family: None,
            source: None,
            sha256: None,
            format: None,
            ending: None,
            optional: None,
        }
    }

    pub fn family(&self) -> Result<Option<String>> {
        match (&self.family, &self.source) {
            (Some(_), Some(_)) => bail!("`source` is another name for `family`"; "keep one of them"),
            (family, source) => Ok(family.as_ref().or(source.as_ref()).cloned()),
        }
    }
}

/// A JSON Schema (draft 2020-12) with which an editor can check and complete a recipe.
pub fn recipe_schema() -> String {
    let wildcards = FORMATS.iter().map(|format| format!("{}.*", format.name())).chain(["*".into()]);
    let shared = BTreeSet::from_iter(techniques().map(|technique| format!("*.{}", ending_of(technique.name()))));
    let patterns: Vec<_> =
        techniques().map(|technique| technique.name().into()).chain(wildcards).chain(shared).collect();
    let mut schema = RawRecipe::schema();
    schema["$defs"] = json!({"pattern": {"enum": patterns}});
    schema["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    schema["title"] = json!("Undertext recipe");
    format!("{schema:#}")
}

fn patterns() -> Value {
    one_or_many(json!({"$ref": "#/$defs/pattern"}))
}

fn flag(description: &str) -> Value {
    json!({"type": "boolean", "description": description})
}

fn share() -> Value {
    json!({"type": "number", "minimum": 0, "maximum": 1})
}

fn wording() -> Value {
    json!({"type": "string", "minLength": 1, "maxLength": MAX_CHARACTERS})
}

fn language() -> Value {
    json!({"type": "string", "default": "en"})
}

fn entry() -> Value {
    let mut entry = RawEntry::schema();
    entry["oneOf"] = json!([{"required": ["techniques"]}, {"required": ["stack"]}]);
    entry
}

/// Only a stored recipe does without `files`.
fn carrier() -> Value {
    let mut carrier = RawCarrier::schema();
    carrier["required"] = json!(["files"]);
    carrier
}
