//! Finds the ranges, names and functions in a formula.

use std::iter::Peekable;
use std::str::Chars;

use crate::area::Reference;

/// These pass over text in a range that is one whole argument.
const IGNORING_TEXT: [&str; 11] =
    ["sum", "sumif", "sumifs", "average", "averageif", "averageifs", "count", "min", "max", "median", "product"];
/// These read cells beyond the ranges that they are given.
const STRAYING: [&str; 2] = ["offset", "lookup"];

pub(super) struct Range {
    /// One sheet's name, or two with a colon between them.
    pub sheets: Option<String>,
    /// `None` if its corners are worked out.
    pub reference: Option<Reference>,
    pub ignores_text: bool,
}

/// All its words are in lower case.
#[derive(Default)]
pub(super) struct Formula {
    pub ranges: Vec<Range>,
    pub names: Vec<String>,
    pub functions: Vec<String>,
    pub strings: Vec<String>,
    /// It may read any cell of the sheets that its ranges and names are on.
    pub strays: bool,
}

impl Formula {
    pub fn parse(source: &str) -> Self {
        let (source, mut formula) = (source.to_lowercase(), Self::default());
        let (mut rest, mut previous) = (source.chars().peekable(), ' ');
        // For each open bracket, whether it is that of a function which ignores text.
        let (mut open, mut call_ignores_text) = (Vec::new(), false);
        while let Some(&next) = rest.peek() {
            if !is_in_operand(next) {
                rest.next();
                match next {
                    '"' => formula.strings.push(rest.by_ref().take_while(|&c| c != '"').collect()),
                    '(' => open.push(std::mem::take(&mut call_ignores_text)),
                    ')' => _ = open.pop(),
                    _ => {}
                }
                previous = if next.is_whitespace() { previous } else { next };
                continue;
            }
            let mut pieces = operand(&mut rest);
            let mut last = pieces.pop().unwrap_or_default();
            if rest.peek() == Some(&'(') {
                let call = last.split_off(last.rfind(':').map_or(0, |colon| colon + 1));
                let function = call.trim_start_matches("_xlfn.").trim_start_matches("_xlws.");
                call_ignores_text = IGNORING_TEXT.contains(&function);
                formula.strays |= STRAYING.contains(&function);
                formula.functions.push(function.into());
            }
            let is_argument = matches!(previous, '(' | ',') && matches!(rest.peek(), Some(')' | ','));
            formula.add(pieces, &last, is_argument && open.last() == Some(&true));
            previous = ' ';
        }
        formula
    }

    /// `sheets` are what stands before each `!` of an operand.
    fn add(&mut self, sheets: Vec<String>, cells: &str, ignores_text: bool) {
        if sheets.iter().any(|sheet| sheet.starts_with('#')) {
            return;
        }
        let reference = Reference::parse(cells.trim_end_matches('#')).filter(|_| sheets.len() < 2);
        let is_worked_out = reference.is_none() && (cells.contains(':') || sheets.len() > 1);
        self.strays |= is_worked_out;
        if reference.is_some() || is_worked_out {
            self.ranges.push(Range { sheets: sheets.into_iter().next(), reference, ignores_text });
        }
        if reference.is_none() {
            let words = cells.split(':').map(|word| word.trim_end_matches(['[', '#']));
            let is_name = |word: &&str| {
                word.starts_with(|c: char| !c.is_ascii() || c.is_ascii_alphabetic() || "_\\".contains(c))
                    && !matches!(*word, "true" | "false")
                    && Reference::parse(word).is_none()
            };
            self.names.extend(words.filter(is_name).map(String::from));
        }
    }
}

fn is_in_operand(c: char) -> bool {
    !c.is_ascii() || c.is_ascii_alphanumeric() || "_.$\\?:!#'[".contains(c)
}

/// An operand, cut at each `!` and without its quotes. Of what is in square brackets, only the first `[` is left.
fn operand(rest: &mut Peekable<Chars>) -> Vec<String> {
    let (mut pieces, mut piece) = (Vec::new(), String::new());
    while let Some(next) = rest.next_if(|&c| is_in_operand(c)) {
        match next {
            '!' => pieces.push(std::mem::take(&mut piece)),
            '\'' => {
                piece.extend(rest.by_ref().take_while(|&c| c != '\''));
                piece.extend(rest.peek().filter(|&&c| c == '\''));
            }
            // Workbook 0 is the formula's own.
            '[' => piece.extend((bracketed(rest) != "0").then_some('[')),
            other => piece.push(other),
        }
    }
    pieces.push(piece);
    pieces
}

/// Reads on to the square bracket that closes one which is open.
fn bracketed(rest: &mut Peekable<Chars>) -> String {
    let (mut inside, mut depth) = (String::new(), 1);
    while let Some(next) = rest.next() {
        match next {
            '\'' => _ = rest.next(),
            '[' => depth += 1,
            ']' if depth == 1 => break,
            ']' => depth -= 1,
            other => inside.push(other),
        }
    }
    inside
}
