//! The style that an element has before any rule: the browser's own, and that of its attributes.

use html5ever::ns;

use crate::css::shorthand::{FONT_SIZES, is_among};
use crate::css::{UNKNOWN, color, pixels};
use crate::tree::{Id, Node, Tree};

const UNDISPLAYED: &str =
    "area base basefont datalist head link meta noembed noframes param rp script style template title";
const SVG_ATTRIBUTES: &str = "clip-path color direction display dominant-baseline fill fill-opacity filter \
    font-family font-size letter-spacing mask opacity overflow paint-order stroke stroke-opacity stroke-width \
    text-anchor text-decoration transform transform-origin visibility word-spacing writing-mode";

pub fn of(tree: &Tree, id: Id) -> Vec<(&str, String)> {
    let element = &tree[id];
    if element.qualified_name().is_some_and(|name| name.ns == ns!(svg)) {
        let styling = element.attributes().iter().filter(|(name, _)| is_among(&name.local, SVG_ATTRIBUTES));
        return styling.map(|(name, value)| (&*name.local, svg_value(&name.local, value))).collect();
    }
    let mut style: Vec<(&str, String)> = match element.name() {
        "a" if element.attribute("href").is_some() => vec![("color", link_color(tree))],
        "mark" => vec![("color", "black".into()), ("background-color", "yellow".into())],
        "button" | "select" | "textarea" | "dialog" => {
            vec![("color", UNKNOWN.into()), ("background-color", UNKNOWN.into())]
        }
        "table" if tree.has_quirks => vec![("font-size", "medium".into())],
        _ => Vec::new(),
    };
    if element.is("dialog") {
        style.push(("position", "absolute".into()));
    }
    if is_among(element.name(), UNDISPLAYED) || element.attribute("hidden").is_some() {
        style.push(("display", "none".into()));
    }
    style.extend(element.attributes().iter().filter_map(|(name, value)| hint(element, &name.local, value.trim())));
    style
}

fn svg_value(property: &str, value: &str) -> String {
    let value = value.trim().to_ascii_lowercase();
    // Only in an attribute may a size lack its unit.
    pixels(&value).filter(|_| property == "font-size").map_or(value, |size| format!("{size}px"))
}

fn link_color(tree: &Tree) -> String {
    tree.body().and_then(|body| tree[body].attribute("link")).map_or("#0000ee".into(), legacy_color)
}

fn hint(element: &Node, attribute: &str, value: &str) -> Option<(&'static str, String)> {
    let takes_background = || is_among(element.name(), "body table thead tbody tfoot tr td th marquee");
    Some(match (element.name(), attribute) {
        _ if value.is_empty() => return None,
        (_, "bgcolor") if takes_background() => ("background-color", legacy_color(value)),
        (_, "background") if takes_background() => ("background-image", "url()".into()),
        ("body", "text") | ("font", "color") => ("color", legacy_color(value)),
        ("font", "size") => ("font-size", FONT_SIZES[value.parse().map_or(3, |size: usize| size.clamp(1, 7))].0.into()),
        (_, "dir") => ("direction", value.to_ascii_lowercase()),
        _ => return None,
    })
}

/// Attributes may leave out the `#`, and make some colour of any other nonsense.
fn legacy_color(value: &str) -> String {
    let value = value.trim().to_ascii_lowercase();
    match color(&value) {
        Some(parsed) if !value.contains('(') && (parsed.alpha == 1.0 || value == "transparent") => value,
        _ if value.len() == 6 && value.bytes().all(|digit| digit.is_ascii_hexdigit()) => format!("#{value}"),
        _ => UNKNOWN.into(),
    }
}
