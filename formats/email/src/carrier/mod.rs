//! Writes a document as a message with a plain and an HTML alternative.
//!
//! The HTML is styled inline, since many mail programs drop stylesheets. Plants are spliced in with no trial, so a
//! paragraph, a list or a table stands directly in a `div` only where the text is dark and the ground is white.

mod bulk;
mod clutter;
mod draft;
mod letter;
mod office;

use mail_builder::headers::address::Address;
use mail_builder::headers::date::Date;
use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::Design;

use self::clutter::Hidden;
use self::draft::Draft;
use super::entity::{self, header, text_header, with_crlf};

const JULIAN_DAY_OF_1970: i32 = 2_440_588;

/// Who sends a kind of message, which decides what else it holds.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Person,
    MailingList,
    Service,
}

type Setter = (Origin, fn(&mut Draft));

static LAYOUTS: &[(Layout, Setter)] = &[
    (
        Layout::new(
            "thread",
            "A reply above the earlier messages, which it quotes",
            &["message", "cv", "paper", "proposal", "report", "minutes", "how-to", "contract"],
        ),
        (Origin::Person, office::thread),
    ),
    (
        Layout::new(
            "office",
            "Office mail with a greeting, a signature and a legal footer",
            &["clinic-letter", "contract", "cv", "education", "minutes", "policy", "proposal", "report", "sales-email"],
        ),
        (Origin::Person, office::signed),
    ),
    (
        Layout::new(
            "newsletter",
            "A mailing set in tables, with a banner, a button and a way to unsubscribe",
            &["api-manual", "article", "education", "how-to", "paper", "product-page", "public-notice", "travel-blog"],
        )
        .long(),
        (Origin::MailingList, bulk::newsletter),
    ),
    (
        Layout::new(
            "receipt",
            "An automatic receipt or notification",
            &["invoice", "statement", "travel", "voicemail", "privacy-notice", "terms-of-service", "outage-report"],
        ),
        (Origin::Service, bulk::receipt),
    ),
];

/// What a layout decides of a message.
struct Content {
    subject: String,
    headers: Vec<u8>,
    plain: String,
    html: String,
}

pub(super) fn layouts() -> Vec<&'static Layout> {
    LAYOUTS.iter().map(|(layout, _)| layout).collect()
}

pub(super) fn write(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<Vec<u8>> {
    let sent =
        i64::from(document.date.to_julian_day() - JULIAN_DAY_OF_1970) * 86_400 + rng.between(8 * 3600..=18 * 3600);
    let setter = design.among(LAYOUTS);
    let origin = setter.map_or(Origin::Person, |&(origin, _)| origin);
    let hidden = design.clutter.as_mut().map(|clutter| Hidden::draw(origin, clutter)).transpose()?.unwrap_or_default();
    let Content { subject, headers, plain, html } = match setter {
        Some((_, set)) => {
            let mut draft = Draft::new(document, &hidden, design.clutter.as_mut(), rng);
            set(&mut draft);
            draft.finish()
        }
        None => letter::write(document, &hidden, rng),
    };
    let (name, address) = match origin {
        Origin::Person => (&document.sender, document.sender_address()),
        Origin::MailingList => (&document.organisation, format!("news@{}", document.domain())),
        Origin::Service => (&document.organisation, format!("no-reply@{}", document.domain())),
    };
    let alternatives = [("text/plain", plain), ("text/html", html)];
    let alternatives = alternatives.map(|(kind, content)| entity::text(kind, with_crlf(&content).as_bytes()));
    let message = [
        hidden.route.clone(),
        header("From", &Address::new_address(Some(name.as_str()), address)),
        header("To", &Address::new_address(Some(document.recipient.as_str()), document.recipient_address())),
        text_header("Subject", &subject),
        header("Date", &Date::new(sent)),
        headers,
        format!("Message-ID: <{:016x}@{}>\r\nMIME-Version: 1.0\r\n", rng.bits(), document.domain()).into(),
        hidden.headers.clone(),
        hidden.with_preamble(entity::multipart("alternative", &alternatives, rng)),
    ];
    Ok(message.concat())
}
