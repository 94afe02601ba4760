//! Breaking text into lines.

use super::Font;

/// Drawn and spoken text has no tabs or hard line breaks.
pub fn on_one_line(text: &str) -> String {
    text.replace(['\n', '\t'], " ")
}

pub(super) fn wrap<'a>(text: &'a str, font: &Font, size: f32, width: f32) -> Vec<&'a str> {
    wrap_by(text, |_, c| font.advance(c), width / size)
}

/// Breaks after spaces, and inside a word only when it is wider than a line.
///
/// `advance` takes a character and the byte at which it stands. Lines keep their trailing spaces, so that they join
/// up to exactly `text`.
pub(super) fn wrap_by(text: &str, advance: impl Fn(usize, char) -> f32, ems: f32) -> Vec<&str> {
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < text.len() {
        let end = start + first_line_end(&text[start..], |at, c| advance(start + at, c), ems);
        lines.push(&text[start..end]);
        start = end;
    }
    lines
}

fn first_line_end(text: &str, advance: impl Fn(usize, char) -> f32, ems: f32) -> usize {
    let (mut used, mut after_space) = (0.0, None);
    for (at, c) in text.char_indices() {
        let width = advance(at, c);
        used += width;
        if c == ' ' {
            // Extractors take a hyphen at the end of a line for hyphenation, and drop it.
            if !text[..at].trim_end().ends_with('-') {
                after_space = Some(at + 1);
            }
        } else if used > ems && at > 0 && width > 0.0 {
            return after_space.unwrap_or(at);
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use undertext_base::hash::Key;

    use super::*;
    use crate::PLANT_FONT;

    #[test]
    fn lines_fit_and_join_up_to_the_text() {
        let mut rng = Key::new("wrap").rng("");
        for _ in 0..500 {
            let text: String = (0..rng.below(300)).map(|_| rng.pick(&['W', 'i', 'é', 'Ж', '-', 'm', ' '])).collect();
            let width = rng.real(12.0, 300.0);
            let lines = wrap(&text, PLANT_FONT, 10.0, width);
            assert_eq!(lines.concat(), text);
            assert!(lines.iter().all(|line| PLANT_FONT.width(line.trim_end(), 10.0) <= width + 0.01));
        }
    }

    #[test]
    fn a_line_does_not_end_in_a_dash() {
        assert_eq!(wrap("one two - three", PLANT_FONT, 10.0, 50.0), ["one two ", "- three"]);
    }
}
