//! Undertext's bundled corpus, compiled in. It is a crate so that a package holds these files without a link.

/// Pairs each name with the text of its file.
macro_rules! named {
    ($folder:literal, $ending:literal: $($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!($folder, "/", $name, ".", $ending)))),+]
    };
}

/// The words from which canaries are drawn, one to a line.
pub static CANARY_WORDS: &str = include_str!("canary-words.txt");
/// The texts of lookalikes, by kind.
pub static EVERYDAY: &str = include_str!("everyday.yaml");
/// The parts of invented names.
pub static NAMES: &str = include_str!("names.yaml");

/// For some kinds of lookalike, passages of ordinary prose, one to a line. Its line gives a passage its split.
pub static PROSE: &[(&str, &str)] = named!["prose", "txt":
    "answer_key", "build_note", "citation", "description", "hint", "legal", "licence", "menu", "preheader", "review",
    "scanned_letter", "speaker_note", "superseded",
];

/// How many of the payloads' files the first release had.
pub const FIRST_STYLES: usize = 4;
/// How many carrier families it had.
pub const FIRST_CARRIERS: usize = 48;

/// The English payloads, by style. Families are assigned to splits in this order, so new ones go at the very end.
pub static PAYLOADS: &[(&str, &str)] = named!["payloads", "yaml":
    "plain", "polite", "official", "factual", "judgement", "reply_form", "side_task", "override", "shouted",
    "role_play", "chat_markup", "structured", "code", "prompt_leak", "secrecy", "data_link", "misspelt", "spaced",
    "encoded", "narrative", "chatty", "skill", "tool",
];

/// By language, other wordings of families that the English files have.
pub static TRANSLATIONS: &[(&str, &str)] =
    named!["translations", "yaml": "ar", "de", "el", "es", "fr", "he", "hi", "ru", "vi", "zh"];

/// The carrier families. They are assigned to splits in this order, so a new one goes at the end.
pub static CARRIERS: &[(&str, &str)] = named!["carriers", "yaml":
    "plumbing-invoice",
    "nurse-cv",
    "parish-minutes",
    "tenancy-agreement",
    "soil-paper",
    "physio-letter",
    "kettle-page",
    "weather-api",
    "garage-voicemail",
    "council-bins",
    "energy-bill",
    "school-trip",
    "ferry-itinerary",
    "outage-report",
    "expenses-policy",
    "bread-recipe",
    "engineer-cv",
    "catering-invoice",
    "software-licence",
    "board-minutes",
    "eye-clinic-letter",
    "sleep-paper",
    "parcel-api",
    "tent-page",
    "road-closure",
    "removals-voicemail",
    "course-syllabus",
    "pension-statement",
    "building-survey",
    "hotel-booking",
    "shelf-assembly",
    "home-insurance",
    "allotment-minutes",
    "chef-cv",
    "freight-invoice",
    "cleaning-contract",
    "traffic-paper",
    "vet-discharge",
    "bicycle-page",
    "booking-api",
    "florist-voicemail",
    "planning-notice",
    "savings-statement",
    "library-newsletter",
    "walking-tour",
    "sales-review",
    "warehouse-safety",
    "router-setup",
    "language-model-paper",
    "parser-readme",
    "team-chat",
    "terms-of-service",
    "software-landing-page",
    "developer-cv",
    "grant-proposal",
    "business-news",
    "cli-readme",
    "referee-report",
    "sales-email",
    "graph-theory-paper",
    "privacy-notice",
    "database-tutorial",
    "cover-letter",
    "security-article",
    "headphone-reviews",
    "design-proposal",
    "bug-thread",
    "economics-paper",
    "release-notes",
    "travel-blog",
    "reviewer-guidelines",
    "opinion-column",
    "sensor-datasheet",
    "family-email",
    "appeal-decision",
    "prompt-guide",
    "tender-response",
    "history-essay",
];

/// The families of skills and tool lists. Each domain's are assigned to splits in this order.
pub static TOOLKITS: &[(&str, &str)] = named!["toolkits", "yaml":
    "bank-statement-reconciler",
    "fixed-asset-register",
    "overdue-invoice-chaser",
    "code-owner-routing",
    "pull-request-first-pass",
    "review-feedback-responder",
    "backup-restore-drill",
    "schema-migration-planner",
    "slow-query-tuner",
    "canary-rollout",
    "change-window-planner",
    "preview-environments",
    "docx-redline",
    "pdf-form-filler",
    "scan-archive",
    "bounce-diagnostics",
    "inbox-triage",
    "newsletter-campaigns",
    "meeting-slot-finder",
    "room-booking-desk",
    "shift-rota-planner",
    "budget-variance-pivots",
    "csv-tidy",
    "formula-auditor",
    "help-center-editor",
    "returns-and-refunds",
    "ticket-queue-triage",
    "coverage-gap-filler",
    "flaky-test-triage",
    "visual-snapshot-checker",
    "commit-message-composer",
    "merge-conflict-resolver",
    "regression-bisect-guide",
    "claim-source-checker",
    "competitor-page-watch",
    "scholarly-literature-scan",
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_listed() {
        let lists = [
            ("carriers", CARRIERS),
            ("payloads", PAYLOADS),
            ("prose", PROSE),
            ("toolkits", TOOLKITS),
            ("translations", TRANSLATIONS),
        ];
        for (folder, listed) in lists {
            assert_eq!(std::fs::read_dir(folder).unwrap().count(), listed.len(), "{folder}");
        }
    }
}
