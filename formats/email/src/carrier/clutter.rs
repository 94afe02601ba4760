//! The harmless texts that real messages hold out of sight.

use undertext_base::error::Result;
use undertext_content::Clutter;
use undertext_markup::escape;

use super::Origin;
use crate::entity::text_header;

/// A header's name, how many in a hundred messages have it when a person sends them and when a program does, and its text.
type Header = (&'static str, [usize; 2], &'static str);

/// What servers add on the way. The addresses are reserved for documentation.
const ROUTE: [Header; 3] = [
    ("Return-Path", [70, 90], "<[bounce|mailer|return]-{int 1000 99999}@{domain}>"),
    (
        "Received",
        [70, 90],
        "from [mail|smtp|out]{int 1 9}.{domain} (192.0.2.{int 2 250}) by mx.example.com with ESMTPS id {int 100000 999999}",
    ),
    ("Authentication-Results", [50, 80], "mx.example.com; spf=pass smtp.mailfrom={domain}; dmarc=[pass|none]"),
];
const OWN: [Header; 6] = [
    ("X-Mailer", [45, 55], "{company} [Mail|Mailer|Post] {int 2 16}.{int 0 9}"),
    ("X-Spam-Status", [30, 30], "No, score=-{int 0 4}.{int 0 9} required=5.0"),
    ("X-Priority", [15, 10], "3 (Normal)"),
    ("Thread-Topic", [25, 0], "{title}"),
    ("Content-Language", [30, 5], "en-GB"),
    ("Feedback-ID", [0, 45], "{int 1000 9999}:{int 100000 999999}:[bulk|notify]"),
];
const OF_LISTS: [Header; 4] = [
    ("List-Unsubscribe", [0, 95], "<https://{domain}/unsubscribe/{int 100000 999999}>"),
    ("List-Id", [0, 60], "<[news|updates|members].{domain}>"),
    ("Precedence", [0, 40], "bulk"),
    ("X-Campaign-Id", [0, 50], "[weekly|monthly|digest]-{int 100 999}"),
];
const PREHEADER_STYLES: [&str; 3] = [
    "display:none;font-size:1px;line-height:1px;max-height:0;max-width:0;opacity:0;overflow:hidden",
    "display:none!important;visibility:hidden;mso-hide:all",
    "display:none;max-height:0;overflow:hidden",
];
const OUTLOOK_SETTINGS: &str = "[if gte mso 9]><xml><o:OfficeDocumentSettings><o:AllowPNG/>\
    <o:PixelsPerInch>96</o:PixelsPerInch></o:OfficeDocumentSettings></xml><![endif]";
const OUTLOOK_FRAME: [&str; 2] =
    [r#"[if mso]><table role="presentation" width="100%"><tr><td><![endif]"#, "[if mso]></td></tr></table><![endif]"];

/// All of it is empty without clutter.
#[derive(Default)]
pub(super) struct Hidden {
    /// The headers before the sender's, and those after them.
    pub route: Vec<u8>,
    pub headers: Vec<u8>,
    /// Markup for the start of the body and for its end.
    pub top: String,
    pub bottom: String,
    preamble: String,
}

impl Hidden {
    pub fn draw(origin: Origin, clutter: &mut Clutter) -> Result<Self> {
        let rate = |rates: [usize; 2]| rates[usize::from(origin != Origin::Person)];
        let mut headers = |table: &[Header]| -> Vec<u8> {
            let had: Vec<_> = table.iter().filter(|(_, rates, _)| clutter.has(rate(*rates))).collect();
            had.into_iter().flat_map(|(name, _, template)| line(name, &clutter.fill(template))).collect()
        };
        let mut hidden = Self { route: headers(&ROUTE), headers: headers(&OWN), ..Self::default() };
        if origin == Origin::MailingList {
            hidden.headers.extend(headers(&OF_LISTS));
        }
        if clutter.has(rate([5, 70])) {
            let style = *clutter.rng.pick(&PREHEADER_STYLES);
            hidden.top += &format!("<div style=\"{style}\">{}</div>\n", escape(&clutter.draw("preheader")?));
        }
        if clutter.has(rate([25, 50])) {
            hidden.top += &format!("<!--{}-->\n", clutter.keep(OUTLOOK_SETTINGS));
        }
        if clutter.has(rate([0, 55])) {
            let [opening, closing] = OUTLOOK_FRAME.map(|text| format!("<!--{}-->\n", clutter.keep(text)));
            (hidden.top, hidden.bottom) = (hidden.top + &opening, closing);
        }
        if clutter.has(25) || clutter.texts().is_empty() {
            hidden.preamble = clutter.draw("mime_notice")? + "\r\n";
        }
        Ok(hidden)
    }

    pub fn with_preamble(&self, multipart: Vec<u8>) -> Vec<u8> {
        let body = multipart.windows(4).position(|bytes| bytes == b"\r\n\r\n").map_or(0, |at| at + 4);
        [&multipart[..body], self.preamble.as_bytes(), &multipart[body..]].concat()
    }
}

/// The library would put a long line in encoded words, which a header such as `Received` may not hold.
fn line(name: &str, text: &str) -> Vec<u8> {
    if text.is_ascii() { format!("{name}: {text}\r\n").into() } else { text_header(name, text) }
}
