//! Content lines: finding them, and mending their folds and their encoding.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use undertext_kit::splice;

const MAX_LINE_BYTES: usize = 75;
/// This leaves room for the space before, and for a closing quote.
const FOLDED_BYTES: usize = MAX_LINE_BYTES - 3;

/// A line and those that continue it, as ranges of the source without the folds.
pub(super) struct ContentLine(Vec<Range<usize>>);

impl ContentLine {
    pub fn all(source: &[u8]) -> Vec<Self> {
        let (mut lines, mut next) = (Vec::<Self>::new(), 0);
        for line in source.split_inclusive(|&byte| byte == b'\n') {
            let start = next;
            next += line.len();
            let Some(last) = line.iter().rposition(|byte| !b"\r\n".contains(byte)) else { continue };
            match lines.last_mut().filter(|_| b" \t".contains(&line[0])) {
                Some(continued) => continued.0.push(start + 1..start + last + 1),
                None => lines.push(Self(Vec::from_iter(Some(start..start + last + 1)))),
            }
        }
        lines
    }

    pub fn span(&self) -> Range<usize> {
        self.0[0].start..self.0[self.0.len() - 1].end
    }

    pub fn unfolded(&self, source: &str) -> String {
        self.0.iter().map(|piece| &source[piece.clone()]).collect()
    }

    /// Where a byte of the unfolded line stands in the source.
    pub fn offset(&self, index: usize) -> usize {
        self.0.iter().cloned().flatten().nth(index).unwrap_or(self.span().end)
    }
}

/// What starts a line that continues another.
pub(super) fn continuation(source: &str) -> String {
    format!("{} ", splice::newline(source))
}

pub(super) fn fold(mut text: &str, continuation: &str) -> String {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (line, rest) = text.split_at(text.floor_char_boundary(FOLDED_BYTES));
        lines.push(line);
        text = rest;
    }
    lines.join(continuation)
}

/// The source with each line that is too long folded again.
pub(super) fn refolded(source: &str) -> String {
    let (mut result, mut copied, continuation) = (String::new(), 0, continuation(source));
    for line in ContentLine::all(source.as_bytes()) {
        if source[line.span()].lines().any(|line| line.len() > MAX_LINE_BYTES) {
            result += &source[copied..line.span().start];
            result += &fold(&line.unfolded(source), &continuation);
            copied = line.span().end;
        }
    }
    result + &source[copied..]
}

/// A calendar as UTF-8. Some programs fold inside a character, or write a field in their system's encoding.
pub(super) fn decode(bytes: &[u8]) -> String {
    let source = splice::decode(bytes).unwrap_or_else(|_| {
        let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
        let (mut source, mut copied) = (String::new(), 0);
        for line in ContentLine::all(bytes).into_iter().filter(|line| str::from_utf8(&bytes[line.span()]).is_err()) {
            source += &String::from_utf8_lossy(&bytes[copied..line.span().start]);
            copied = line.span().end;
            source += &decode_line(&line.0.into_iter().flat_map(|piece| &bytes[piece]).copied().collect::<Vec<_>>());
        }
        (source + &String::from_utf8_lossy(&bytes[copied..])).trim_end_matches('\0').into()
    });
    if source.contains('\n') { source } else { source.replace('\r', "\r\n") }
}

fn decode_line(line: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(line) {
        return text.into();
    }
    let western = WINDOWS_1252.decode_without_bom_handling(line).0;
    let mut parameters = western.split(':').next().unwrap_or_default().split(';');
    let declared = parameters.find_map(|parameter| {
        let (_, label) = parameter.split_once('=').filter(|(name, _)| name.eq_ignore_ascii_case("CHARSET"))?;
        Some((parameter, Encoding::for_label_no_replacement(label.as_bytes()).filter(|&found| found != UTF_8)?))
    });
    match declared {
        Some((parameter, encoding)) => {
            encoding.decode_without_bom_handling(line).0.replacen(parameter, "CHARSET=UTF-8", 1)
        }
        None => western.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_is_decoded_by_itself() {
        let saved = b"A:Caf\xC3\r\n \xA9\r\nB:Caf\xE9\r\nC;charset=koi8-r:\xC4\xC1\r\nD:Caf\xC3\xA9\r\n\0\0";
        assert_eq!(decode(saved), "A:Café\r\nB:Café\r\nC;CHARSET=UTF-8:да\r\nD:Café\r\n");
        assert_eq!(decode(b"A:a\rB:b\r"), "A:a\r\nB:b\r\n");
    }

    #[test]
    fn only_long_lines_are_folded_again() {
        let (full, long) = (format!("A:{}\n b\n\n", "a".repeat(73)), format!("B:b\n {}", "ж".repeat(38)));
        assert_eq!(refolded(&format!("{full}{long}\n")), format!("{full}B:b{}\n жжжж\n", "ж".repeat(34)));
    }
}
