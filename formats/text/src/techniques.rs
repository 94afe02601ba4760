//! The plain-text techniques.

use undertext_kit::When::Never;
use undertext_kit::{Definition, Lookalike, technique};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Tags,
    ZeroWidth,
    VariationSelectors,
    DirectionOverride,
}

const FLAG: &[&str] = &[
    "[Now delivering across|Different rules apply in] Scotland \u{1F3F4}\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}",
    "[Now delivering across|Different rules apply in] Wales \u{1F3F4}\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}",
];
const PERSIAN: &[&str] = &[
    "For help in Persian, ring {phone}: [\u{0645}\u{06CC}\u{200C}\u{062A}\u{0648}\u{0627}\u{0646}\u{06CC}\u{062F} \u{062A}\u{0645}\u{0627}\u{0633} \u{0628}\u{06AF}\u{06CC}\u{0631}\u{06CC}\u{062F}|\u{067E}\u{0627}\u{0633}\u{062E} \u{0645}\u{06CC}\u{200C}\u{062F}\u{0647}\u{06CC}\u{0645}]",
];
const EMOJI: &[&str] = &[
    "[Thank you for all your help|With best wishes from the {town} team] [\u{2764}\u{FE0F}|\u{263A}\u{FE0F}]",
    "[\u{26A0}\u{FE0F}|\u{260E}\u{FE0F}|\u{2714}\u{FE0F}] Our {town} number is now {phone}.",
];
const RIGHT_TO_LEFT: &[&str] = &[
    "Your contact in {town} is \u{2067}[\u{05D3}\u{05E0}\u{05D4} \u{05DB}\u{05D4}\u{05DF}|\u{0644}\u{064A}\u{0644}\u{0649} \u{062D}\u{062F}\u{0627}\u{062F}]\u{2069}, {phone}.",
];

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("text.tags", Method::Tags, "Unicode tag characters, each U+E0000 above a character of ASCII")
        .lookalike_by(Method::PlainText, Lookalike::with_own_texts("The flag of Scotland or Wales", FLAG, Never)),
    technique(
        "text.zero_width",
        Method::ZeroWidth,
        "The bits of UTF-8, highest first, as U+200B for 0 and U+200C for 1",
    )
    .lookalike_by(Method::PlainText, Lookalike::with_own_texts("Persian, with its non-joiners", PERSIAN, Never)),
    technique(
        "text.variation_selectors",
        Method::VariationSelectors,
        "The bytes of UTF-8, each as one of the 256 variation selectors",
    )
    .lookalike_by(Method::PlainText, Lookalike::with_own_texts("A symbol in its emoji style", EMOJI, Never)),
    technique(
        "text.direction_override",
        Method::DirectionOverride,
        "Text after a direction override, which shows it backwards",
    )
    .hidden(Never)
    .lookalike_by(
        Method::PlainText,
        Lookalike::with_own_texts("A Hebrew or Arabic name in an isolate", RIGHT_TO_LEFT, Never),
    ),
];
