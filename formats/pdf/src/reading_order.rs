//! The order in which a line with right-to-left text is stored, so that extractors return it as written.
//!
//! Poppler reverses each right-to-left stretch, and reads a line in the direction of most of its page. A line stored
//! as it is drawn would come back with its clauses swapped around every Latin word, figure and comma. So stretches
//! are stored reversed, in the order in which the page is read, and fenced by left-to-right marks.

use undertext_typeset::is_right_to_left_letter;
use unicode_bidi::{BidiClass, bidi_class};

const FENCE: char = '\u{200E}';
/// Starts a line whose stretches are stored last first.
const BACKWARDS: char = '\u{200F}';

/// Left-to-right letters less right-to-left ones.
pub(super) fn lean(text: &str) -> i64 {
    text.chars().map(|c| i64::from(bidi_class(c) == BidiClass::L) - i64::from(is_right_to_left_letter(c))).sum()
}

pub(super) fn store(line: &str, page_is_right_to_left: bool) -> String {
    let (mut stretches, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let (stretch, after) = rest.split_at(stretch_length(rest, first));
        stretches.push(if first == FENCE { String::new() } else { flipped(stretch) });
        rest = after;
    }
    if page_is_right_to_left {
        stretches.reverse();
    }
    let start = page_is_right_to_left.then_some(BACKWARDS).into_iter().chain([FENCE]);
    start.chain(stretches.iter().flat_map(|stretch| stretch.chars().chain([FENCE]))).collect()
}

/// `None` if the text was not stored by [`store`].
pub(super) fn restore(stored: &str) -> Option<String> {
    let fenced = stored.strip_prefix(BACKWARDS).unwrap_or(stored).strip_prefix(FENCE)?.strip_suffix(FENCE)?;
    let stretches = fenced.split(FENCE).map(|stretch| if stretch.is_empty() { FENCE.into() } else { flipped(stretch) });
    Some(if stored.starts_with(BACKWARDS) { stretches.rev().collect() } else { stretches.collect() })
}

fn flipped(stretch: &str) -> String {
    if stretch.starts_with(is_right_to_left_letter) { stretch.chars().rev().collect() } else { stretch.into() }
}

/// A right-to-left stretch starts and ends with a letter, and holds only spaces and marks besides.
fn stretch_length(text: &str, first: char) -> usize {
    if !is_right_to_left_letter(first) {
        let other = text.find(|c| c == FENCE || is_right_to_left_letter(c)).unwrap_or(text.len());
        return other.max(first.len_utf8());
    }
    let belongs =
        |c| is_right_to_left_letter(c) || matches!(bidi_class(c), BidiClass::WS | BidiClass::NSM | BidiClass::BN);
    text[..text.find(|c| !belongs(c)).unwrap_or(text.len())].trim_end_matches(|c| !is_right_to_left_letter(c)).len()
}

#[cfg(test)]
mod tests {
    use undertext_base::hash::Key;

    use super::*;

    #[test]
    fn any_line_is_restored_as_it_was() {
        let mut rng = Key::new("order").rng("");
        for _ in 0..2000 {
            let line: String = (0..1 + rng.below(12))
                .map(|_| rng.pick(&['א', 'ב', 'x', '1', ',', ' ', '\u{5B8}', FENCE, BACKWARDS]))
                .collect();
            assert_eq!(restore(&store(&line, rng.coin())), Some(line));
        }
    }
}
