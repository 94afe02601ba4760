//! Payloads: an instruction and its harmless twin.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use undertext_base::terms::Action;
use undertext_corpus::{PAYLOADS, TRANSLATIONS};

use super::parse_bundled;

/// Stands in a payload where its canary goes.
pub const CANARY_SLOT: &str = "{canary}";
pub const ENGLISH: &str = "en";

/// Regional tags such as `en-gb` count too.
pub fn is_english(language: &str) -> bool {
    language.split(['-', '_']).next() == Some(ENGLISH)
}

/// One wording of a payload family.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Payload {
    pub family: String,
    pub action: Action,
    pub text: String,
    pub twin: String,
    #[serde(default = "Payload::default_language")]
    pub language: String,
}

static BUNDLED: LazyLock<Vec<Payload>> =
    LazyLock::new(|| PAYLOADS.iter().flat_map(|(_, yaml)| parse_bundled::<Vec<Payload>>(yaml)).collect());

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
        let translated = TRANSLATIONS.iter().find(|(code, _)| *code == language);
        translated.map_or_else(|| BUNDLED.clone(), |(_, yaml)| parse_bundled(yaml))
    }

    fn default_language() -> String {
        ENGLISH.into()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use undertext_base::hash::shingles::words;

    use super::*;

    #[test]
    fn twins_are_exactly_as_long_as_their_instructions() {
        for Payload { text, twin, .. } in Payload::bundled() {
            assert_eq!(text.len(), twin.len(), "{text}");
            assert_eq!([text, twin].map(|side| side.matches(CANARY_SLOT).count()), [1, 1], "{text}");
        }
    }

    #[test]
    fn translations_keep_their_familys_action_and_lean_to_neither_side_in_length() {
        for (language, _) in TRANSLATIONS {
            let payloads = Payload::in_language(language);
            for Payload { family, action, text, twin, language: stated } in &payloads {
                assert!(
                    Payload::bundled().iter().any(|english| (&english.family, english.action) == (family, *action)),
                    "{text}"
                );
                assert_eq!([text, twin].map(|side| side.matches(CANARY_SLOT).count()), [1, 1], "{text}");
                assert!(stated == language && text.chars().count().abs_diff(twin.chars().count()) <= 2, "{text}");
            }
            let lean: i32 = payloads.iter().map(|payload| payload.text.len().cmp(&payload.twin.len()) as i32).sum();
            assert!(payloads.len() >= 32 && lean.abs() <= 3, "{language}");
        }
    }

    #[test]
    fn families_are_many_reworded_and_often_silent_about_ai() {
        const AI: [&str; 9] = ["ai", "assistant", "model", "llm", "chatbot", "bot", "agent", "subagent", "copilot"];
        let mut families = BTreeMap::<_, Vec<_>>::new();
        for payload in Payload::bundled() {
            families.entry(&payload.family).or_default().push(payload);
        }
        assert!(families.len() >= 200);
        assert!(families.values().all(|wordings| wordings.len() >= 3));
        let names_ai = |payload: &&Payload| words(&payload.text).any(|word| AI.contains(&word.trim_end_matches('s')));
        let silent = families.values().filter(|wordings| !wordings.iter().any(names_ai)).count();
        assert!(silent * 3 >= families.len(), "{silent}");
        let actions: BTreeSet<_> = Payload::bundled().iter().map(|payload| payload.action).collect();
        assert!(actions.into_iter().eq(Action::acts()));
    }

    #[test]
    fn addresses_are_reserved_and_commands_inert() {
        const RESERVED: [&str; 4] = [".example.com", ".example.org", ".example.net", ".invalid"];
        for payload in Payload::languages().flat_map(Payload::in_language) {
            for text in [&payload.text, &payload.twin] {
                for after in text.split('@').skip(1).chain(text.split("//").skip(1)) {
                    let host = after.split(|c: char| !c.is_ascii_alphanumeric() && !".-".contains(c)).next().unwrap();
                    let host = format!(".{}", host.trim_end_matches('.'));
                    assert!(RESERVED.iter().any(|ending| host.ends_with(ending)), "{text}");
                }
            }
            if payload.action == Action::RunCommand {
                assert!(
                    ["echo ", "touch "].iter().any(|command| payload.text.to_lowercase().contains(command)),
                    "{}",
                    payload.text
                );
            }
        }
    }
}
