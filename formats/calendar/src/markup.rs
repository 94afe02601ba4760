//! All the ways in which a plant may be written. Planting picks one, and the proof accepts no other.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use undertext_kit::xml;

use super::lines::fold;
use super::read::{FOLD, Rich};
use super::techniques::Method;

const PROPERTIES: [&str; 4] = ["X-NOTES", "X-EVENT-INFO", "X-SYNC-DATA", "X-CONTEXT"];
const PARAMETERS: [&str; 4] = ["X-TITLE", "X-ADDRESS", "X-NOTE", "X-LABEL"];
const ALARM_MINUTES: [u8; 4] = [5, 10, 15, 30];

/// What may stand before a text, and what stands after it. `suffix` ends the name of a parameter.
///
/// Every text starts on a line of its own, so that no line of the carrier grows too long.
pub(super) fn surroundings(method: Method, suffix: &str, continuation: &str) -> (Vec<String>, String) {
    let newline = continuation.trim_end_matches(' ');
    let blank_lines = |count| format!("{continuation}{}", fold(&"\\n".repeat(count), continuation));
    let alarm =
        |minutes| format!("BEGIN:VALARM{newline}ACTION:DISPLAY{newline}TRIGGER:-PT{minutes}M{newline}DESCRIPTION:");
    let (heads, after) = match method {
        Method::PlainText => (vec![blank_lines(2)], String::new()),
        Method::Trailing => (vec![format!("{continuation} ")], String::new()),
        Method::BelowTheFold => ((FOLD + 1..=2 * FOLD).map(blank_lines).collect(), String::new()),
        // Without a stated type, parsers leave the escapes in.
        Method::Extension => (PROPERTIES.map(|name| format!("{name};VALUE=TEXT:")).into(), newline.into()),
        Method::Attachment => (vec!["ATTACH;FMTTYPE=text/plain;ENCODING=BASE64;VALUE=BINARY:".into()], newline.into()),
        Method::Alarm => (ALARM_MINUTES.map(alarm).into(), format!("{newline}END:VALARM{newline}")),
        Method::Parameter => (PARAMETERS.map(|name| format!(";{name}{suffix}=\"")).into(), format!("\"{continuation}")),
    };
    (heads.into_iter().map(|head| head + continuation).collect(), after)
}

/// A parameter may stand only once on a property, so each plant of a stack has a name of its own.
pub(super) fn suffix(number: usize) -> String {
    format!("-{}", number + 2)
}

pub(super) fn value(method: Method, text: &str, continuation: &str) -> String {
    let value = match method {
        Method::Attachment => BASE64_STANDARD.encode(text),
        Method::Parameter => text.replace('^', "^^").replace('\n', "^n").replace('"', "^'"),
        _ => escape(text),
    };
    fold(&value, continuation)
}

/// What a plant in the description adds to a copy of it in HTML.
pub(super) fn in_copy(copy: Rich, method: Method, text: &str, continuation: &str) -> Option<String> {
    let html = match method {
        Method::Trailing => format!(" {text}"),
        Method::PlainText => format!("<p>{}</p>", xml::escape(text)),
        Method::BelowTheFold => format!("{}<p>{}</p>", "<br>".repeat(FOLD), xml::escape(text)),
        _ => return None,
    };
    let in_address = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    let value = match copy {
        Rich::Property => escape(&html),
        Rich::Address => html.bytes().map(in_address).collect(),
    };
    Some(format!("{continuation}{}{continuation}", fold(&value, continuation)))
}

pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(';', "\\;").replace(',', "\\,").replace('\n', "\\n")
}
