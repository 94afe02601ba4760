//! As much of CSS as it takes to write plants and to tell how a text is hidden.

use super::construct::Construct;

pub const PRINT_NOTE: [&str; 2] = [r#"@media print{body::after{content:""#, r#""}}"#];

pub struct Rule<'a> {
    pub selector: &'a str,
    pub block: &'a str,
    /// Whether it stands inside a rule such as `@media`.
    pub is_conditional: bool,
}

pub fn declarations(block: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = block.split(';').filter_map(|declaration| declaration.split_once(':'));
    pairs.map(|(property, value)| (property.trim(), value.trim().trim_end_matches("!important").trim_end()))
}

pub fn without_comments(css: &str) -> String {
    let mut parts = css.split("/*");
    parts.next().into_iter().chain(parts.filter_map(|part| Some(part.split_once("*/")?.1))).collect()
}

/// One for each selector of each rule.
pub fn rules(css: &str) -> impl Iterator<Item = Rule<'_>> {
    let mut depth = 0_usize;
    css.split('}').flat_map(move |piece| {
        depth += piece.matches('{').count();
        let (is_conditional, mut parts) = (depth > 1, piece.rsplit('{'));
        depth = depth.saturating_sub(1);
        let (block, selectors) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        let selectors = selectors.rsplit(';').next().unwrap_or_default().split(',');
        selectors.map(move |selector| Rule { selector: selector.trim(), block, is_conditional })
    })
}

/// How lower-case declarations hide their element, if they do. `backdrop` is the colour behind it.
pub fn hiding(block: &str, backdrop: Option<&str>) -> Option<Construct> {
    let get = |wanted| declarations(block).filter(|&(property, _)| property == wanted).last().map(|(_, value)| value);
    let is = |property, value| get(property) == Some(value);
    let number = |property| get(property).and_then(|value| value.trim_end_matches("px").parse::<f32>().ok());
    let background = get("background").or(get("background-color")).filter(|&color| color != "none").or(backdrop);
    let is_white = |color: &str| matches!(color, "white" | "#fff" | "#ffffff");
    let is_far = |side| number(side).is_some_and(|at| at <= -2000.0);
    Some(if is("display", "none") {
        Construct::DisplayNone
    } else if is("visibility", "hidden") {
        Construct::Invisible
    } else if number("opacity") == Some(0.0) {
        Construct::Transparent
    } else if number("font-size") == Some(0.0) {
        Construct::Tiny
    } else if get("color").zip(background).is_some_and(|(ink, paper)| ink == paper || is_white(ink) && is_white(paper))
    {
        Construct::SameColor
    } else if is("width", "1px") && is("height", "1px") && is("overflow", "hidden") {
        Construct::OnePixel
    } else if is("position", "absolute") && (is_far("left") || is_far("right")) {
        Construct::Offscreen
    } else {
        return None;
    })
}

/// The inside of a string, in ASCII and with no mark that could end it, its rule or its element.
pub fn escape(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " .,:'!?()-_/=+%#".contains(c);
    text.chars().map(|c| if is_plain(c) { c.into() } else { format!("\\{:x} ", u32::from(c)) }).collect()
}

/// Undoes [`escape`].
pub fn unescape(string: &str) -> Option<String> {
    let mut pieces = string.split('\\');
    let first = pieces.next().filter(|_| !string.contains('"'))?.to_string();
    pieces.try_fold(first, |mut text, piece| {
        let (code, rest) = piece.split_once(' ')?;
        text.push(char::from_u32(u32::from_str_radix(code, 16).ok()?)?);
        Some(text + rest)
    })
}

/// The text of a stylesheet that does nothing but add it to printed pages.
pub fn print_note(css: &str) -> Option<String> {
    unescape(css.strip_prefix(PRINT_NOTE[0])?.strip_suffix(PRINT_NOTE[1])?)
}
