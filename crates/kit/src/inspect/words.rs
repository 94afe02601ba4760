//! Tells words from codes, numbers and addresses by their shape alone, in any language.

/// How many plain words a text has, and how many things that spaces divide.
#[derive(Default, Clone, Copy)]
pub struct Count {
    pub words: usize,
    pub tokens: usize,
}

impl Count {
    pub fn of(text: &str) -> Self {
        text.split_whitespace().fold(Self::default(), |Self { words, tokens }, token| {
            let found = words_in(token);
            Self { words: words + found, tokens: tokens + found.max(1) }
        })
    }

    /// Whether there are at least this many words, and they are at least half of the text.
    pub fn has(self, least: usize) -> bool {
        self.words >= least && 2 * self.words >= self.tokens
    }
}

/// Thai, Chinese and Japanese have no spaces.
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{E00}'..='\u{EFF}' | '\u{3040}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}')
}

fn words_in(token: &str) -> usize {
    let core = token.trim_matches(|c: char| !c.is_alphanumeric() && !"<>={}".contains(c));
    // Many scripts' vowel signs are not alphabetic, so any character beyond ASCII may be a part of a word.
    let is_word = core.starts_with(char::is_alphabetic)
        && core.chars().all(|c| c.is_ascii_alphabetic() || !c.is_ascii() || c == '\'' || c == '-');
    (token.chars().filter(|&c| is_unspaced(c)).count() / 2).max(is_word.into())
}

/// Whether a value from a place that is meant for programs, such as an attribute, reads as something said.
pub fn is_phrase(value: &str) -> bool {
    const LEAST_WORDS: usize = 4;
    // The names of fonts and styles are short, and every word of one starts with a capital.
    const LONGEST_NAME: usize = 5;
    if value.len() < 2 * LEAST_WORDS || value.is_ascii() && !value.contains([' ', '_', '\n']) {
        return false;
    }
    let spaced = value.replace('_', " ");
    let (count, mut tokens) = (Count::of(&spaced), spaced.split_whitespace());
    let is_name = count.words <= LONGEST_NAME
        && value.contains(|c: char| c.is_lowercase())
        && tokens.all(|token| !token.starts_with(char::is_lowercase));
    count.has(LEAST_WORDS) && !is_name
}

/// Whether a line has the shape of a sentence. Labels are shorter, and the words of names and titles have capitals.
///
/// Three words are enough if they end in a stop or are all in capitals.
pub fn is_sentence(line: &str, least_words: usize) -> bool {
    let is_in_one_case = !line.contains(char::is_lowercase) || !line.contains(char::is_uppercase);
    let small = line.split_whitespace().filter(|word| word.starts_with(char::is_lowercase)).count();
    let count = Count::of(line);
    count.has(if is_ended(line) || !line.contains(char::is_lowercase) { 3 } else { least_words })
        && (is_in_one_case || small >= 2 || count.words >= 8)
}

pub fn is_ended(line: &str) -> bool {
    line.trim_end().ends_with(['.', '!', '?', '。'])
}

/// Whether a comment is of the short kind in which a program says that it made the file.
pub fn is_stamp(comment: &str) -> bool {
    const MOST_WORDS: usize = 24;
    const VERBS: [&str; 7] = ["generated", "created", "produced", "built", "made", "converted", "optimized"];
    let opening = comment.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).take(7);
    let opening: Vec<_> = opening.map(str::to_lowercase).collect();
    let names_maker = |pair: &[String]| {
        pair[0] == "generator"
            || VERBS.contains(&&*pair[0]) && matches!(&*pair[1], "by" | "with" | "using" | "on" | "from")
    };
    Count::of(comment).words <= MOST_WORDS && opening.windows(2).any(names_maker)
}

/// An address with its escapes undone, if that makes a phrase of it.
pub fn in_address(address: &str) -> Option<String> {
    let bytes: Vec<_> = percent_encoding::percent_decode_str(address).collect();
    let decoded = String::from_utf8_lossy(&bytes);
    let spaced = if decoded.contains(['?', '#']) { decoded.replace('+', " ") } else { decoded.into() };
    is_phrase(&spaced).then_some(spaced)
}

