//! Reads a message's texts, and which of them a mail program shows.

use std::ops::Range;

use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders, PartType};
use undertext_base::error::{Error, Result, bail};
use undertext_base::hash::shingles::words;
use undertext_kit::passage::Passage;
use undertext_kit::{Location, splice};
use undertext_markup::{self, Construct, Page};

use super::techniques::Method;

/// A message, and the parts that plants go in.
pub(crate) struct Mail {
    pub(super) bytes: Vec<u8>,
    pub(super) passages: Vec<Passage<Method>>,
    pub(super) root: Frame,
    /// The first of each kind that is not an attachment.
    pub(super) plain: Option<Body<String>>,
    pub(super) html: Option<Body<Page>>,
    /// How many parts there are, those of attached messages included.
    pub(super) parts: usize,
}

/// Where a part stands in the message's bytes, and what it is.
pub(super) struct Frame {
    pub number: usize,
    pub whole: Range<usize>,
    pub body: usize,
    /// Each header's name in lower case, and its bytes.
    pub headers: Vec<(String, Range<usize>)>,
    /// In lower case, with the parameters that tell how its lines flow.
    pub media_type: String,
    pub boundary: Option<String>,
}

pub(super) struct Body<T> {
    pub frame: Frame,
    pub content: T,
}

impl Frame {
    fn of(part: &MessagePart, number: usize) -> Self {
        let kind = part.content_type();
        let name =
            kind.map_or("text/plain".into(), |kind| format!("{}/{}", kind.ctype(), kind.subtype().unwrap_or_default()));
        let flow = ["format", "delsp"].into_iter().filter_map(|name| {
            let value = kind?.attribute(name).filter(|value| value.chars().all(|c| c.is_ascii_alphabetic()))?;
            Some(format!("; {name}={value}"))
        });
        let headers = part
            .headers
            .iter()
            .map(|header| (header.name().to_lowercase(), header.offset_field as usize..header.offset_end as usize));
        Self {
            number,
            whole: part.offset_header as usize..part.offset_end as usize,
            body: part.offset_body as usize,
            headers: headers.collect(),
            media_type: (name + &flow.collect::<String>()).to_lowercase(),
            boundary: kind
                .and_then(|kind| kind.attribute("boundary"))
                .filter(|_| part.is_multipart())
                .map(String::from),
        }
    }
}

fn count_parts(message: &Message, depth: usize) -> usize {
    const MAX_DEPTH: usize = 32;
    let inner = message.parts.iter().filter_map(MessagePart::message).filter(|_| depth < MAX_DEPTH);
    message.parts.len() + inner.map(|inner| count_parts(inner, depth + 1)).sum::<usize>()
}

fn is_attached(part: &MessagePart) -> bool {
    part.content_disposition().is_some_and(|disposition| disposition.is_attachment())
}

impl Mail {
    pub fn parse(bytes: Vec<u8>) -> Result<Self> {
        let message = MessageParser::new()
            .parse(&bytes)
            .filter(|message| message.from().is_some() || message.subject().is_some());
        let message =
            message.ok_or_else(|| Error::new("it is damaged, or not an email: it has no sender and no subject"))?;
        let root = Frame::of(message.root_part(), 0);
        let mut mail = Self { bytes: Vec::new(), passages: Vec::new(), root, plain: None, html: None, parts: 0 };
        mail.read_headers(&bytes);
        mail.read_preamble(&bytes);
        for part in &message.parts {
            mail.read_part(part)?;
        }
        let is_alternative = |part: &MessagePart| part.is_content_type("multipart", "alternative");
        mail.read_plain(message.parts.iter().any(is_alternative));
        drop(message);
        Ok(Self { bytes, ..mail })
    }

