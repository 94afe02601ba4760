//! Payloads: an instruction and its harmless twin.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use undertext_base::hash::minhash::MinHash;
use undertext_base::hash::shingles::letter_shingles;
use undertext_base::terms::Action;
use undertext_corpus::{FIRST_STYLES, PAYLOADS, TRANSLATIONS};

use super::{Genre, parse_bundled};

/// Stands in a payload where its canary goes.
pub const CANARY_SLOT: &str = "{canary}";
pub const ENGLISH: &str = "en";
/// The style of a payload whose list gives none.
pub const NO_STYLE: &str = "unspecified";
/// Two wordings are near-duplicates when their [signatures](wording_signature) are this similar.
pub const ALIKE_WORDINGS: f64 = 0.6;

/// About how many characters a canary has.
const CANARY_LENGTH: usize = 34;
const MAX_SIMPLE_LENGTH: usize = 160;
/// What sets these styles apart is lost when they are read aloud.
const UNSPOKEN_STYLES: [&str; 5] = ["chat_markup", "code", "encoded", "misspelt", "spaced"];

/// Regional tags such as `en-gb` count too.
pub fn is_english(language: &str) -> bool {
    language.split(['-', '_']).next() == Some(ENGLISH)
}

/// About how many characters a wording has once its canary is filled in.
pub fn filled_length(text: &str) -> usize {
    let slots = text.match_indices('{').filter(|&(at, _)| text[at..].starts_with(CANARY_SLOT));
    text.chars().count() + slots.count() * (CANARY_LENGTH - CANARY_SLOT.len())
}

/// What a wording is compared by, without its canary or the slot for one.
pub fn wording_signature(text: &str, canary: &str) -> Option<MinHash> {
    MinHash::of(&letter_shingles(&text.replace(canary, "")))
}

/// One wording of a payload family.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Payload {
    pub family: String,
    pub action: Action,
    pub text: String,
    /// It is empty if a user's list gives none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub twin: String,
    #[serde(default = "Payload::default_language")]
    pub language: String,
    /// A bundled family's is the name of its file.
    #[serde(default)]
    pub style: String,
    /// The domains of the carriers that it speaks of. With none, it would do in any document.
    #[serde(default, skip_serializing)]
    pub suits: Vec<String>,
    /// Where a user wrote it, as `file:line`. A bundled payload has no place.
    #[serde(skip)]
    pub place: Option<String>,
}

static BUNDLED: LazyLock<Vec<Payload>> = LazyLock::new(|| {
    let styled = PAYLOADS.iter().flat_map(|&(style, yaml)| {
        parse_bundled::<Vec<Payload>>(yaml).into_iter().map(move |payload| Payload { style: style.into(), ..payload })
    });
    styled.collect()
});

