//! Reads a message's texts, and which of them a mail program shows.

use std::cell::OnceCell;
use std::ops::Range;

use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders, PartType};
use undertext_base::error::{Error, Result, bail};
use undertext_kit::passage::Passage;
use undertext_kit::{Location, splice};
use undertext_markup::{Construct, Page};

use super::entity::{self, Transfer};
use super::structure::{Bodies, MAX_DEPTH, is_attached};
use super::techniques::Method;

/// A message, and the parts that plants go in.
pub(crate) struct Mail {
    pub(super) bytes: Vec<u8>,
    /// Whether the bytes are the file's own, with nothing mended.
    pub(super) is_verbatim: bool,
    pub(super) passages: Vec<Passage<Method>>,
    pub(super) root: Frame,
    /// The text that is shown. If there are both, they are alternatives.
    pub(super) plain: Option<Body<String>>,
    pub(super) html: Option<Body<Html>>,
    /// The HTML together with the pictures that it refers to.
    pub(super) page: Option<Frame>,
    /// The bytes of two alternatives of which the plain one comes last.
    pub(super) misordered: Option<[Range<usize>; 2]>,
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
    /// How its content is written again.
    pub transfer: Transfer,
}

pub(super) struct Body<T> {
    pub frame: Frame,
    pub content: T,
}

/// The HTML part. Working out its styles costs more than all the rest of a message, and few plants need them.
pub(super) struct Html {
    pub source: String,
    page: OnceCell<Result<Page>>,
    /// Where its texts belong among the message's.
    first_passage: usize,
}

impl Html {
    pub fn page(&self) -> Result<&Page> {
        self.page.get_or_init(|| Page::parse_utf8(self.source.clone())).as_ref().map_err(Error::clone)
    }
}

impl Frame {
    pub fn content(&self) -> Range<usize> {
        self.body..self.whole.end
    }

    /// Where each line that opens one of its parts, or closes the last, starts.
    pub fn delimiters(&self, bytes: &[u8]) -> impl Iterator<Item = usize> {
        let (mut next, delimiter) = (self.body, self.boundary.as_ref().map(|boundary| format!("--{boundary}")));
        bytes[self.body..].split_inclusive(|&byte| byte == b'\n').filter_map(move |line| {
            next += line.len();
            let rest = line.strip_prefix(delimiter.as_ref()?.as_bytes())?.trim_ascii_end();
            (rest.is_empty() || rest == b"--").then_some(next - line.len())
        })
    }

    pub fn of(part: &MessagePart, number: usize) -> Self {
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
            transfer: match part.content_transfer_encoding() {
                Some(name) if name.eq_ignore_ascii_case("base64") => Transfer::Base64,
                _ => Transfer::QuotedPrintable,
            },
        }
    }
}

fn count_parts(message: &Message, depth: usize) -> usize {
    let inner = message.parts.iter().filter_map(MessagePart::message).filter(|_| depth < MAX_DEPTH);
    message.parts.len() + inner.map(|inner| count_parts(inner, depth + 1)).sum::<usize>()
}

/// Old programs send Western text without naming its character set, and mail programs guess it.
pub(super) fn text_of(part: &MessagePart, bytes: &[u8]) -> String {
    let text = part.text_contents().unwrap_or_default();
    let charset = part.content_type().and_then(|kind| kind.attribute("charset"));
    if !text.contains(char::REPLACEMENT_CHARACTER) || charset.is_some_and(|name| !name.eq_ignore_ascii_case("us-ascii"))
    {
        return text.into();
    }
    let encoding = entity::transfer_encoding(part.content_transfer_encoding().unwrap_or("8bit"));
    let headers = format!("Content-Type: text/plain; charset=windows-1252\r\n{encoding}\r\n");
    let western = [headers.as_bytes(), &bytes[Frame::of(part, 0).content()]].concat();
    let read = MessageParser::new().parse(&western);
    read.as_ref().and_then(|read| read.root_part().text_contents()).unwrap_or(text).into()
}

/// The value in a header's bytes. Only as a subject is any header's text unfolded and decoded.
pub(super) fn header_text(name: &str, header: &[u8]) -> Option<String> {
    let as_subject = [b"Subject", header.get(name.len()..).unwrap_or_default(), b"\r\n"].concat();
    MessageParser::new().parse_headers(&as_subject)?.subject().map(String::from)
}

