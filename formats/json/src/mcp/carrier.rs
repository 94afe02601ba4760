//! Writes a toolkit as a server would list it.

use undertext_base::error::{Error, Result};
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout, Parameter, Tool};
use undertext_kit::Design;

use crate::value::{Json, object};

/// The habits of the library that a server is written with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Habits {
    Bare,
    Python,
    TypeScript,
}

pub(super) static LAYOUTS: &[(Layout, Habits)] = &[
    (
        Layout::new("python", "As from the Python SDK: docstrings, titled parameters and an output schema", &[]),
        Habits::Python,
    ),
    (
        Layout::new("typescript", "As from the TypeScript SDK: titles, annotations and closed schemas", &[]),
        Habits::TypeScript,
    ),
];

pub(super) fn write(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<String> {
    let toolkit = document.toolkit.as_ref().ok_or_else(|| Error::new("the carrier describes no tools"))?;
    let habits = design.among(LAYOUTS).copied().unwrap_or(Habits::Bare);
    let mut tools = Vec::from_iter(toolkit.tools.iter().map(|each| tool(each, habits)));
    rng.shuffle(&mut tools);
    if let Some(clutter) = &mut design.clutter {
        let owner = clutter.fill("[platform|integrations|{first_name}]-[team|tools|dev]");
        let note = clutter.has(30).then(|| clutter.draw("build_note")).transpose()?;
        let meta = object! {"com.example/owner": owner}.with("com.example/changes", note);
        tools[0] = tools[0].clone().with("_meta", Some(meta));
    }
    Ok(object! {"tools": Json::List(tools)}.written(rng.pick::<&str>(&["  ", "  ", "    ", ""])) + "\n")
}

fn tool(Tool { name, title, description, read_only, parameters }: &Tool, habits: Habits) -> Json {
    let properties = parameters.iter().map(|each| (each.name.clone(), parameter(each, habits)));
    let required = parameters.iter().filter(|each| each.required).map(|each| &each.name);
    let schema = object! {"type": "object", "properties": Json::Object(properties.collect())};
    let schema = schema.with("required", Some(Json::from_iter(required)));
    let hints = object! {"title": title, "readOnlyHint": *read_only, "openWorldHint": false};
    match habits {
        Habits::Bare => object! {"name": name, "description": description, "inputSchema": schema},
        Habits::Python => object! {
            "name": name,
            "description": description.replacen(". ", ".\n\n", 1),
            "inputSchema": schema.with("title", Some(format!("{name}Arguments"))),
            "outputSchema": object! {
                "type": "object",
                "properties": object! {"result": object! {"title": "Result", "type": "string"}},
                "required": ["result".into()],
            },
        },
        Habits::TypeScript => object! {
            "name": name,
            "title": title,
            "description": description,
            "inputSchema": schema
                .with("additionalProperties", Some(false))
                .with("$schema", Some("http://json-schema.org/draft-07/schema#")),
            "annotations": hints,
        },
    }
}

fn parameter(Parameter { name, kind, description, choices, default, .. }: &Parameter, habits: Habits) -> Json {
    let capitalised = |word: &str| word.get(..1).unwrap_or_default().to_uppercase() + word.get(1..).unwrap_or_default();
    let title = (habits == Habits::Python).then(|| Vec::from_iter(name.split('_').map(capitalised)).join(" "));
    object! {"type": kind, "description": description}
        .with("title", title)
        .with("enum", (!choices.is_empty()).then(|| Json::from_iter(choices)))
        .with("default", default.clone())
}
