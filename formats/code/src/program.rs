//! A file of source code, and where a comment can go in it without changing what it does.

use undertext_base::error::Result;
use undertext_kit::splice;

use super::language::Language;
use super::lexer::{self, Kind, Token, Tokens};

pub(super) struct Program {
    pub source: String,
    pub language: Language,
    pub tokens: Tokens,
}

/// A line without its ending.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn indent(&self) -> &'a str {
        &self.text[..self.text.len() - self.text.trim_start_matches([' ', '\t']).len()]
    }
}

impl Program {
    pub fn read(source: String, language: Language) -> Result<Self> {
        Ok(Self { tokens: lexer::tokens(&source, language)?, source, language })
    }

    pub fn newline(&self) -> &'static str {
        splice::newline(&self.source)
    }

    /// The lines that are not blank, after those that must come first.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let (top, all) = (self.top(), splice::lines(&self.source).map(|(start, text)| Line { start, text }));
        all.filter(move |line| line.start >= top && !line.text.trim().is_empty())
    }

    /// Where the lines end that name an interpreter or an encoding.
    pub fn top(&self) -> usize {
        let leading = self
            .source
            .split_inclusive('\n')
            .take(2)
            .take_while(|line| line.trim_start().starts_with('#') || line.trim().is_empty());
        let leading = Vec::from_iter(leading);
        let last = leading.iter().rposition(|line| line.starts_with("#!") || names_encoding(line));
        last.map_or(0, |last| leading[..=last].concat().len())
    }

    /// Whether Python would read it in another encoding than UTF-8.
    pub fn has_other_encoding(&self) -> bool {
        let top = self.source[..self.top()].to_ascii_lowercase();
        self.language == Language::Python && names_encoding(&top) && !top.contains("utf")
    }

    /// The last token that starts before this byte.
    pub fn token_before(&self, offset: usize) -> Option<&Token> {
        self.tokens.all[..self.tokens.all.partition_point(|token| token.span.start < offset)].last()
    }

    /// Whether a comment can go at this start or end of a line.
    pub fn is_free(&self, offset: usize) -> bool {
        let earlier = &self.source[..offset];
        let is_inside = self.token_before(offset).is_some_and(|token| {
            // What follows a block of YAML joins it, or changes the line breaks that it ends in.
            let is_block = self.language == Language::Yaml && self.source[token.span.clone()].starts_with(['|', '>']);
            offset < token.span.end || is_block && earlier[token.span.end..].trim().is_empty()
        });
        offset <= self.tokens.sure_until && !is_inside && !earlier.trim_end_matches(['\r', '\n']).ends_with('\\')
    }

    pub fn ends_in_comment(&self, line: Line) -> bool {
        self.token_before(line.end())
            .is_some_and(|token| token.kind == Kind::LineComment && token.span.end >= line.end())
    }
}

/// Python takes such a comment in its first two lines for the file's encoding.
pub(super) fn names_encoding(text: &str) -> bool {
    text.contains("coding:") || text.contains("coding=")
}
