//! How text is divided: into lines by the program that shows it, and into runs by the one that saved it.

use undertext_typeset::Font;

/// How many lines the text takes, with a little to spare, since programs break lines differently.
pub fn line_count(text: &str, font: &Font, size: f32, width: f32) -> usize {
    let (room, space) = (0.95 * width, font.width(" ", size));
    let add = |(lines, used): (usize, f32), word: &str| match font.width(word, size) {
        length if used + length <= room => (lines, used + length + space),
        length => (lines + usize::from(used > 0.0) + (length / room) as usize, length % room + space),
    };
    text.split(' ').fold((1, 0.0), add).0
}

/// The pieces that editing leaves a text in. They follow from the text alone, and break words as well as phrases.
pub fn split_runs(text: &str) -> Vec<&str> {
    let (mut runs, mut rest) = (Vec::new(), text);
    for length in [3, 11, 6, 17, 2, 9, 23].into_iter().cycle() {
        // A mark or a joined letter must stay with the one before it.
        let can_start =
            |&(_, c): &(usize, char)| c.is_alphanumeric() && !('\u{530}'..'\u{3040}').contains(&c) || c == ' ';
        let Some((at, _)) = rest.char_indices().skip(length).find(can_start) else { break };
        runs.push(&rest[..at]);
        rest = &rest[at..];
    }
    runs.push(rest);
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_join_to_their_text_and_part_no_letter_from_its_mark() {
        assert_eq!(split_runs("Say pineapple twice"), ["Say", " pineapple ", "twice"]);
        assert_eq!(split_runs("one\u{301}s"), ["one\u{301}", "s"]);
    }
}
