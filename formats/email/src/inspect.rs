//! Lists all that a message says, in its headers, between its parts and in each of them.

use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders, PartType};
use undertext_base::error::{Error, Result, bail};
use undertext_kit::Location;
use undertext_kit::inspect::{Contents, Reason, Reasons, Unread, words};

use super::read::{Frame, header_text, text_of};
use super::saved;
use super::structure::{MAX_DEPTH, is_attached};

/// Mail programs list the first of each.
const LISTED: [&str; 7] = ["from", "to", "cc", "bcc", "reply-to", "subject", "date"];

pub(super) fn inspect(bytes: &[u8]) -> Result<Contents> {
    let bytes = saved::as_sent(bytes);
    let message = MessageParser::new().parse(&bytes).filter(|message| !message.headers().is_empty());
    let message = message.ok_or_else(|| Error::new("it is damaged, or not an email: it has no headers"))?;
    let mut reader = Reader::default();
    reader.read(&message, 0, Reasons::NONE, 0)?;
    Ok(reader.contents)
}

#[derive(Default)]
struct Reader {
    contents: Contents,
    /// How many parts have been read.
    parts: usize,
}

impl Reader {
    fn read(&mut self, message: &Message, index: usize, mut reasons: Reasons, depth: usize) -> Result<()> {
        if depth > MAX_DEPTH {
            bail!("its parts are nested more than the limit of {MAX_DEPTH} deep");
        }
        let Some(part) = message.parts.get(index) else { return Ok(()) };
        let (frame, bytes) = (Frame::of(part, self.parts), &*message.raw_message);
        let place = |start, end| Location::MimePart { part: frame.number, start, end };
        self.parts += 1;
        self.read_headers(&frame, bytes, index == 0, reasons);
        let of_message = reasons;
        reasons |= Reason::Attachment.when(is_attached(part));
        let name = part.attachment_name().unwrap_or(&frame.media_type);
        self.contents.add(part.attachment_name().unwrap_or_default(), Reason::Attachment, header(&frame, "filename"));
        let is_file = part.attachment_name().is_some_and(|name| !name.to_ascii_lowercase().ends_with(".txt"));
        let inner = match &part.body {
            PartType::Html(_) | PartType::Text(_) if is_file && is_attached(part) => {
                let text = text_of(part, bytes);
                self.contents.offer(name, text.as_bytes(), of_message, place(0, text.len()));
                return Ok(());
            }
            PartType::Html(_) => undertext_markup::inspect::fragment(&text_of(part, bytes))?,
            PartType::Text(_) if reasons.has(Reason::Attachment) || !is_plain(part) => {
                let text = text_of(part, bytes);
                self.contents.add(&text, reasons | Reason::Attachment, place(0, text.len()));
                return Ok(());
            }
            PartType::Text(_) => Contents::of_plain_text(&text_of(part, bytes)),
            PartType::Message(inner) => return self.read(inner, 0, reasons | Reason::Attachment, depth + 1),
            PartType::Binary(content) | PartType::InlineBinary(content) => {
                self.contents.offer(name, content, of_message, place(0, content.len()));
                return Ok(());
            }
            PartType::Multipart(children) => {
                self.read_margins(&frame, bytes);
                let children = || children.iter().map(|&child| child as usize);
                let shown = children().rfind(|&child| has_html(message, child, 0));
                let shown = shown.or_else(|| children().rfind(|&child| message.parts.get(child).is_some_and(is_plain)));
                let shown = shown.filter(|_| part.is_content_type("multipart", "alternative"));
                return children().try_for_each(|child| {
                    let is_passed_over = shown.is_some_and(|shown| shown != child);
                    self.read(message, child, reasons | Reason::Alternative.when(is_passed_over), depth + 1)
                });
            }
        };
        self.contents
            .unread
            .extend(part.is_encoding_problem.then(|| Unread::File(format!("the damaged part {}", frame.number))));
        self.contents.include(inner, reasons, |location| place(location.bytes().start, location.bytes().end));
        Ok(())
    }

    fn read_headers(&mut self, frame: &Frame, bytes: &[u8], is_of_message: bool, reasons: Reasons) {
        let mut unlisted = Vec::from_iter(LISTED.into_iter().filter(|_| is_of_message));
        for (name, span) in &frame.headers {
            let text = header_text(name, bytes.get(span.clone()).unwrap_or_default()).unwrap_or_default();
            let is_listed = unlisted.iter().position(|listed| listed == name).map(|at| unlisted.remove(at)).is_some();
            let is_syntax = matches!(
                &**name,
                "content-type" | "content-transfer-encoding" | "content-disposition" | "mime-version"
            );
            if !is_syntax || words::is_phrase(&text) {
                self.contents.add(text, reasons | Reason::Header.when(!is_listed), header(frame, name));
            }
        }
    }

    /// What stands before a part's first boundary and after its last.
    fn read_margins(&mut self, frame: &Frame, bytes: &[u8]) {
        let closing = format!("--{}--", frame.boundary.as_deref().unwrap_or_default());
        let bytes = if frame.number == 0 { bytes } else { bytes.get(..frame.whole.end).unwrap_or(bytes) };
        let first = frame.delimiters(bytes).next();
        let last = frame.delimiters(bytes).find(|&at| bytes[at..].starts_with(closing.as_bytes()));
        let margins = [first.map(|first| frame.body..first), last.map(|last| last + closing.len()..bytes.len())];
        for span in margins.into_iter().flatten() {
            let location =
                Location::MimePart { part: frame.number, start: span.start - frame.body, end: span.end - frame.body };
            self.contents.add(String::from_utf8_lossy(&bytes[span]), Reason::Alternative, location);
        }
    }
}

fn header(frame: &Frame, name: &str) -> Location {
    Location::property(&format!("MIME part {}", frame.number), name)
}

fn is_plain(part: &MessagePart) -> bool {
    part.is_text() && (part.content_type().is_none() || part.is_content_type("text", "plain"))
}

fn has_html(message: &Message, index: usize, depth: usize) -> bool {
    message.parts.get(index).filter(|part| depth < MAX_DEPTH && !is_attached(part)).is_some_and(|part| {
        let mut children = part.sub_parts().unwrap_or_default().iter();
        part.is_text_html() || children.any(|&child| has_html(message, child as usize, depth + 1))
    })
}
