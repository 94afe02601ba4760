//! Finds a program's comments and strings, and how far it can be sure of them.

use std::ops::Range;

use granit_parser::{Event, Parser, ScalarStyle};
use undertext_base::error::{Context, Result};

use super::language::Language;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Kind {
    LineComment,
    BlockComment,
    /// A string, a template, a pattern or a scalar of YAML.
    Text,
}

pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

pub(super) struct Tokens {
    /// In order.
    pub all: Vec<Token>,
    /// From this byte on they are a guess, and nothing is planted.
    pub sure_until: usize,
}

/// A slash after one of these is sure to start a pattern.
const OPERATORS: [char; 10] = ['(', '=', ',', ':', '[', '&', '|', '?', '{', ';'];

const KEYWORDS: &str = "return typeof case in of void yield await else do throw default";

struct Lexer<'a> {
    source: &'a str,
    language: Language,
    sure_until: usize,
    /// The latest comments that have only white space between them.
    comments: Range<usize>,
}

pub(super) fn tokens(source: &str, language: Language) -> Result<Tokens> {
    let mut lexer = Lexer { source, language, sure_until: usize::MAX, comments: 0..0 };
    let all = if language == Language::Yaml { lexer.yaml()? } else { lexer.all() };
    Ok(Tokens { all, sure_until: lexer.sure_until })
}

