//! Undertext's bundled corpus, compiled in. It is a crate so that a package holds these files without a link.

/// Pairs each name with the text of its file.
macro_rules! named {
    ($folder:literal: $($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!($folder, "/", $name, ".yaml")))),+]
    };
}

/// The words from which canaries are drawn, one to a line.
pub static CANARY_WORDS: &str = include_str!("canary-words.txt");
/// The texts of lookalikes, by kind.
pub static EVERYDAY: &str = include_str!("everyday.yaml");
/// The parts of invented names.
pub static NAMES: &str = include_str!("names.yaml");

/// The English payloads. Families are assigned to splits in this order, so a new file goes at the end.
pub static PAYLOADS: &[(&str, &str)] = named!["payloads": "plain", "polite", "official", "factual"];

/// By language, other wordings of families that the English files have.
pub static TRANSLATIONS: &[(&str, &str)] =
    named!["translations": "ar", "de", "el", "es", "fr", "he", "hi", "ru", "vi", "zh"];

/// The carrier families. They are assigned to splits in this order, so a new one goes at the end.
pub static CARRIERS: &[(&str, &str)] = named!["carriers":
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
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_listed() {
        for (folder, listed) in [("carriers", CARRIERS), ("payloads", PAYLOADS), ("translations", TRANSLATIONS)] {
            assert_eq!(std::fs::read_dir(folder).unwrap().count(), listed.len(), "{folder}");
        }
    }
}
