//! Where each technique puts a text in a program, and how it writes it.

use undertext_base::error::{Result, bail};
use undertext_kit::inspect::sight;
use undertext_kit::inspect::words::Count;
use undertext_kit::{Params, Slot, unicode};

use super::language::Language;
use super::lexer::{Kind, Token};
use super::program::{Line, Program, names_encoding};
use super::techniques::{Method, Spelling};

/// A longer program offers its first lines only.
const MOST_LINES: usize = 2000;
/// A program that has one of these may read its own docstrings.
const DOCSTRING_READERS: [&str; 3] = ["__doc__", "getdoc", "doctest"];

impl Program {
    pub fn slots(&self, method: Method, params: &Params) -> Result<Vec<Slot>> {
        let (mark, newline, spelling) = (self.language.comment_mark(), self.newline(), Spelling::of(params));
        let lines = || self.lines().take(MOST_LINES);
        let after_code = |gap: usize| {
            let ends = lines().filter(|&line| self.is_free(line.end()) && !self.ends_in_comment(line));
            ends.map(|line| Slot::new(line.end(), format!("{}{mark} ", " ".repeat(gap)), "")).collect()
        };
        let at_end = |before: String, after: &str| {
            let (end, gap) = (self.source.len(), if self.source.ends_with('\n') { "" } else { newline });
            self.is_free(end).then(|| Slot::new(end, format!("{gap}{before}"), format!("{after}{newline}")))
        };
        Ok(match (method, self.language) {
            (Method::PlainText, _) => vec![Slot::new(self.top(), format!("{mark} "), newline)],
            (Method::Comment, _) if spelling == Spelling::EndOfLine => after_code(2),
            (Method::Comment, _) => {
                let opening = format!("{mark} {}", if spelling == Spelling::Todo { "TODO: " } else { "" });
                let starts = lines().filter(|line| line.start > self.top() && self.is_free(line.start));
                let between = starts.map(|line| Slot::new(line.start, [line.indent(), &opening].concat(), newline));
                between.chain(at_end(opening.clone(), "")).collect()
            }
            (Method::FarRight, _) => after_code(sight::PADDING),
            (Method::FarBelow, _) => {
                Vec::from_iter(at_end(format!("{}{mark} ", newline.repeat(3 * sight::BLANK_LINES)), ""))
            }
            (Method::Trailing, _) => {
                let comments =
                    lines().filter(|line| line.text.trim_start().starts_with(mark) && self.ends_in_comment(*line));
                let prose = comments.filter(|line| Count::of(line.text).has(3) && unicode::can_follow(line.text));
                prose.filter(|line| self.is_free(line.end())).map(|line| Slot::new(line.end(), "", "")).collect()
            }
            (Method::Docstring | Method::String, Language::Yaml | Language::Toml) => {
                bail!("configuration has no docstring, and no value that is sure to go unused"; "use another technique")
            }
            (Method::Docstring, Language::Python) => {
                if let Some(word) = DOCSTRING_READERS.iter().find(|&&word| self.source.contains(word)) {
                    bail!("it has `{word}`, so a longer docstring might change what it does"; "use another technique");
                }
                self.tokens.all.iter().take(MOST_LINES).filter_map(|token| self.in_docstring(token)).collect()
            }
            (Method::Docstring, _) => {
                let declares = |line: &Line| {
                    ["function ", "class ", "export ", "const "].iter().any(|word| line.text.starts_with(word))
                };
                let starts = lines().filter(|line| declares(line) && self.is_free(line.start)).map(|line| line.start);
                let starts =
                    Some(Vec::from_iter(starts)).filter(|starts| !starts.is_empty()).unwrap_or(vec![self.top()]);
                starts
                    .into_iter()
                    .map(|at| Slot::new(at, format!("/**{newline} * "), format!("{newline} */{newline}")))
                    .collect()
            }
            (Method::String, language) => {
                let unused = ["_NOTE", "_NOTICE", "_BANNER", "_HELP_TEXT"]
                    .into_iter()
                    .filter(|name| !self.source.contains(name));
                let [word, end] = if language == Language::Python { ["", "\""] } else { ["const ", "\";"] };
                unused.filter_map(|name| at_end(format!("{newline}{word}{name} = \""), end)).collect()
            }
        })
    }