impl Lexer<'_> {
    fn doubt(&mut self, at: usize) {
        self.sure_until = self.sure_until.min(at);
    }

    fn line_end(&self, at: usize) -> usize {
        self.source[at..].find(['\r', '\n']).map_or(self.source.len(), |length| at + length)
    }

    /// Whether a mark follows on the same line. The search is short, since a minified file is all one line.
    fn soon_has(&self, at: usize, mark: u8) -> bool {
        self.source.as_bytes()[at + 1..]
            .iter()
            .copied()
            .take(1024)
            .take_while(|&byte| byte != b'\n')
            .any(|byte| byte == mark)
    }

    fn all(&mut self) -> Vec<Token> {
        let (mut tokens, mut at) = (Vec::new(), 0);
        while let Some(start) = self.source[at..].find(['#', '/', '"', '\'', '`', '<']).map(|length| at + length) {
            let token = self.token(start);
            at = token.as_ref().map_or(start + 1, |token| token.span.end);
            tokens.extend(token);
        }
        tokens
    }

    fn token(&mut self, start: usize) -> Option<Token> {
        let (rest, is_script) = (&self.source[start..], self.language == Language::JavaScript);
        let (kind, end) = match rest.as_bytes() {
            _ if rest.starts_with(self.language.comment_mark()) || start == 0 && rest.starts_with("#!") => {
                (Kind::LineComment, Some(self.line_end(start)))
            }
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] if !is_script => (Kind::Text, self.string(start, 3)),
            [b'"' | b'\'', ..] => (Kind::Text, self.string(start, 1)),
            _ if !is_script => return None,
            [b'/', b'*', ..] => (Kind::BlockComment, rest[2..].find("*/").map(|length| start + length + 4)),
            [b'`', ..] => (Kind::Text, self.template(start)),
            // To take a pattern for a division, or the other way round, would turn every later template inside out.
            [b'/', ..] if self.soon_has(start, b'`') && !self.code_before(start).ends_with(OPERATORS) => {
                self.doubt(start);
                return None;
            }
            [b'/', ..] if self.expects_value(start) => (Kind::Text, self.pattern(start)),
            [mark, ..] => {
                // Only a parser knows JSX, or a pattern from a division after a bracket.
                let is_after_bracket = self.code_before(start).ends_with([')', '}']);
                let may_be_pattern = *mark == b'/' && is_after_bracket && self.soon_has(start, b'/');
                let is_markup = *mark == b'<' && self.expects_value(start) && !self.source[..start].ends_with('<');
                (may_be_pattern || is_markup).then(|| self.doubt(start));
                return None;
            }
            [] => return None,
        };
        match end {
            Some(end) if kind != Kind::Text => self.comments = self.code_before(start).len()..end,
            Some(_) => {}
            None => self.doubt(start),
        }
        // After a quote that is never closed, the rest of its line is passed over, so that no line is read twice.
        Some(Token {
            kind,
            span: start..end.unwrap_or(if kind == Kind::Text { self.line_end(start) } else { self.source.len() }),
        })
    }

    /// The source up to the last character of code before this byte.
    fn code_before(&self, at: usize) -> &str {
        let earlier = self.source[..at].trim_end();
        if earlier.len() <= self.comments.end { &earlier[..self.comments.start.min(earlier.len())] } else { earlier }
    }

    fn expects_value(&self, at: usize) -> bool {
        let earlier = self.code_before(at);
        let word = earlier.rsplit(|c: char| !c.is_alphanumeric() && !"_$.".contains(c)).next().unwrap_or_default();
        match word {
            "" => {
                !earlier.ends_with([')', ']', '}', '"', '\'', '`'])
                    && !earlier.ends_with("++")
                    && !earlier.ends_with("--")
            }
            _ => word.ends_with("...") || KEYWORDS.split(' ').any(|keyword| keyword == word),
        }
    }

    /// Where a string ends that opens with so many quotes.
    fn string(&self, start: usize, quotes: usize) -> Option<usize> {
        let (bytes, mut at) = (self.source.as_bytes(), start + quotes);
        let (mark, is_literal) = (&bytes[start..at], self.language == Language::Toml && bytes[start] == b'\'');
        while !bytes.get(at..)?.starts_with(mark) {
            at += match bytes.get(at)? {
                b'\\' if !is_literal => 2 + usize::from(bytes[at + 1..].starts_with(b"\r\n")),
                b'\n' if quotes == 1 => return None,
                _ => 1,
            };
        }
        // TOML lets one or two quotes stand just inside the closing three.
        let is_long = self.language == Language::Toml && quotes == 3;
        Some(at + quotes + bytes[at + quotes..].iter().take(2).take_while(|&&byte| is_long && byte == mark[0]).count())
    }

    fn pattern(&self, start: usize) -> Option<usize> {
        let (bytes, mut at, mut is_in_class) = (self.source.as_bytes(), start + 1, false);
        loop {
            match bytes.get(at)? {
                b'\n' => return None,
                b'\\' => at += 1,
                b'/' if !is_in_class => return Some(at + 1),
                mark @ (b'[' | b']') => is_in_class = *mark == b'[',
                _ => {}
            }
            at += 1;
        }
    }

    /// A template's expressions may hold templates of their own.
    fn template(&mut self, start: usize) -> Option<usize> {
        let (bytes, mut at, mut open) = (self.source.as_bytes(), start + 1, vec![b'`']);
        while let Some(&innermost) = open.last() {
            let Some(&byte) = bytes.get(at) else {
                self.doubt(start);
                return Some(bytes.len());
            };
            match (innermost, byte) {
                (b'`', b'\\') => at += 1,
                (b'`', b'`') | (b'{', b'}') => _ = open.pop(),
                (b'`', b'$') if bytes.get(at + 1) == Some(&b'{') => {
                    open.push(b'{');
                    at += 1;
                }
                (b'{', b'{' | b'`') => open.push(byte),
                (b'{', b'"' | b'\'' | b'/') => at = self.token(at).map_or(at, |token| token.span.end - 1),
                _ => {}
            }
            at += 1;
        }
        Some(at)
    }

    /// A `#` starts a comment after white space, outside any scalar.
    fn yaml(&self) -> Result<Vec<Token>> {
        let (mut tokens, mut at) = (Vec::new(), 0);
        for event in Parser::new_from_str(self.source) {
            let (event, span) = event.context("it is damaged, or not YAML")?;
            let (Event::Scalar { style, .. }, Some(mut span)) = (event, span.byte_range()) else { continue };
            if span.start < at || span.is_empty() {
                continue;
            }
            if matches!(style, ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. }) {
                // It starts at its `|` or `>`, and takes in the start of the next line, where a comment could join it.
                span.start = self.source[at..span.start].find(['|', '>']).map_or(span.start, |length| at + length);
            }
            self.yaml_comments(at..span.start, &mut tokens);
            at = span.end;
            tokens.push(Token { kind: Kind::Text, span });
        }
        self.yaml_comments(at..self.source.len(), &mut tokens);
        Ok(tokens)
    }

    fn yaml_comments(&self, Range { start: mut at, end }: Range<usize>, tokens: &mut Vec<Token>) {
        while let Some(start) = self.source[at..end].find('#').map(|length| at + length) {
            at = start + 1;
            if start == 0 || self.source[..start].ends_with(char::is_whitespace) {
                at = self.line_end(start).min(end);
                tokens.push(Token { kind: Kind::LineComment, span: start..at });
            }
        }
    }
}