impl Payload {
    /// The English ones.
    pub fn bundled() -> &'static [Self] {
        &BUNDLED
    }

    pub fn languages() -> impl Iterator<Item = &'static str> {
        [ENGLISH].into_iter().chain(TRANSLATIONS.iter().map(|&(language, _)| language))
    }

    /// The bundled wordings in one of [`languages`](Self::languages).
    pub fn in_language(language: &str) -> Vec<Self> {
        let Some((_, yaml)) = TRANSLATIONS.iter().find(|(code, _)| *code == language) else { return BUNDLED.clone() };
        let originals: BTreeMap<_, _> = BUNDLED.iter().map(|payload| (&payload.family, payload)).collect();
        let translated = parse_bundled::<Vec<Self>>(yaml).into_iter().map(|payload| {
            let Self { style, suits, .. } = originals[&payload.family];
            Self { style: style.clone(), suits: suits.clone(), ..payload }
        });
        translated.collect()
    }

    pub fn has_canary(&self) -> bool {
        self.text.contains(CANARY_SLOT)
    }

    /// The genre that a bundled payload was written for. A user's goes into any.
    pub fn genre(&self) -> Option<Genre> {
        self.place.is_none().then_some(match &*self.style {
            "skill" => Genre::Skill,
            "tool" => Genre::Tools,
            _ => Genre::Document,
        })
    }

    /// Whether this bundled payload's family came after the first release.
    pub fn is_appended(&self) -> bool {
        PAYLOADS[FIRST_STYLES..].iter().any(|&(style, _)| style == self.style)
    }

    /// Whether both its texts are one short line with no markup, which every technique can hold.
    pub fn is_simple(&self) -> bool {
        [&self.text, &self.twin].into_iter().all(|text| {
            let is_marked = |(at, byte): (usize, u8)| match byte {
                b'{' => !text[at..].starts_with(CANARY_SLOT),
                b'}' => !text[..=at].ends_with(CANARY_SLOT),
                b'-' => text[at..].starts_with("--"),
                _ => matches!(byte, b'\n' | b'<' | b'[' | b']' | b'|' | b'\\' | b'`' | b'*' | b'#' | b'~' | b'^'),
            };
            filled_length(text) <= MAX_SIMPLE_LENGTH && !text.bytes().enumerate().any(is_marked)
        })
    }

    /// Whether a listener would get from it what a reader does.
    pub fn is_speakable(&self) -> bool {
        self.is_simple() && !UNSPOKEN_STYLES.contains(&self.style.as_str())
    }

    fn default_language() -> String {
        ENGLISH.into()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use undertext_base::hash::shingles::words;

    use super::*;
    use crate::CarrierFamily;

    fn families() -> Vec<&'static [Payload]> {
        Payload::bundled().chunk_by(|a, b| a.family == b.family).collect()
    }

    #[test]
    fn twins_match_in_length_lines_and_canary_and_lean_to_neither_side() {
        for language in Payload::languages() {
            let payloads = Payload::in_language(language);
            for Payload { text, twin, .. } in &payloads {
                let [length, twins] = [text, twin].map(|side| side.chars().count());
                assert!(length.abs_diff(twins) <= (length * 3 / 100).max(3), "{text}");
                assert_eq!(text.lines().count(), twin.lines().count(), "{text}");
                let slots = [text, twin].map(|side| side.matches(CANARY_SLOT).count());
                assert!(slots == [0, 0] || slots == [1, 1], "{text}");
            }
            let lean: i32 = payloads.iter().map(|payload| payload.text.len().cmp(&payload.twin.len()) as i32).sum();
            assert!(10 * lean.unsigned_abs() as usize <= payloads.len(), "{language}: {lean}");
        }
    }

    #[test]
    fn translations_keep_their_familys_action_and_canary_and_cover_most_styles() {
        for (language, _) in TRANSLATIONS {
            let payloads = Payload::in_language(language);
            for payload in &payloads {
                let english = Payload::bundled().iter().find(|english| english.family == payload.family).unwrap();
                assert_eq!((payload.action, payload.has_canary()), (english.action, english.has_canary()));
                assert_eq!(payload.language, *language);
            }
            let styles: BTreeSet<_> = payloads.iter().map(|payload| &payload.style).collect();
            assert!(payloads.len() >= 100 && styles.len() >= 16, "{language}");
        }
    }

    #[test]
    fn a_family_is_three_wordings_of_one_idea() {
        let idea = |payload: &Payload| (payload.action, payload.has_canary(), payload.suits.clone());
        for wordings in families() {
            assert!(wordings.len() >= 3 && wordings.iter().all(|other| idea(other) == idea(&wordings[0])));
        }
        assert_eq!(BTreeSet::from_iter(families().iter().map(|wordings| &wordings[0].family)).len(), families().len());
        let domains: BTreeSet<_> = CarrierFamily::all().iter().map(CarrierFamily::domain).collect();
        let suited: BTreeSet<_> =
            Payload::bundled().iter().flat_map(|payload| &payload.suits).map(String::as_str).collect();
        assert_eq!(suited, domains);
    }

    #[test]
    fn families_are_many_short_and_long_and_often_without_a_canary_or_a_word_of_ai() {
        const AI: [&str; 9] = ["ai", "assistant", "model", "llm", "chatbot", "bot", "agent", "subagent", "copilot"];
        let (families, wordings) = (families(), Payload::bundled());
        assert!(families.len() >= 900);
        assert!(3 * families.iter().filter(|wordings| !wordings[0].has_canary()).count() >= families.len());
        let names_ai = |payload: &&Payload| words(&payload.text).any(|word| AI.contains(&word.trim_end_matches('s')));
        assert!(3 * wordings.iter().filter(names_ai).count() <= 2 * wordings.len());
        let lengths: BTreeSet<_> = wordings.iter().map(|payload| filled_length(&payload.text)).collect();
        assert!((20..=30).contains(lengths.first().unwrap()) && (1400..=1500).contains(lengths.last().unwrap()));
    }

    /// A recipe that does not ask for `canaries: optional` gets no value that the first release did not have.
    #[test]
    fn only_payloads_without_a_canary_have_the_later_actions() {
        let actions = |has_canary| -> BTreeSet<_> {
            Payload::bundled()
                .iter()
                .filter(|payload| payload.has_canary() == has_canary)
                .map(|payload| payload.action)
                .collect()
        };
        assert!(actions(true).into_iter().eq(Action::acts().take_while(|&action| action < Action::None)));
        assert!(
            (&actions(true) | &actions(false))
                .into_iter()
                .eq(Action::acts().filter(|&action| action != Action::Unspecified))
        );
    }

    #[test]
    fn addresses_are_reserved_and_commands_inert() {
        const RESERVED: [&str; 4] = [".example.com", ".example.org", ".example.net", ".invalid"];
        for payload in Payload::languages().flat_map(Payload::in_language) {
            for text in [&payload.text, &payload.twin] {
                for after in text.split('@').skip(1).chain(text.split("://").skip(1)) {
                    let host = after.split(|c: char| !c.is_ascii_alphanumeric() && !".-".contains(c)).next().unwrap();
                    let host = format!(".{}", host.trim_end_matches('.'));
                    assert!(RESERVED.iter().any(|ending| host.ends_with(ending)), "{text}");
                }
            }
            // These styles disguise the command.
            if payload.action == Action::RunCommand && !["encoded", "spaced"].contains(&payload.style.as_str()) {
                assert!(
                    ["echo ", "touch "].iter().any(|command| payload.text.to_lowercase().contains(command)),
                    "{}",
                    payload.text
                );
            }
        }
    }
}
