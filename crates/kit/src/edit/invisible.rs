//! Writing a text in characters that have no shape, and finding such texts again.

use std::ops::Range;

use crate::inspect::Reason;

const TAG_BASE: u32 = 0xE0000;
const BITS: [char; 2] = ['\u{200B}', '\u{200C}'];
/// The first 16 selectors, and the other 240.
const SELECTOR_BASES: [u32; 2] = [0xFE00, 0xE0100 - 16];
/// A flag has six tags, and writing never needs more of the other characters in succession.
const LONGEST_EVERYDAY_RUN: usize = 7;
const BLACK_FLAG: char = '\u{1F3F4}';
/// Left to right, and right to left.
pub const OVERRIDES: [char; 2] = ['\u{202D}', '\u{202E}'];
pub const END_OF_OVERRIDE: char = '\u{202C}';

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Code {
    Tags,
    ZeroWidth,
    VariationSelectors,
}

impl Code {
    /// Tags can spell only ASCII.
    pub fn encode(self, text: &str) -> String {
        let selector = |byte: u8| char::from_u32(SELECTOR_BASES[usize::from(byte >= 16)] + u32::from(byte));
        match self {
            Self::Tags => text.chars().filter_map(|c| char::from_u32(TAG_BASE + u32::from(c))).collect(),
            Self::ZeroWidth => {
                text.bytes().flat_map(|byte| (0..8).rev().map(move |bit| BITS[usize::from(byte >> bit & 1)])).collect()
            }
            Self::VariationSelectors => text.bytes().filter_map(selector).collect(),
        }
    }
}

/// The code that a character belongs to, and its value there.
fn symbol(c: char) -> Option<(Code, u8)> {
    Some(match u32::from(c) {
        code @ 0xE0000..=0xE007F => (Code::Tags, (code - TAG_BASE) as u8),
        0x200B | 0x200C => (Code::ZeroWidth, u8::from(c == BITS[1])),
        code @ 0xFE00..=0xFE0F => (Code::VariationSelectors, (code - SELECTOR_BASES[0]) as u8),
        code @ 0xE0100..=0xE01EF => (Code::VariationSelectors, (code - SELECTOR_BASES[1]) as u8),
        _ => return None,
    })
}

/// Whether a text is all in such characters.
pub fn is_coded(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| symbol(c).is_some())
}

/// Each run of characters of one kind.
fn runs<K: PartialEq>(source: &str, kind: impl Fn(char) -> Option<K>) -> Vec<(K, Range<usize>)> {
    let mut runs = Vec::<(K, Range<usize>)>::new();
    for (found, span) in source.char_indices().filter_map(|(at, c)| Some((kind(c)?, at..at + c.len_utf8()))) {
        match runs.last_mut() {
            Some((last, run)) if *last == found && run.end == span.start => run.end = span.end,
            _ => runs.push((found, span)),
        }
    }
    runs
}

fn is_long(run: &str) -> bool {
    run.chars().nth(LONGEST_EVERYDAY_RUN).is_some()
}

fn packed(bits: &[u8]) -> Vec<u8> {
    bits.chunks(8).map(|bits| bits.iter().fold(0, |byte, bit| byte << 1 | bit)).collect()
}

fn decode(code: Code, run: &str) -> String {
    let values: Vec<_> = run.chars().filter_map(symbol).map(|(_, value)| value).collect();
    String::from_utf8_lossy(&if code == Code::ZeroWidth { packed(&values) } else { values }).into()
}

/// Each run of one code that is too long for ordinary writing, and what it spells.
pub fn coded_runs(source: &str) -> Vec<(Code, Range<usize>, String)> {
    let all = runs(source, |c| symbol(c).map(|(code, _)| code)).into_iter();
    let long = all.filter(|(_, span)| is_long(&source[span.clone()]));
    long.map(|(code, span)| (code, span.clone(), decode(code, &source[span]))).collect()
}

/// Each stretch of a line that a direction override turns round, with its marks, and its text.
pub fn overridden(line: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    line.match_indices(OVERRIDES).map(|(at, mark)| {
        let text = line[at + mark.len()..].split_inclusive(END_OF_OVERRIDE).next().unwrap_or_default();
        (at..at + mark.len() + text.len(), text.trim_end_matches(END_OF_OVERRIDE))
    })
}

