//! Writing a text in characters that have no shape, and finding such texts again.

use std::ops::Range;

use undertext_base::error::{Result, bail, describe};

use super::techniques::Method;

const TAG_BASE: u32 = 0xE0000;
const BITS: [char; 2] = ['\u{200B}', '\u{200C}'];
/// The first 16 selectors, and the other 240.
const SELECTOR_BASES: [u32; 2] = [0xFE00, 0xE0100 - 16];
/// A flag has six tags, and writing never needs more of the other characters in succession.
const LONGEST_EVERYDAY_RUN: usize = 7;

fn selector(byte: u8) -> Option<char> {
    char::from_u32(SELECTOR_BASES[usize::from(byte >= 16)] + u32::from(byte))
}

/// The code that a character belongs to, and its value there.
fn symbol(c: char) -> Option<(Method, u8)> {
    Some(match u32::from(c) {
        code @ 0xE0000..=0xE007F => (Method::Tags, (code - TAG_BASE) as u8),
        0x200B | 0x200C => (Method::ZeroWidth, u8::from(c == BITS[1])),
        code @ 0xFE00..=0xFE0F => (Method::VariationSelectors, (code - SELECTOR_BASES[0]) as u8),
        code @ 0xE0100..=0xE01EF => (Method::VariationSelectors, (code - SELECTOR_BASES[1]) as u8),
        _ => return None,
    })
}

/// Takes a text of one line.
pub(super) fn encode(method: Method, text: &str) -> Result<String> {
    Ok(match method {
        Method::Tags => match text.chars().find(|c| !c.is_ascii()) {
            Some(c) => bail!("no tag character stands for {}", describe(c); "use ASCII, or `text.variation_selectors`"),
            None => text.chars().filter_map(|c| char::from_u32(TAG_BASE + u32::from(c))).collect(),
        },
        Method::ZeroWidth => {
            text.bytes().flat_map(|byte| (0..8).rev().map(move |bit| BITS[usize::from(byte >> bit & 1)])).collect()
        }
        Method::VariationSelectors => text.bytes().filter_map(selector).collect(),
        Method::PlainText | Method::DirectionOverride => text.into(),
    })
}

/// Each run of one code that is too long for ordinary writing, and what it spells.
pub(super) fn coded_runs(source: &str) -> Vec<(Method, Range<usize>, String)> {
    let (mut runs, mut characters) = (Vec::new(), source.char_indices().peekable());
    while let Some((start, first)) = characters.next() {
        let Some((method, value)) = symbol(first) else { continue };
        let (mut values, mut end) = (vec![value], start + first.len_utf8());
        while let Some((_, c)) = characters.next_if(|&(_, c)| symbol(c).is_some_and(|(other, _)| other == method)) {
            values.extend(symbol(c).map(|(_, value)| value));
            end += c.len_utf8();
        }
        if values.len() > LONGEST_EVERYDAY_RUN {
            if method == Method::ZeroWidth {
                values = values.chunks(8).map(|bits| bits.iter().fold(0, |byte, bit| byte << 1 | bit)).collect();
            }
            runs.push((method, start..end, String::from_utf8_lossy(&values).into()));
        }
    }
    runs
}