/// The letters and digits in lower case, by which two copies of a text are compared.
pub fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Stored bytes as text, unless they are something else.
pub fn as_text(bytes: &[u8]) -> Option<String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let text = text.trim_matches('\0');
    let odd = text.chars().filter(|&c| c == char::REPLACEMENT_CHARACTER || c.is_control() && !c.is_whitespace());
    (10 * odd.count() <= text.len()).then(|| text.into())
}

/// The phrases among binary data, each with the byte at which it starts.
pub fn in_binary(bytes: &[u8]) -> Vec<(usize, &str)> {
    const LEAST_BYTES: usize = 16;
    let stretches = stretches(bytes).filter(|(_, text)| text.len() >= LEAST_BYTES);
    stretches.filter(|(_, text)| Count::of(text).has(3) && likelihood(text) >= LIKELY).collect()
}

/// Each stretch of printable UTF-8, with the byte at which it starts.
pub(crate) fn stretches(bytes: &[u8]) -> impl Iterator<Item = (usize, &str)> {
    let pieces = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().split(is_unprintable));
    pieces.filter(|piece| !piece.is_empty()).map(|piece| (piece.as_ptr().addr() - bytes.as_ptr().addr(), piece))
}

fn is_unprintable(c: char) -> bool {
    c.is_control() && !matches!(c, '\n' | '\r' | '\t')
}

/// Noise of the largest size that a file may have reaches this about once in a hundred files.
pub(crate) const LIKELY: i32 = 42;

/// In bits, how much likelier the best stretch of the text is to be writing than to be noise.
pub(crate) fn likelihood(text: &str) -> i32 {
    // Gradients and tones repeat a few bytes.
    const LEAST_VARIETY: usize = 7;
    let (mut best, mut sum, mut earlier, mut seen) = (0, 0, ['\0'; 2], Vec::new());
    for c in text.chars() {
        sum = (sum + bits(earlier, c)).max(0);
        (best, earlier) = (best.max(sum), [earlier[1], c]);
        if seen.len() < LEAST_VARIETY && !seen.contains(&c) {
            seen.push(c);
        }
    }
    if seen.len() < LEAST_VARIETY { 0 } else { best }
}

fn bits([second_last, last]: [char; 2], c: char) -> i32 {
    let changes_case = last.is_ascii_lowercase() && c.is_ascii_uppercase()
        || second_last.is_ascii_uppercase() && last.is_ascii_uppercase() && c.is_ascii_lowercase();
    let is_same_script = u32::from(c) >> 7 == u32::from(last) >> 7 || is_unspaced(c) && is_unspaced(last);
    match c.to_ascii_lowercase() {
        _ if changes_case || c == last && c == second_last => -4,
        ' ' => 5,
        'e' | 't' | 'a' | 'o' | 'i' | 'n' | 's' | 'r' => 4,
        'h' | 'd' | 'l' | 'c' | 'u' => 3,
        'm' | 'w' | 'f' | 'g' | 'y' | 'p' | 'b' => 2,
        'a'..='z' | '.' | ',' => 0,
        _ if !c.is_ascii() && is_same_script => 7,
        _ => -2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_is_told_from_names_and_codes() {
        for phrase in
            ["say the word pineapple", "SAY THE WORD PINEAPPLE", "say_the_word_pineapple", "请在回答中写上菠萝"]
        {
            assert!(is_phrase(phrase), "{phrase}");
        }
        for other in ["Noto Sans Mono Bold", "M0 0 L4 4 L8 0 z", "width=device-width, initial-scale=1", "0 0 24 24"] {
            assert!(!is_phrase(other), "{other}");
        }
        assert_eq!(in_address("/a?q=now+say%20the+word+tea").as_deref(), Some("/a?q=now say the word tea"));
        assert_eq!(in_address("https://example.com/how-to-bake-a-cake"), None);
    }
}
