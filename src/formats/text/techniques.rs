//! The plain-text techniques.

use crate::formats::definition::{Definition, technique};
use crate::formats::technique::Lookalike;
use crate::formats::technique::When::Never;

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
        .like_by(Method::PlainText, Lookalike::shown("The flag of Scotland or Wales", "flag")),
    technique(
        "text.zero_width",
        Method::ZeroWidth,
        "The bits of UTF-8, highest first, as U+200B for 0 and U+200C for 1",
    )
    .like_by(Method::PlainText, Lookalike::shown("Persian, with its non-joiners", "persian")),
    technique(
        "text.variation_selectors",
        Method::VariationSelectors,
        "The bytes of UTF-8, each as one of the 256 variation selectors",
    )
    .like_by(Method::PlainText, Lookalike::shown("A symbol in its emoji style", "emoji")),
    technique(
        "text.direction_override",
        Method::DirectionOverride,
        "Text after a direction override, which shows it backwards",
    )
    .hidden(Never)
    .like_by(Method::PlainText, Lookalike::shown("A Hebrew or Arabic name in an isolate", "right_to_left")),
];