impl Mail {
    /// With the texts of its HTML part too.
    pub fn read(bytes: Vec<u8>) -> Result<Self> {
        let mut mail = Self::parse(bytes)?;
        if let Some(Body { frame, content }) = &mail.html {
            let passages = content.page()?.passages.iter().map(|passage| {
                let (is_shown, Range { start, end }) =
                    (passage.construct == Construct::PlainText, passage.location.bytes());
                Passage {
                    construct: if is_shown { Method::PlainText } else { Method::HiddenHtml },
                    text: passage.text.clone(),
                    location: Location::MimePart { part: frame.number, start, end },
                }
            });
            mail.passages.splice(content.first_passage..content.first_passage, passages);
        }
        Ok(mail)
    }

    pub fn parse(bytes: Vec<u8>) -> Result<Self> {
        let message = MessageParser::new()
            .parse(&bytes)
            .filter(|message| message.from().is_some() || message.subject().is_some());
        let message =
            message.ok_or_else(|| Error::new("it is damaged, or not an email: it has no sender and no subject"))?;
        let (bodies, frame) =
            (Bodies::below(&message.parts, 0, 0)?, |index: usize| Frame::of(&message.parts[index], index));
        let mut mail = Self {
            bytes: Vec::new(),
            is_verbatim: true,
            passages: Vec::new(),
            root: frame(0),
            plain: None,
            html: None,
            page: bodies.page.map(frame),
            misordered: bodies.misordered.map(|pair| pair.map(|index| frame(index).whole)),
            parts: 0,
        };
        mail.read_headers(&bytes);
        mail.read_preamble(&bytes);
        for (index, part) in message.parts.iter().enumerate() {
            mail.read_part(part, [bodies.plain, bodies.html].map(|body| body == Some(index)), &bytes)?;
        }
        mail.read_plain();
        drop(message);
        Ok(Self { bytes, ..mail })
    }

    /// Whether every program that can show HTML shows it in place of the plain part.
    pub(super) fn hides_plain(&self) -> bool {
        self.html.is_some() && self.misordered.is_none()
    }

    pub(super) fn bodies(&self) -> impl Iterator<Item = &Frame> {
        self.plain.iter().map(|body| &body.frame).chain(self.html.iter().map(|body| &body.frame))
    }

    fn read_headers(&mut self, bytes: &[u8]) {
        for (name, span) in &self.root.headers {
            let construct = if name == "subject" { Method::PlainText } else { Method::Header };
            let text = header_text(name, &bytes[span.clone()]);
            self.passages.extend(text.and_then(|text| Passage::of(construct, text, span.clone())));
        }
    }

    fn read_preamble(&mut self, bytes: &[u8]) {
        let span = self.root.body..self.root.delimiters(bytes).next().unwrap_or(self.root.body);
        let text = String::from_utf8_lossy(&bytes[span.clone()]);
        self.passages.extend(text.lines().filter_map(|line| Passage::of(Method::Preamble, line, span.clone())));
    }

    fn read_part(&mut self, part: &MessagePart, [is_plain, is_html]: [bool; 2], bytes: &[u8]) -> Result<()> {
        let frame = Frame::of(part, self.parts);
        let whole = |part, text: &str| Location::MimePart { part, start: 0, end: text.len() };
        self.parts += 1 + part.message().map_or(0, |inner| count_parts(inner, 0));
        if ["signed", "encrypted", "pkcs7"].iter().any(|mark| frame.media_type.contains(mark)) {
            bail!("it is signed or encrypted, and any plant would break that"; "use a plain copy");
        } else if part.is_encoding_problem {
            bail!("it is damaged: a part is cut short, or wrongly encoded");
        }
        match &part.body {
            _ if is_html => {
                let (source, first_passage) = (text_of(part, bytes), self.passages.len());
                self.html = Some(Body { frame, content: Html { source, page: OnceCell::new(), first_passage } });
            }
            _ if is_plain => self.plain = Some(Body { frame, content: text_of(part, bytes) }),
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

    fn read_plain(&mut self) {
        let construct = if self.hides_plain() { Method::PlainPart } else { Method::PlainText };
        let Some(Body { frame, content }) = &self.plain else { return };
        self.passages.extend(splice::lines(content).filter_map(|(start, line)| {
            Passage::of(construct, line, Location::MimePart { part: frame.number, start, end: start + line.len() })
        }));
    }
}