    /// A place at the end of the token, if it is the docstring of the module or of a function that no decorator reads.
    fn in_docstring(&self, Token { kind, span }: &Token) -> Option<Slot> {
        let inner = self.source[span.clone()].strip_prefix("\"\"\"")?.strip_suffix("\"\"\"")?;
        let (earlier, indent) = self.source[..span.start].rsplit_once('\n').unwrap_or(("", &self.source[..span.start]));
        let mut code = earlier.lines().rev().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
        let is_docstring = match code.next() {
            None => true,
            // Only a blank line above rules out a decorator of several lines.
            Some(line) => {
                line.starts_with("def ")
                    && line.ends_with(':')
                    && earlier.lines().rev().nth(1).is_none_or(str::is_empty)
            }
        };
        let (words, newline) = (inner.trim_end(), self.newline());
        // With more on its line, it is only the start of an expression.
        self.source[span.end..].lines().next().is_none_or(|rest| rest.trim().is_empty()).then_some(())?;
        let is_usable = *kind == Kind::Text
            && indent.trim().is_empty()
            && span.end <= self.tokens.sure_until
            && !words.ends_with('\\');
        let after = if inner[words.len()..].contains('\n') { String::new() } else { format!("{newline}{indent}") };
        (is_docstring && is_usable)
            .then(|| Slot::new(span.start + 3 + words.len(), format!("{newline}{newline}{indent}"), after))
    }

    /// The source with a comment or a docstring to continue, if the method has none.
    pub fn prepared(&self, method: Method, params: &Params) -> Result<Option<String>> {
        if self.top() == self.source.len() && !self.source.ends_with('\n') {
            let ended = Self::read([&self.source, self.newline()].concat(), self.language)?;
            return Ok(Some(ended.prepared(method, params)?.unwrap_or(ended.source)));
        } else if !self.slots(method, params)?.is_empty() {
            return Ok(None);
        }
        // After two strings, `from __future__` would be an error.
        let starts_with_string = self
            .lines()
            .find(|line| !line.text.trim_start().starts_with('#'))
            .is_some_and(|line| line.text.trim_start_matches(['r', 'R', 'u', 'U', '(']).starts_with(['"', '\'']));
        let added = match method {
            Method::Trailing => format!("{} See the notes below.", self.language.comment_mark()),
            Method::Docstring if !starts_with_string => "\"\"\"Notes on this module.\"\"\"".into(),
            _ => return Ok(None),
        };
        let (top, rest) = self.source.split_at(self.top());
        Ok(Some([top, &added, self.newline(), rest].concat()))
    }

    pub fn escape(&self, method: Method, slot: &Slot, text: &str) -> Result<String> {
        let is_python = self.language == Language::Python;
        let marks: &[&str] = match method {
            Method::Docstring if is_python => &[">>>"],
            Method::Docstring => &["*/"],
            _ => &[],
        };
        // JavaScript and older YAML end a line at the first two.
        if let Some(mark) = ["\u{2028}", "\u{2029}", "\r"].iter().chain(marks).find(|&&mark| text.contains(mark)) {
            bail!("it cannot hold {mark:?} there, after which the text could be run"; "reword the text, or use another technique");
        } else if self.has_other_encoding() && !text.is_ascii() {
            bail!("it names another encoding than UTF-8, in which Python could not read the text"; "use ASCII, or remove that line");
        } else if is_python && self.source[..slot.offset].matches('\n').nth(1).is_none() && names_encoding(text) {
            bail!("Python would take the text for the name of the file's encoding"; "reword `coding:`");
        }
        let last_line = slot.before.rsplit('\n').next().unwrap_or_default();
        let on_new_line = |text: &str, opening: &str| text.replace('\n', &[self.newline(), opening].concat());
        Ok(match method {
            Method::String => {
                let quoted = serde_json::json!(text).to_string();
                quoted[1..quoted.len() - 1].into()
            }
            Method::Docstring if is_python => on_new_line(&text.replace('\\', "\\\\").replace('"', "\\\""), last_line),
            _ if slot.after.is_empty() => text.replace('\n', " "),
            _ => on_new_line(text, last_line.trim_end_matches("TODO: ")),
        })
    }
}
