//! What a drawing's root, its stylesheets and its animations may do to a plant.

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_kit::xml::{is, value};
use undertext_markup::{Cascade, Style, css};

/// What the root does with these to all that it holds, no child can undo.
const MOVING: [&str; 6] = ["transform", "translate", "rotate", "scale", "zoom", "offset-path"];
const VEILING: [&str; 8] =
    ["display", "opacity", "filter", "mask", "mask-image", "clip-path", "clip", "content-visibility"];
/// Where these are negative, no scrolling reaches a part of the drawing.
const SHIFTING: [&str; 6] = ["margin", "margin-left", "margin-top", "inset", "left", "top"];
/// A browser draws nothing if the root fails one of these tests.
const TESTS: [&str; 2] = ["systemLanguage", "requiredExtensions"];
const FRAMING: [&str; 6] = ["viewBox", "preserveAspectRatio", "width", "height", "class", "style"];
/// Text inherits these, and a plain markup does not set them.
const INHERITED: [&str; 11] = [
    "visibility",
    "fill-opacity",
    "letter-spacing",
    "word-spacing",
    "writing-mode",
    "text-shadow",
    "text-decoration",
    "text-decoration-line",
    "dominant-baseline",
    "font-size-adjust",
    "-webkit-text-security",
];
/// Names of properties that start with these neither hide a plant nor show it.
const HARMLESS: [&str; 17] = [
    "--",
    "box-sizing",
    "color",
    "cursor",
    "fill-rule",
    "font-family",
    "font-st",
    "font-variant",
    "font-weight",
    "line-height",
    "margin",
    "padding",
    "pointer-events",
    "shape-rendering",
    "stroke-",
    "text-rendering",
    "user-select",
];
/// The text in a group sets these again.
const SET_BY_TEXT: [&str; 4] = ["fill", "stroke", "font-size", "text-anchor"];
const LEAST_OPACITY: f32 = 0.6;

#[derive(Clone, Default)]
pub(super) struct Context {
    /// Whether any rule may match a plant, or change its mind about the plant's neighbours.
    pub has_rules: bool,
    /// Whether some of those rules are not in the file, or a script may add some.
    pub has_unseen_rules: bool,
    /// Whether a content security policy may forbid `style` attributes.
    pub has_policy: bool,
    /// Whether the root hands down anything that a plain markup does not set.
    pub hands_down: bool,
    /// Whether the root may underline or strike all text. It does so in its own paint, and no child can undo it.
    pub decorates: bool,
    /// Whether the root may bring into view what lies outside its `viewBox`.
    pub is_moved: bool,
    /// What of the root's may hide even a label that is drawn last.
    pub veil: Option<String>,
}

/// Each style that an element may have, in one window or another.
pub(super) fn styles(cascade: &Cascade, element: Node) -> Result<Vec<Style>> {
    Ok(cascade.chains_at(element.range().start)?.into_iter().filter_map(|mut chain| chain.pop()).collect())
}

impl Context {
    /// `styles` are those that the root may have.
    pub fn of(root: Node, styles: &[Style], cascade: &Cascade) -> Self {
        let animated = animated(root);
        let changes = |name: &&str| animated.contains(name) || styles.iter().any(|style| style.is_animated(name));
        let sets = |property: &&str| {
            let values = styles.iter().map(|style| style.get(property).or(root.attribute(*property)));
            changes(property) || values.flatten().any(|value| !is_neutral(property, value))
        };
        let moved = MOVING.into_iter().find(sets).or(FRAMING.into_iter().find(changes));
        let veil = VEILING.into_iter().chain(SHIFTING).chain(TESTS).find(sets);
        // A DTD can give attributes to any element, and the parser does not apply them.
        let has_unseen_rules = cascade.outside().is_some() || root.document().input_text().contains("<!ATTLIST");
        let is_policy = |name: &str| name.trim().eq_ignore_ascii_case("content-security-policy");
        Self {
            has_rules: has_unseen_rules || root.descendants().any(|node| is(node, "style")),
            has_unseen_rules,
            has_policy: root
                .descendants()
                .any(|node| is(node, "meta") && value(node, "http-equiv").is_some_and(is_policy)),
            hands_down: INHERITED.iter().any(sets),
            decorates: has_unseen_rules || ["text-decoration", "text-decoration-line"].iter().any(sets),
            is_moved: moved.is_some(),
            veil: moved.or(veil).map(String::from),
        }
    }
}

/// The attributes of the root that SMIL changes.
fn animated<'a>(root: Node<'a, '_>) -> Vec<&'a str> {
    let is_animation = |node: &Node| is(*node, "set") || node.tag_name().name().starts_with("animate");
    let aims_at_root = |node: &Node| match value(*node, "href").and_then(|address| address.strip_prefix('#')) {
        Some(id) => root.attribute("id") == Some(id),
        None => node.parent() == Some(root),
    };
    let animations = root.descendants().filter(is_animation).filter(aims_at_root);
    animations.map(|node| value(node, "attributeName").unwrap_or("transform")).collect()
}

fn is_neutral(property: &str, value: &str) -> bool {
    match (property, value.trim()) {
        (_, css::UNKNOWN) => false,
        (_, value) if SHIFTING.contains(&property) => !value.contains('-'),
        ("display", value) => value != "none",
        ("opacity", value) => css::fraction(value).is_some_and(|opacity| opacity >= LEAST_OPACITY),
        ("filter", value) if value.starts_with("drop-shadow(") => {
            value.matches('(').count() == value.matches("rgb").count() + 1
        }
        ("transform", value) => value.split_terminator(')').all(is_identity),
        ("fill-opacity" | "scale" | "zoom", value) if css::fraction(value) == Some(1.0) => true,
        ("letter-spacing" | "word-spacing", "0" | "0px") => true,
        (_, value) => ["none", "normal", "auto", "visible", "lr-tb", "horizontal-tb"].contains(&value),
    }
}

/// Icon sites write transforms that do nothing.
fn is_identity(function: &str) -> bool {
    let Some((name, arguments)) = function.split_once('(') else { return ["", "none"].contains(&function.trim()) };
    let numbers: Vec<_> =
        arguments.split([' ', ',']).filter(|part| !part.is_empty()).map(|part| part.parse::<f32>().ok()).collect();
    match name.trim() {
        "matrix" => numbers == [1.0, 0.0, 0.0, 1.0, 0.0, 0.0].map(Some),
        "scale" => numbers.iter().all(|&number| number == Some(1.0)),
        _ => numbers.iter().all(|&number| number == Some(0.0)),
    }
}

/// A property that a rule gives to an element of a plant, and that could change how the plant looks.
pub(super) fn overruled(cascade: &Cascade, plant: Node) -> Result<Option<String>> {
    for element in plant.descendants().filter(Node::is_element) {
        let is_harmless = |property: &str| {
            HARMLESS.iter().any(|start| property.starts_with(start))
                || is(element, "g") && SET_BY_TEXT.contains(&property)
        };
        let styles = styles(cascade, element)?;
        if let Some(property) = styles.iter().flat_map(Style::properties_from_sheets).find(|name| !is_harmless(name)) {
            return Ok(Some(property.into()));
        }
    }
    Ok(None)
}
