//! Canaries: five plain words that identify one planted text.

use std::sync::LazyLock;

use undertext_base::hash::Key;

pub const WORDS_PER_CANARY: usize = 5;

/// Sorted by length, so that words of one length form a slice.
static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut words: Vec<_> = undertext_corpus::CANARY_WORDS.lines().collect();
    words.sort_by_key(|word| word.len());
    words
});

/// The canaries of one plant. They match in length word for word and share no word.
#[derive(Default)]
pub struct Canaries {
    pub instruction: String,
    pub twin: String,
}

impl Canaries {
    pub fn derive(plant: &Key) -> Self {
        let mut rng = plant.rng("canary");
        let mut taken = Vec::new();
        let mut take = |choices: &[&'static str]| loop {
            let word = *rng.pick(choices);
            if !taken.contains(&word) {
                taken.push(word);
                return word;
            }
        };
        let instruction = [(); WORDS_PER_CANARY].map(|()| take(&WORDS));
        let twin = instruction.map(|word| take(of_length(word.len())));
        Self { instruction: instruction.join(" "), twin: twin.join(" ") }
    }
}

pub fn is_canary_word(word: &str) -> bool {
    of_length(word.len()).contains(&word)
}

fn of_length(length: usize) -> &'static [&'static str] {
    &WORDS[WORDS.partition_point(|word| word.len() < length)..WORDS.partition_point(|word| word.len() <= length)]
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_list_is_long_plain_and_never_runs_out_at_any_length() {
        assert!(WORDS.len() >= 1024);
        assert_eq!(WORDS.iter().collect::<BTreeSet<_>>().len(), WORDS.len());
        for word in WORDS.iter() {
            assert!(word.bytes().all(|byte| byte.is_ascii_lowercase()), "{word}");
            assert!(of_length(word.len()).len() >= 4 * WORDS_PER_CANARY, "{word}");
        }
    }

    #[test]
    fn a_twins_canary_has_the_same_shape_and_other_words() {
        for n in 0..500 {
            let Canaries { instruction, twin } = Canaries::derive(&Key::new("canary").nth(n));
            assert!(instruction.split(' ').map(str::len).eq(twin.split(' ').map(str::len)));
            let words: BTreeSet<_> = instruction.split(' ').chain(twin.split(' ')).collect();
            assert_eq!(words.len(), 2 * WORDS_PER_CANARY);
        }
    }
}
