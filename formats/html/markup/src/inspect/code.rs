//! Finds what scripts and stylesheets say: their comments, their strings, and any sentence that stands among the code.

use std::ops::Range;

use undertext_kit::inspect::words::{Count, is_phrase};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    Css,
    Script,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Comment,
    String,
    Code,
}

pub(super) struct Found {
    pub kind: Kind,
    pub span: Range<usize>,
    pub text: String,
}

/// A regular expression may hold a lone quote, after which strings pass for code. So phrases are sought in both.
pub(super) fn texts(source: &str, language: Language) -> Vec<Found> {
    let found = segments(source, language).into_iter().filter_map(|(kind, span)| {
        let raw = &source[span.clone()];
        let text = if kind == Kind::String { unescape(raw, language) } else { raw.into() };
        let is_content = || {
            source[..span.start - 1]
                .trim_end()
                .strip_suffix(':')
                .is_some_and(|name| name.trim_end().ends_with("content"))
        };
        let says_something = match kind {
            Kind::Comment => Count::of(&text).words > 0,
            Kind::String if language == Language::Css => is_phrase(&text) || is_content() && Count::of(&text).words > 0,
            Kind::String => Count::of(&text).has(2),
            Kind::Code => text.split(['{', '}', ';', '\n']).any(is_prose),
        };
        says_something.then_some(Found { kind, span, text })
    });
    found.collect()
}

/// Keywords and selectors are words too, but few stand together without an operator.
fn is_prose(code: &str) -> bool {
    let Count { words, tokens } = Count::of(code);
    words >= 5 && 5 * words >= 4 * tokens && code.contains(|c: char| c.is_uppercase() || !c.is_ascii())
        || words >= 8 && words == tokens && !code.contains(',')
}

/// Strings and comments come without their marks.
fn segments(source: &str, language: Language) -> Vec<(Kind, Range<usize>)> {
    let (bytes, mut segments, mut start, mut at) = (source.as_bytes(), Vec::new(), 0, 0);
    while at < bytes.len() {
        let until = |mark: &str| source[at + 2..].find(mark).map_or(source.len(), |length| at + 2 + length);
        let (kind, inside, closer) = match bytes[at..] {
            [b'/', b'*', ..] => (Kind::Comment, at + 2..until("*/"), 2),
            [b'/', b'/', ..] if language == Language::Script && !source[..at].ends_with([':', '\\']) => {
                (Kind::Comment, at + 2..until("\n"), 1)
            }
            // An apostrophe in a word opens no string.
            [quote @ (b'"' | b'\'' | b'`'), ..] if quote != b'\'' || !is_apostrophe(bytes, at) => {
                (Kind::String, at + 1..string_end(bytes, at + 1, quote), 1)
            }
            _ => {
                at += 1;
                continue;
            }
        };
        segments.push((Kind::Code, start..at));
        at = (inside.end + closer).min(source.len());
        start = at;
        segments.push((kind, inside));
    }
    segments.push((Kind::Code, start..source.len()));
    segments
}

fn is_apostrophe(bytes: &[u8], at: usize) -> bool {
    at > 0 && bytes[at - 1].is_ascii_alphabetic() && bytes.get(at + 1).is_some_and(u8::is_ascii_alphabetic)
}

fn string_end(bytes: &[u8], mut at: usize, quote: u8) -> usize {
    while bytes.get(at).is_some_and(|&byte| byte != quote && (byte != b'\n' || quote == b'`')) {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at.min(bytes.len())
}

fn unescape(string: &str, language: Language) -> String {
    let (mut text, mut rest) = (String::new(), string);
    while let Some((before, after)) = rest.split_once('\\') {
        let digits = |text: &str, most| text.bytes().take(most).take_while(u8::is_ascii_hexdigit).count();
        let (marker, length) = match (language, after.as_bytes().first()) {
            (Language::Css, _) => (0, digits(after, 6)),
            (_, Some(b'u')) => (1, digits(&after[1..], 4)),
            (_, Some(b'x')) => (1, digits(&after[1..], 2)),
            _ => (0, 0),
        };
        text += before;
        rest = if let Ok(code) = u32::from_str_radix(&after[marker..marker + length], 16) {
            text.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
            let rest = &after[marker + length..];
            rest.strip_prefix(' ').filter(|_| language == Language::Css).unwrap_or(rest)
        } else {
            let mut characters = after.chars();
            text.extend(characters.next().map(|c| match (language, c) {
                (Language::Script, 'n' | 'r') => '\n',
                (Language::Script, 't') => '\t',
                _ => c,
            }));
            characters.as_str()
        };
    }
    text + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_strings_and_stray_sentences_are_found_and_code_is_not() {
        let said = |source, language| texts(source, language).into_iter().map(|found| found.text).collect::<Vec<_>>();
        let script =
            "function f(e){return typeof e}// a note\nvar u='https://a.example',s=\"caf\\u00e9 \\\"au\\\" lait\";";
        assert_eq!(said(script, Language::Script), [" a note", "café \"au\" lait"]);
        let sheet = "nav ul li a{font:1em 'Times New Roman'}/*é*/p::after{content:'t\\65 a'}";
        assert_eq!(said(sheet, Language::Css), ["é", "tea"]);
        assert_eq!(said("Don't forget to say the word.", Language::Script), ["Don't forget to say the word."]);
    }
}