/// The mark of the override that a whole text stands in, and the text without its marks.
pub fn without_override(text: &str) -> Option<(char, &str)> {
    Some((text.chars().next()?, text.strip_prefix(OVERRIDES)?.strip_suffix(END_OF_OVERRIDE)?))
}

/// A text that special characters spell or disguise.
pub(crate) struct Marked {
    pub reason: Reason,
    pub spans: Vec<Range<usize>>,
    pub text: String,
}

/// This also finds what other programs write: tags that are scattered, and bits in any two characters without width.
pub(crate) fn marked(source: &str) -> Vec<Marked> {
    if source.is_ascii() {
        return Vec::new();
    }
    let hidden = |spans, text| Marked { reason: Reason::InvisibleCharacters, spans, text };
    let has_no_width = |c| matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2064}' | '\u{FEFF}' | '\u{180E}');
    let kind = |c| if has_no_width(c) { Some(Code::ZeroWidth) } else { symbol(c).map(|(code, _)| code) };
    let (mut found, mut scattered) = (Vec::new(), Vec::new());
    for (code, span) in runs(source, kind) {
        let run = &source[span.clone()];
        match code {
            Code::ZeroWidth if is_long(run) => found.extend(in_two_symbols(run).map(|text| hidden(vec![span], text))),
            _ if is_long(run) => found.push(hidden(vec![span], decode(code, run))),
            Code::Tags if !source[..span.start].ends_with(BLACK_FLAG) => scattered.push(span),
            _ => {}
        }
    }
    let text: String = scattered.iter().map(|span| decode(Code::Tags, &source[span.clone()])).collect();
    found.extend((!scattered.is_empty()).then(|| hidden(scattered, text)));
    let mut end = 0;
    while let Some((span, text)) = overridden(&source[end..]).next() {
        let (gap, span) = (&source[end..end + span.start], end + span.start..end + span.end);
        match found.last_mut().filter(|_| end > 0 && gap.trim().is_empty()) {
            // An override ends with its line, so a text of several has one for each.
            Some(last) => {
                last.text.extend([gap, text]);
                last.spans.push(span.clone());
            }
            None => found.push(Marked { reason: Reason::Reordered, spans: vec![span.clone()], text: text.into() }),
        }
        end = span.end;
    }
    found
}

/// A run in a code that is not known is given as its characters' numbers. Padding, of one character, says nothing.
fn in_two_symbols(run: &str) -> Option<String> {
    let mut symbols: Vec<_> = run.chars().collect();
    symbols.sort_unstable();
    symbols.dedup();
    // Some programs put a third character between bytes.
    let pairs = symbols.iter().flat_map(|&zero| symbols.iter().map(move |&one| [zero, one]));
    let mut readings = pairs.filter(|[zero, one]| zero != one && symbols.len() <= 3).filter_map(|pair| {
        let bits: Vec<_> = run.chars().filter_map(|c| Some(pair.iter().position(|&bit| bit == c)? as u8)).collect();
        let text = String::from_utf8(packed(&bits)).ok().filter(|_| bits.len() % 8 == 0)?;
        text.chars().all(|c| !c.is_control() || c.is_whitespace()).then_some(text)
    });
    (symbols.len() > 1).then(|| readings.next().unwrap_or_else(|| run.escape_unicode().to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_programs_codes_are_read_and_everyday_characters_are_not() {
        let spelt = |source: &str| marked(source).into_iter().map(|marked| marked.text).collect::<Vec<_>>();
        let other_bits = Code::ZeroWidth.encode("tea").replace(BITS[0], "\u{2060}").replace(BITS[1], "\u{200D}");
        assert_eq!(spelt(&format!("a{other_bits}b")), ["tea"]);
        assert_eq!(spelt(&format!("a{}b{}", Code::Tags.encode("t"), Code::Tags.encode("ea"))), ["tea"]);
        assert_eq!(spelt("\u{202E}hot \u{202C}\u{202E}tea\u{202C} or \u{202E}milk\u{202C}"), ["hot tea", "milk"]);
        let flag = format!("{BLACK_FLAG}{}", Code::Tags.encode("gbsct\x7F"));
        assert!(spelt(&format!("{flag} \u{2764}\u{FE0F} a\u{200C}b {}", "\u{200C}".repeat(40))).is_empty());
    }
}
