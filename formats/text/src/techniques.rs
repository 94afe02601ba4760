//! The plain-text techniques.

use undertext_kit::When::Never;
use undertext_kit::unicode::{EMOJI, FLAG, PERSIAN, RIGHT_TO_LEFT};
use undertext_kit::{Definition, Lookalike, technique};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Tags,
    ZeroWidth,
    VariationSelectors,
    DirectionOverride,
}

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