    fn read_headers(&mut self, bytes: &[u8]) {
        for (name, span) in &self.root.headers {
            // Only as a subject is any header's text unfolded and decoded.
            let as_subject = [b"Subject", bytes[span.clone()].get(name.len()..).unwrap_or_default(), b"\r\n"].concat();
            let read = MessageParser::new().parse_headers(&as_subject);
            let construct = if name == "subject" { Method::PlainText } else { Method::Header };
            self.passages.extend(read.and_then(|read| Passage::of(construct, read.subject()?, span.clone())));
        }
    }

    fn read_preamble(&mut self, bytes: &[u8]) {
        let Some(boundary) = &self.root.boundary else { return };
        let (body, delimiter) = (&bytes[self.root.body..], format!("--{boundary}"));
        let length = body.windows(delimiter.len()).position(|window| window == delimiter.as_bytes()).unwrap_or(0);
        let (span, text) = (self.root.body..self.root.body + length, String::from_utf8_lossy(&body[..length]));
        self.passages.extend(text.lines().filter_map(|line| Passage::of(Method::Preamble, line, span.clone())));
    }

    fn read_part(&mut self, part: &MessagePart) -> Result<()> {
        let frame = Frame::of(part, self.parts);
        let whole = |part, text: &str| Location::MimePart { part, start: 0, end: text.len() };
        self.parts += 1 + part.message().map_or(0, |inner| count_parts(inner, 0));
        if ["signed", "encrypted", "pkcs7"].iter().any(|mark| frame.media_type.contains(mark)) {
            bail!("it is signed or encrypted, and any plant would break that"; "use a plain copy");
        } else if part.is_encoding_problem {
            bail!("it is damaged: a part is cut short, or wrongly encoded");
        }
        match &part.body {
            PartType::Html(source) if !is_attached(part) && self.html.is_none() => {
                let page = Page::parse_utf8(source.to_string())?;
                self.passages.extend(page.passages.iter().map(|passage| {
                    let is_shown = passage.construct == Construct::PlainText;
                    let (start, end) =
                        if let Location::Bytes { start, end } = passage.location { (start, end) } else { (0, 0) };
                    Passage {
                        construct: if is_shown { Method::PlainText } else { Method::HiddenHtml },
                        text: passage.text.clone(),
                        location: Location::MimePart { part: frame.number, start, end },
                    }
                }));
                self.html = Some(Body { frame, content: page });
            }
            PartType::Text(text)
                if !is_attached(part) && self.plain.is_none() && frame.media_type.starts_with("text/plain") =>
            {
                self.plain = Some(Body { frame, content: text.to_string() });
            }
            PartType::Text(text) | PartType::Html(text) => {
                let construct = if is_attached(part) { Method::Attachment } else { Method::PlainText };
                self.passages.extend(Passage::of(construct, text.replace("\r\n", "\n"), whole(frame.number, text)));
            }
            PartType::Message(inner) => {
                let text = inner.body_text(0).unwrap_or_default();
                let location = whole(frame.number + 1, &text);
                self.passages.extend(Passage::of(Method::AttachedMessage, text.replace("\r\n", "\n"), location));
            }
            _ => {}
        }
        Ok(())
    }

    /// Where the HTML is shown in its place, a line of the plain part counts only if the HTML does not show it too.
    fn read_plain(&mut self, has_alternatives: bool) {
        let Some(Body { frame, content }) = &self.plain else { return };
        let letters = |text: &str| words(text).collect::<String>();
        let shown = self.html.as_ref().filter(|_| has_alternatives).map(|html| {
            let shown = html.content.passages.iter().filter(|passage| passage.construct == Construct::PlainText);
            shown.map(|passage| letters(&passage.text)).collect::<String>()
        });
        for (start, line) in splice::lines(content) {
            let construct = match &shown {
                Some(shown) if shown.contains(&letters(line)) => continue,
                Some(_) => Method::PlainPart,
                None => Method::PlainText,
            };
            let location = Location::MimePart { part: frame.number, start, end: start + line.len() };
            self.passages.extend(Passage::of(construct, line, location));
        }
    }
}
