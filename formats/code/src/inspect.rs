//! Lists a program's code, comments and strings. An editor shows them all, unless they are out of its window.

use undertext_kit::inspect::{Contents, Reason, Reasons, sight};

use super::language::Language;
use super::lexer::{Kind, Token};
use super::program::Program;

pub(super) fn contents(Program { source, language, tokens }: &Program) -> Contents {
    let (mut contents, mut copied) = (Contents::default(), 0);
    // A string without escapes reads as well in its line.
    let is_apart = |token: &&Token| {
        let text = &source[token.span.clone()];
        token.kind != Kind::Text || text.contains('\\') && text.starts_with(['"', '\''])
    };
    for Token { kind, span } in tokens.all.iter().filter(is_apart) {
        let (gap, text) = (&source[copied..span.start], &source[span.clone()]);
        let blank = &gap[gap.trim_end().len()..];
        let reasons = Reason::OffPage.when(blank.len() - blank.trim_end_matches(' ').len() >= sight::FAR_COLUMNS)
            | Reason::BelowTheFold.when(blank.matches('\n').count() >= sight::BLANK_LINES);
        if blank != gap || blank.matches('\n').count() != 1 {
            contents.end_paragraph();
        }
        contents.add_spaced(gap, Reasons::NONE, copied..span.start);
        let words = match kind {
            Kind::LineComment => text.get(language.comment_mark().len()..).unwrap_or_default().into(),
            Kind::BlockComment => in_block(text),
            Kind::Text => unescaped(text, *language),
        };
        if *kind == Kind::LineComment && !words.contains(&" ".repeat(sight::FAR_COLUMNS)) {
            contents.run(&format!("{}\n", words.strip_prefix(' ').unwrap_or(&words)), reasons, span.clone());
        } else {
            contents.end_paragraph();
            contents.add_spaced(&words, reasons, span.clone());
        }
        copied = span.end;
    }
    contents.add_spaced(&source[copied..], Reasons::NONE, copied..source.len());
    contents
}

/// Without the marks at its ends, and the star that starts each line.
fn in_block(comment: &str) -> String {
    let lines = comment[2..].trim_end_matches("*/").lines().map(str::trim_start);
    lines.map(|line| format!("{}\n", line.strip_prefix('*').unwrap_or(line))).collect()
}

fn unescaped(string: &str, language: Language) -> String {
    let is_literal = string.starts_with('\'') && matches!(language, Language::Yaml | Language::Toml);
    if let Ok(text) = serde_json::from_str(string) {
        return text;
    }
    let (mut text, mut rest) = (String::new(), string);
    while let Some((plain, escape)) = rest.split_once('\\').filter(|_| !is_literal) {
        let coded =
            |digits: usize| Some((char::from_u32(u32::from_str_radix(escape.get(1..=digits)?, 16).ok()?)?, digits + 1));
        let (character, length) = match escape.chars().next() {
            Some(mark @ ('\\' | '"' | '\'')) => Some((mark, 1)),
            Some('n' | 't') => Some((' ', 1)),
            Some('x') => coded(2),
            Some('u') => coded(4),
            Some('U') => coded(8),
            _ => None,
        }
        .unwrap_or(('\\', 0));
        text.extend(plain.chars().chain([character]));
        rest = &escape[length..];
    }
    text + rest
}
