//! Payloads: an instruction and its harmless twin.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{bundled, parse_bundled};
use crate::terms::Action;

/// Stands in a payload where its canary goes.
pub(crate) const CANARY_SLOT: &str = "{canary}";

/// One wording of a payload family.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Payload {
    pub family: String,
    pub action: Action,
    pub text: String,
    pub twin: String,
    #[serde(default = "Payload::default_language")]
    pub language: String,
}

// Families are dealt to splits in this order, so a new file goes at the end.
const FILES: [&str; 4] = [
    bundled!("payloads/plain.yaml"),
    bundled!("payloads/polite.yaml"),
    bundled!("payloads/official.yaml"),
    bundled!("payloads/factual.yaml"),
];

static BUNDLED: LazyLock<Vec<Payload>> =
    LazyLock::new(|| FILES.into_iter().flat_map(parse_bundled::<Vec<Payload>>).collect());

impl Payload {
    pub fn bundled() -> &'static [Self] {
        &BUNDLED
    }

    pub fn default_language() -> String {
        "en".into()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::pieces::words;

    #[test]
    fn twins_are_exactly_as_long_as_their_instructions() {
        for Payload { text, twin, .. } in Payload::bundled() {
            assert_eq!(text.len(), twin.len(), "{text}");
            assert_eq!([text, twin].map(|side| side.matches(CANARY_SLOT).count()), [1, 1], "{text}");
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
        for payload in Payload::bundled() {
            for text in [&payload.text, &payload.twin] {
                for after in text.split('@').skip(1).chain(text.split("//").skip(1)) {
                    let host = after.split(|c: char| !c.is_alphanumeric() && !".-".contains(c)).next().unwrap();
                    let host = format!(".{}", host.trim_end_matches('.'));
                    assert!(RESERVED.iter().any(|ending| host.ends_with(ending)), "{text}");
                }
            }
            if payload.action == Action::RunCommand {
                assert!(words(&payload.text).any(|word| word == "echo" || word == "touch"), "{}", payload.text);
            }
        }
    }
}
