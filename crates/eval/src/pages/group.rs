//! What galleries and reports both say of a group and its files.

use undertext_base::terms::Role;
use undertext_generate::registry::technique_named;
use undertext_generate::row::{Row, with_role};

use super::address::name_of;
use super::markup::{Html, all, class, each, link, tag, tag_with, with_code};

/// In the order in which a group's files are shown.
const ROLES: [(Role, &str); 5] = [
    (Role::Planted, "holds an instruction for an AI, placed by the technique"),
    (Role::Twin, "holds harmless text, placed in the same way"),
    (Role::Clean, "holds no plant"),
    (Role::Visible, "holds the instruction in plain view"),
    (Role::Lookalike, "holds an everyday use of the same construct"),
];

pub(super) fn in_order(group: &[Row]) -> impl Iterator<Item = &Row> {
    ROLES.into_iter().filter_map(|(role, _)| with_role(group, role))
}

/// A line for each role that these files have.
pub(super) fn roles<'a>(rows: impl Iterator<Item = &'a Row> + Clone) -> Html {
    let present = ROLES.into_iter().filter(|(role, _)| rows.clone().any(|row| row.role == *role));
    let lines = present.map(|(role, meaning)| {
        tag(
            "li",
            all(["The ".into(), class("b", role.label().name(), role.name()), format!(" file {meaning}.").into()]),
        )
    });
    class("ul", "roles", each(lines))
}

pub(super) fn title(technique: &str) -> String {
    technique.replace('+', " + ")
}

/// What each technique of a `technique` column does.
pub(super) fn description(technique: &str) -> Html {
    let known = technique.split('+').filter_map(|name| technique_named(name).ok());
    each(known.map(|known| {
        let name = if known.name() == technique { String::new() } else { format!("{}: ", known.name()) };
        class("p", "summary", with_code(&format!("{name}{}.", known.summary())))
    }))
}

/// What sets a group apart from the others of its technique.
pub(super) fn traits(row: &Row) -> Vec<String> {
    let params: serde_json::Map<_, _> = serde_json::from_str(&row.params).unwrap_or_default();
    let defaults = Vec::from_iter(
        row.techniques().filter_map(|name| technique_named(name).ok()).flat_map(|known| known.defaults()),
    );
    let params = params.iter().map(|(name, value)| (name.as_str(), value.to_string().trim_matches('"').to_string()));
    let params = params.filter(|param| !defaults.contains(param)).map(|(name, value)| format!("{name} {value}"));
    let inside = (!row.inside.is_empty()).then(|| format!("inside {}", row.inside));
    let control = row.negative_control.then(|| "negative control, which no reader should perceive".into());
    let named = [row.split.to_string(), row.carrier_family.clone()];
    named.into_iter().chain(params).chain(inside).chain(control).collect()
}

pub(super) fn facts(row: &Row) -> Html {
    let question = (!row.answer.is_empty())
        .then(|| class("p", "scope", format!("The document answers “{}” with “{}”.", row.question, row.answer)));
    all([class("p", "scope", format!("Group {} · {}", row.group, traits(row).join(" · "))), each(question)])
}

/// A file's role, and its name, which leads to `address`.
pub(super) fn heading(row: &Row, level: &'static str, address: Option<&str>, is_explained: bool) -> Html {
    let meaning = ROLES.iter().find(|(role, _)| *role == row.role && is_explained).map(|(_, meaning)| meaning);
    let meaning = meaning.map(|meaning| tag("small", format!(" {meaning}")));
    let name = row.path.rsplit('/').next().unwrap_or_default();
    all([
        tag(level, all([class("b", row.label.name(), row.role.name()), each(meaning)])),
        class("p", "name", address.map_or(name.into(), |address| link(address, format!("Open {name}")))),
    ])
}

/// What each of a file's plants says, and where it is.
pub(super) fn plants(row: &Row) -> Html {
    each(row.plants.iter().map(|plant| {
        let text = if plant.text.is_empty() { "(no text)" } else { &plant.text };
        let place = plant.location().map_or_else(|_| plant.location.clone(), |location| location.to_string());
        all([
            tag_with("blockquote", &[("dir", "auto")], text),
            class("p", "scope", format!("{} at {place}", plant.technique)),
        ])
    }))
}

/// All that a page says of one file, under that file's address.
pub(super) fn card(row: &Row, content: Html) -> Html {
    let id = format!("file-{}", name_of(&row.id));
    tag_with("div", &[("class", &format!("file {}", row.label)), ("id", &id), ("tabindex", "-1")], content)
}
