//! What a rule may depend on that the file does not decide, such as the window's width.

use std::collections::BTreeMap;

/// The number of the condition that the reader prefers dark colours.
pub const PREFERS_DARK: usize = 0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Condition {
    Always,
    Never,
    /// The condition of this number is true, or is false.
    When(usize, bool),
}

impl Condition {
    /// `true_ones` are the numbers of the conditions that are taken to be true.
    pub fn holds(self, true_ones: &[usize]) -> bool {
        match self {
            Self::When(number, wanted) => true_ones.contains(&number) == wanted,
            _ => self == Self::Always,
        }
    }
}

/// Numbers conditions by their text. Each is taken to be free of the others, which allows more than can happen.
#[derive(Default)]
pub struct Conditions(BTreeMap<String, usize>);

impl Conditions {
    pub fn open(&mut self, text: &str) -> Condition {
        let next = PREFERS_DARK + 1 + self.0.len();
        Condition::When(*self.0.entry(text.into()).or_insert(next), true)
    }

    /// The numbers of those whose text passes a test.
    pub fn those(&self, holds: impl Fn(&str) -> bool) -> Vec<usize> {
        self.0.iter().filter(|(text, _)| holds(text)).map(|(_, &number)| number).collect()
    }

    /// A list of media queries, for a screen.
    pub fn media(&mut self, list: &str) -> Condition {
        const OTHER_TYPES: [&str; 9] =
            ["print", "speech", "aural", "braille", "embossed", "handheld", "projection", "tty", "tv"];
        let (list, mut open) = (list.to_ascii_lowercase(), Vec::new());
        for query in list.split(',') {
            let words: Vec<_> = query.split_whitespace().skip_while(|&word| word == "only").collect();
            match words[..] {
                [] if list.contains(',') => {}
                [] | ["all" | "screen"] => return Condition::Always,
                ["not", kind, ..] if OTHER_TYPES.contains(&kind) => return Condition::Always,
                ["not", "all" | "screen"] => {}
                [kind, ..] if OTHER_TYPES.contains(&kind) => {}
                ["all" | "screen", "and", ..] => open.push(words[2..].concat()),
                _ => open.push(words.concat()),
            }
        }
        match open.join(",").as_str() {
            "" => Condition::Never,
            "(prefers-color-scheme:dark)" => Condition::When(PREFERS_DARK, true),
            "(prefers-color-scheme:light)" => Condition::When(PREFERS_DARK, false),
            text => self.open(text),
        }
    }
}
