//! Splits the shorthands that bear on whether text shows, and drops values that browsers reject.

use super::value::{UNKNOWN, color, parts, quantity};

/// Every property takes these.
const WIDE_KEYWORDS: [&str; 5] = ["initial", "inherit", "unset", "revert", UNKNOWN];
const DISPLAYS: &str = "none block inline inline-block flex inline-flex grid inline-grid contents flow flow-root \
    list-item table inline-table table-row table-cell table-caption table-column table-column-group table-row-group \
    table-header-group table-footer-group ruby ruby-text math -webkit-box -webkit-inline-box -webkit-flex \
    -webkit-inline-flex";
const BACKGROUND_KEYWORDS: &str = "none repeat no-repeat repeat-x repeat-y space round scroll fixed local left right \
    top bottom center cover contain auto border-box padding-box content-box text";
pub const FONT_SIZES: [(&str, f32); 8] = [
    ("xx-small", 9.0),
    ("x-small", 10.0),
    ("small", 13.0),
    ("medium", 16.0),
    ("large", 18.0),
    ("x-large", 24.0),
    ("xx-large", 32.0),
    ("xxx-large", 48.0),
];

/// Whether a list of words with spaces between them holds this one.
pub fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|listed| listed == word.as_bytes())
}

/// Gives the value of each longhand of a shorthand.
type Split = fn(&str) -> Vec<&str>;

/// Takes a value in lower case, with no variables left.
pub fn longhands<'a>(property: &'a str, value: &'a str) -> Vec<(&'a str, &'a str)> {
    let is_wide = WIDE_KEYWORDS.contains(&value);
    let (names, split): (&[&str], Split) = match property {
        "background" => (&["background-color", "background-image", "background-clip"], background),
        "font" => (&["font-size", "line-height"], font),
        "overflow" => (&["overflow-x", "overflow-y"], sides),
        "inset" => (&["top", "right", "bottom", "left"], sides),
        "margin" => (&["margin-top", "margin-right", "margin-bottom", "margin-left"], sides),
        "margin-block" => (&["margin-block-start", "margin-block-end"], sides),
        "margin-inline" => (&["margin-inline-start", "margin-inline-end"], sides),
        "inset-block" => (&["inset-block-start", "inset-block-end"], sides),
        "inset-inline" => (&["inset-inline-start", "inset-inline-end"], sides),
        "padding" => (&["padding-top", "padding-right", "padding-bottom", "padding-left"], sides),
        _ if is_wide || is_valid(property, value) => return vec![(property, value)],
        _ => return Vec::new(),
    };
    names.iter().copied().zip(if is_wide { vec![value; names.len()] } else { split(value) }).collect()
}

fn is_valid(property: &str, value: &str) -> bool {
    match property {
        _ if value.contains('(') => true,
        "display" => value.split(' ').all(|word| is_among(word, DISPLAYS)),
        "visibility" => is_among(value, "visible hidden collapse"),
        "position" => is_among(value, "static relative absolute fixed sticky"),
        _ => !value.is_empty(),
    }
}

fn sides(value: &str) -> Vec<&str> {
    match parts(value)[..] {
        [all] => vec![all; 4],
        [first, second] => vec![first, second, first, second],
        [top, across, bottom] => vec![top, across, bottom, across],
        [top, right, bottom, left] => vec![top, right, bottom, left],
        _ => Vec::new(),
    }
}

fn background(value: &str) -> Vec<&str> {
    let (mut paint, mut image, mut clip) = ("initial", "initial", "initial");
    for part in parts(value) {
        let function = part.split_once('(').map_or("", |(name, _)| name);
        if ["url", "gradient", "image"].iter().any(|kind| function.contains(kind)) {
            image = part;
        } else if part == "text" {
            clip = part;
        } else if color(part).is_some() || !(is_among(part, BACKGROUND_KEYWORDS) || quantity(part).is_some()) {
            paint = if paint == "initial" { part } else { UNKNOWN };
        }
    }
    vec![paint, image, clip]
}

fn font(value: &str) -> Vec<&str> {
    let is_size = |part: &&str| match quantity(part) {
        Some((number, unit)) => number == 0.0 || !matches!(unit, "" | "deg"),
        None => part.contains('(') || FONT_SIZES.iter().any(|(name, _)| name == part),
    };
    let parts = parts(value);
    match parts.iter().position(is_size).map(|at| &parts[at..]) {
        Some(&[size, height, _, ..]) if value.contains('/') => vec![size, height],
        Some(&[size, _, ..]) => vec![size, "initial"],
        _ => vec![UNKNOWN; 2],
    }
}
