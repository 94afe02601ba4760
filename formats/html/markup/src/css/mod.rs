//! Parses CSS, and writes the little of it that plants need.

pub(crate) mod approximate;
mod condition;
pub(crate) mod notation;
pub(crate) mod selector;
pub(crate) mod sheet;
pub(crate) mod shorthand;
pub(crate) mod value;
pub(crate) mod window;

pub(crate) use self::condition::{Condition, PREFERS_DARK};
pub use self::shorthand::is_among;
pub use self::value::{Rgba, UNKNOWN, color, fraction, pixels};

pub const PRINT_NOTE: [&str; 2] = [r#"@media print{body::after{content:""#, r#""}}"#];
/// Dark text on a white box of its own, above all else.
///
/// It is not stretched to a flex row, which may be shorter than its text.
pub const LEGIBLE: &str = "display:block;position:relative;z-index:2147483647;box-sizing:border-box;min-width:160px;\
    max-width:100%;align-self:start;padding:8px;color:#1e1e1e;background:#ffffff;font:16px/1.5 sans-serif;\
    overflow-wrap:anywhere";

/// Our own declarations, each marked `!important`. In a `style` attribute they outrank every sheet and animation.
pub fn important(declarations: &str) -> String {
    declarations.replace(';', "!important;") + "!important"
}

/// The same after a reset, so that the element takes nothing from the page.
pub fn firm(declarations: &str) -> String {
    important(&format!("all:initial;{declarations}"))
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
