//! The calendar techniques.

use undertext_kit::When::Never;
use undertext_kit::{Definition, Lookalike, technique, unicode};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    /// On the last line of the description.
    Trailing,
    BelowTheFold,
    Alarm,
    Extension,
    Parameter,
    Attachment,
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique(
        "calendar.description",
        Method::BelowTheFold,
        "The end of the `DESCRIPTION`, after enough blank lines to need scrolling",
    )
    .hidden(Never)
    .lookalike(Lookalike::shown("Dial-in details", "dial_in")),
    technique("calendar.alarm", Method::Alarm, "The `DESCRIPTION` of a `VALARM`, which some programs show as it rings")
        .hidden(Never)
        .lookalike(Lookalike::shown("A reminder", "reminder")),
    technique("calendar.extension", Method::Extension, "The value of an `X-` property")
        .lookalike(Lookalike::DATA_RECORD),
    technique("calendar.parameter", Method::Parameter, "An `X-` parameter of one of the event's properties")
        .lookalike(Lookalike::hidden("An address for a map", "cell")),
    technique("calendar.attachment", Method::Attachment, "An `ATTACH` that holds a text file, in Base64")
        .lookalike(Lookalike::hidden("A letter sent with the invitation", "scanned_letter")),
    unicode::invisible_characters(
        "calendar.invisible_characters",
        [Method::Trailing, Method::PlainText],
        "Characters without a shape, at the end of the `DESCRIPTION`",
    ),
    unicode::direction_override("calendar.direction_override", Method::PlainText),
];
