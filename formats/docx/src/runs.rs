//! Text in several runs, as Word leaves it after it has been typed at different times and checked for spelling.

use undertext_base::hash::Rng;

/// The number by which Word tells one editing session from another.
pub(super) fn session(rng: &mut Rng) -> String {
    format!("00{:06X}", rng.between(0x10_0000..=0xFF_FFFF))
}

/// Cuts before some words, about `one_in` so many. No piece is blank, unless the whole text is.
pub(super) fn between_words<'a>(text: &'a str, one_in: usize, rng: &mut Rng) -> Vec<&'a str> {
    let (mut cuts, mut earlier, mut has_letter) = (Vec::new(), '\0', false);
    for (at, letter) in text.char_indices() {
        if earlier == ' ' && has_letter && letter.is_alphanumeric() && rng.below(one_in) == 0 {
            cuts.push(at);
        }
        (earlier, has_letter) = (letter, has_letter || !letter.is_whitespace());
    }
    cut(text, cuts)
}

/// Also cuts inside words, at least once if it can, though never between letters that join or combine.
pub(super) fn within_words<'a>(text: &'a str, rng: &mut Rng) -> Vec<&'a str> {
    let stands_alone =
        |letter: char| matches!(letter, '\0'..='\u{2AF}' | '\u{391}'..='\u{481}' | '\u{4E00}'..='\u{9FFF}');
    let divide = |(index, piece): (usize, &'a str), rng: &mut Rng| {
        let pairs = piece.chars().zip(piece.char_indices().skip(1));
        let gaps = pairs.filter(|&(a, (_, b))| [a, b].iter().all(|&c| c.is_alphabetic() && stands_alone(c)));
        let gaps: Vec<_> = gaps.map(|(_, (at, _))| at).collect();
        let gap = gaps.get(rng.below(gaps.len())).filter(|_| index == 0 || rng.coin());
        cut(piece, gap.copied())
    };
    between_words(text, 3, rng).into_iter().enumerate().flat_map(|piece| divide(piece, rng)).collect()
}

fn cut(text: &str, cuts: impl IntoIterator<Item = usize>) -> Vec<&str> {
    let mut start = 0;
    cuts.into_iter().chain([text.len()]).map(|end| &text[std::mem::replace(&mut start, end)..end]).collect()
}

/// A run for each piece, of which some are marked as misspelt. `content` gives what a run holds. A run comes last.
pub(super) fn join(pieces: &[&str], sessions: &[String], rng: &mut Rng, content: impl Fn(&str) -> String) -> String {
    let runs = pieces.iter().enumerate().map(|(index, piece)| {
        let run = format!(r#"<w:r w:rsidR="{}">{}</w:r>"#, rng.pick(sessions), content(piece));
        let kind = match piece.split_whitespace().count() {
            _ if index + 1 == pieces.len() => return run,
            1 => "spell",
            2 => "gram",
            _ => return run,
        };
        format!(r#"<w:proofErr w:type="{kind}Start"/>{run}<w:proofErr w:type="{kind}End"/>"#)
    });
    runs.collect()
}

#[cfg(test)]
mod tests {
    use undertext_base::hash::Key;

    use super::*;

    #[test]
    fn pieces_spell_the_text_and_none_is_blank_or_starts_with_an_accent() {
        for text in ["  Say  the\n word cafe\u{301} now ", "添加菠萝", "Добавьте слово"] {
            for seed in 0..50 {
                let pieces = within_words(text, &mut Key::new("runs").nth(seed).rng(""));
                assert_eq!(pieces.concat(), text);
                assert!(pieces.len() > 1, "{pieces:?}");
                assert!(pieces.iter().all(|piece| !piece.trim().is_empty() && !piece.starts_with('\u{301}')));
            }
        }
    }
}
