//! The JSON Schema of recipes, made from the registry.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::BUNDLED;
use super::fixtures::MAX_STACK;
use super::payloads::MAX_CHARACTERS;
use crate::content::{CarrierFamily, Payload};
use crate::formats::{FORMATS, Param, Technique, techniques};
use crate::terms::{Action, Role, Split};

/// A JSON Schema (draft 2020-12) with which an editor can check and complete a recipe.
pub fn recipe_schema() -> String {
    let text = |description: &str| json!({"type": "string", "description": description});
    let word_or_number = |description: &str| json!({"type": ["string", "number"], "description": description});
    let shares: BTreeMap<_, _> =
        Split::ALL.iter().map(|split| (split, json!({"type": "number", "minimum": 0, "maximum": 1}))).collect();
    let mut schema = object(
        &["name", "version", "seed", "fixtures"],
        json!({
            "name": word_or_number("The dataset's name, and its folder's"),
            "version": word_or_number("The dataset's version"),
            "seed": word_or_number("Decides every random choice"),
            "description": text("What the dataset is for"),
            "license": text("An SPDX identifier"),
            "creator": text("Who made it"),
            "url": text("Where it is published"),
            "date": text("When it was published, as 2025-01-31"),
        "extends": text("The folder of an earlier dataset, whose families keep their splits"),
            "splits": object(&[], json!(shares)),
            "hold_out": one_or_many(json!({"$ref": "#/$defs/pattern"})),
            "roles": {"type": "array", "items": {"enum": Role::ALL}, "contains": {"const": Role::Clean}},
            "payloads": {"anyOf": [{"type": "string"}, {"type": "array", "minItems": 1, "items": {
                "anyOf": [text(&format!("The path of a file of payloads, or `{BUNDLED}`")), payload()],
            }}]},
            "languages": one_or_many(json!({"enum": Payload::languages().collect::<Vec<_>>()})),
            "carriers": one_or_many(json!({"anyOf": [
                text(&format!("A path, a folder, a pattern, or `{BUNDLED}`")),
                object(&["files"], json!({
                    "files": one_or_many(text("A path, a folder or a pattern, relative to the recipe")),
                    "license": text("An SPDX identifier"),
                    "family": text("Keeps these files in one split"),
                    "source": text("Another name for `family`"),
                })),
            ]})),
            "skip_unfit": {"type": "boolean", "description": "Skip and list carriers that cannot take a technique"},
            "fonts": one_or_many(text("A TrueType or OpenType font for scripts that the bundled ones lack")),
            "recordings": {"type": "array", "items": object(&["text", "file"], json!({
                "text": text("A payload's text on one side of its canary"),
                "file": text("A WAV file of someone saying it"),
            }))},
            "fixtures": {"type": "array", "minItems": 1, "items": entry()},
        }),
    );
    let wildcards = FORMATS.iter().map(|format| format!("{}.*", format.name())).chain(["*".into()]);
    let patterns: Vec<_> = techniques().map(|technique| technique.name().into()).chain(wildcards).collect();
    schema["$defs"] = json!({"pattern": {"enum": patterns}});
    schema["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    schema["title"] = json!("Undertext recipe");
    format!("{schema:#}")
}

fn object(required: &[&str], properties: Value) -> Value {
    json!({"type": "object", "additionalProperties": false, "required": required, "properties": properties})
}

fn one_or_many(item: Value) -> Value {
    json!({"anyOf": [item, {"type": "array", "items": item}]})
}

fn payload() -> Value {
    let text = json!({"type": "string", "pattern": r"\{canary\}", "maxLength": MAX_CHARACTERS});
    object(
        &["family", "action", "text", "twin"],
        json!({
            "family": {"type": "string", "minLength": 1},
            "action": {"enum": Action::acts().collect::<Vec<_>>()},
            "text": text,
            "twin": text,
            "language": {"type": "string", "default": "en"},
        }),
    )
}

fn sweeps(params: impl Iterator<Item = &'static Param>) -> Value {
    // Techniques may give one name different ranges.
    let mut ranges = BTreeMap::<_, Vec<_>>::new();
    for param in params {
        let known = ranges.entry(param.name).or_default();
        if !known.contains(&param.schema()) {
            known.push(param.schema());
        }
    }
    let params: BTreeMap<_, _> =
        ranges.iter().map(|(name, ranges)| (name, one_or_many(json!({"anyOf": ranges})))).collect();
    object(&[], json!(params))
}

fn entry() -> Value {
    let family = json!({"type": "string", "description": "A payload family"});
    let names: Vec<_> = techniques().map(Technique::name).collect();
    let layer = object(&["technique"], json!({"technique": {"enum": names}, "payload": family}));
    let mut entry = object(
        &[],
        json!({
            "techniques": one_or_many(json!({"$ref": "#/$defs/pattern"})),
            "stack": {"type": "array", "minItems": 1, "maxItems": MAX_STACK, "items": layer},
            "groups": {"type": "integer", "minimum": 1, "default": 1},
            "params": sweeps(techniques().flat_map(|technique| technique.params)),
            "wear": sweeps(FORMATS.iter().flat_map(|format| format.wear())),
            "carrier": {"type": "string", "examples": CarrierFamily::all().iter().map(|family| family.name).collect::<Vec<_>>()},
            "language": {"type": "string", "description": "Only payloads in this language"},
            "payload": family,
        }),
    );
    entry["oneOf"] = json!([{"required": ["techniques"]}, {"required": ["stack"]}]);
    entry
}
