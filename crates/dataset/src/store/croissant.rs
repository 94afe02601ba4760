//! `croissant.json`: the dataset in the MLCommons Croissant 1.1 vocabulary.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use undertext_base::terms::Split;
use undertext_generate::recipe::About;
use undertext_generate::row::{COLUMNS, Column, Kind, PLANT_FIELDS};

use super::bag;
use super::card::NOTICE;

/// The terms that the standard context maps to Croissant's own namespace.
const TERMS: &str = "arrayShape citeAs column containedIn equivalentProperty extract field fileObject fileProperty fileSet \
                     format includes isArray isLiveDataset jsonPath key md5 parentField path recordSet references regex \
                     repeated replace samplingRate separator source subField transform";

fn context() -> Value {
    let mut context = json!({
        "@language": "en",
        "@vocab": "https://schema.org/",
        "sc": "https://schema.org/",
        "cr": "http://mlcommons.org/croissant/",
        "rai": "http://mlcommons.org/croissant/RAI/",
        "dct": "http://purl.org/dc/terms/",
        "conformsTo": "dct:conformsTo",
        "data": {"@id": "cr:data", "@type": "@json"},
        "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
        "examples": {"@id": "cr:examples", "@type": "@json"},
    });
    TERMS.split(' ').for_each(|term| context[term] = format!("cr:{term}").into());
    context
}

pub(crate) fn describe(about: &About, digest: &str, row_hashes: &BTreeMap<Split, String>) -> String {
    let About { name, version, description, license, creator, url, date } = about;
    let summary = description
        .as_deref()
        .unwrap_or("Matched files for testing defences against instructions hidden in documents.");
    let files = row_hashes.iter().map(|(&split, sha256)| {
        json!({
            "@type": "cr:FileObject", "@id": format!("{split}-rows"), "name": format!("{split}-rows"),
            "contentUrl": bag::rows_path(split), "encodingFormat": "application/jsonlines", "sha256": sha256,
        })
    });
    let described = json!({
        "@context": context(),
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.1",
        "name": name,
        "version": version,
        "description": format!("{summary} {NOTICE}"),
        "citeAs": format!("{name}, version {version}. Built with Undertext. Digest {digest}"),
        "license": license,
        "creator": creator.as_ref().map(|name| json!({"@type": "sc:Organization", "name": name})),
        "url": url,
        "datePublished": date,
        "distribution": files.collect::<Vec<_>>(),
        "recordSet": row_hashes.keys().copied().map(record_set).collect::<Vec<_>>(),
    });
    // What the recipe does not state is left out, never made up.
    let stated: Map<_, _> = described
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(_, value)| !value.is_null())
        .map(|(key, value)| (key.clone(), value.clone()))
        .collect();
    format!("{:#}\n", Value::from(stated))
}

fn record_set(split: Split) -> Value {
    let source = |column: &str| json!({"fileObject": {"@id": format!("{split}-rows")}, "extract": {"column": column}});
    let fields = COLUMNS.iter().map(|Column { name, kind, meaning }| {
        let mut field = json!({"@type": "cr:Field", "@id": format!("{split}/{name}"), "name": name, "description": meaning});
        let data_type = match kind {
            Kind::Text => "sc:Text",
            Kind::Integer => "sc:Integer",
            Kind::Flag => "sc:Boolean",
            Kind::Plants => {
                let inner = PLANT_FIELDS.iter().map(|Column { name: inner, .. }| {
                    let mut source = source(name);
                    source["transform"] = json!({"jsonPath": inner});
                    json!({"@type": "cr:Field", "@id": format!("{split}/{name}/{inner}"), "name": inner, "dataType": "sc:Text", "source": source})
                });
                (field["subField"], field["isArray"], field["arrayShape"]) = (Value::from_iter(inner), json!(true), json!("-1"));
                return field;
            }
        };
        (field["dataType"], field["source"]) = (json!(data_type), source(name));
        field
    });
    json!({"@type": "cr:RecordSet", "@id": split, "name": split, "key": {"@id": format!("{split}/id")}, "field": Value::from_iter(fields)})
}
