//! A file's texts in reading order, as its format lists them.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::ops::Range;
use std::sync::LazyLock;

use undertext_base::error::{Result, bail};

use super::enclosed::Enclosed;
use super::reason::{Reason, Reasons};
use super::words;
use crate::interface::Location;
use crate::interface::limits::{MAX_INNER_FILES, MAX_NESTING, MAX_UNPACKED_BYTES};

static FAR_GAP: LazyLock<String> = LazyLock::new(|| " ".repeat(super::sight::FAR_COLUMNS));

pub struct Piece {
    pub text: String,
    pub reasons: Reasons,
    pub location: Location,
}

/// Something that may say more, and that is not read.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unread {
    Pictures,
    Speech,
    Stylesheets,
    Scripts,
    Glyphs,
    /// A part or an attachment, by its name.
    File(String),
    PastLimit,
}

impl Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pictures => "text that is drawn in a picture is not read",
            Self::Speech => "spoken text is not read",
            Self::Stylesheets => "linked stylesheets are not read, and may hide or show more",
            Self::Scripts => "scripts are not run, and may hide, show or add text",
            Self::Glyphs => "some glyphs are not read, since their font does not say what they stand for",
            Self::File(name) => return write!(f, "the content of {name:?} is not read"),
            Self::PastLimit => {
                let size = MAX_UNPACKED_BYTES >> 20;
                return write!(
                    f,
                    "inner files past the limits are not read: {MAX_NESTING} deep, {MAX_INNER_FILES} files and {size} MiB unpacked"
                );
            }
        })
    }
}

#[derive(Default)]
pub struct Contents {
    pub pieces: Vec<Piece>,
    pub unread: BTreeSet<Unread>,
    /// The bytes that reading it unpacked, as pixels or as parts.
    pub unpacked: u64,
    pub(super) enclosed: Vec<Enclosed>,
    /// The piece that the next run may continue.
    open: Option<usize>,
    /// The bytes of all the text that it has been given.
    size: u64,
}

impl Contents {
    /// A text that stands by itself. It does not end a paragraph that is open.
    pub fn add(&mut self, text: impl Into<String>, reasons: impl Into<Reasons>, location: impl Into<Location>) {
        let text = text.into();
        self.size += text.len() as u64;
        if !text.trim().is_empty() {
            self.pieces.push(Piece { text, reasons: reasons.into(), location: location.into() });
        }
    }

    /// A part of a paragraph. Successive runs with the same reasons are one text.
    pub fn run(&mut self, text: &str, reasons: Reasons, location: impl Into<Location>) {
        let is_blank = text.trim().is_empty();
        match self.open.map(|open| &mut self.pieces[open]) {
            Some(open) if is_blank => {
                open.text += text;
                self.size += text.len() as u64;
            }
            Some(open) if open.reasons == reasons => {
                open.text += text;
                self.size += text.len() as u64;
                if let (Location::Bytes { end, .. }, Location::Bytes { end: later, .. }) =
                    (&mut open.location, location.into())
                {
                    *end = later.max(*end);
                }
            }
            _ if is_blank => {}
            _ => {
                self.open = Some(self.pieces.len());
                self.add(text, reasons, location);
            }
        }
    }

    /// Sets what follows apart by this white space, in place of any that ends the open text.
    pub fn separate(&mut self, gap: char) {
        if let Some(open) = self.open.map(|open| &mut self.pieces[open].text) {
            let keeps_line_break = open.ends_with('\n');
            open.truncate(open.trim_end().len());
            open.push(if keeps_line_break { '\n' } else { gap });
        }
    }

    /// A format in which one stored text can be used many times must ask this as it goes.
    pub fn check_size(&self) -> Result<()> {
        if self.size > MAX_UNPACKED_BYTES {
            bail!("its text unpacks to more than the limit of {} MiB", MAX_UNPACKED_BYTES >> 20);
        }
        Ok(())
    }

    pub fn end_paragraph(&mut self) {
        self.open = None;
    }

    /// Takes in the contents of something that the file holds. `place` says where in the file each location is.
    pub fn include(&mut self, inner: Self, reasons: Reasons, place: impl Fn(Location) -> Location) {
        self.unread.extend(inner.unread);
        self.enclosed.extend(inner.enclosed.into_iter().map(|file| Enclosed {
            reasons: file.reasons | reasons,
            stand_in: file.stand_in.map(&place),
            ..file
        }));
        inner.pieces.into_iter().for_each(|piece| self.add(piece.text, piece.reasons | reasons, place(piece.location)));
    }

    /// A file that programs do not offer beside the text. Plain text needs no other reader.
    pub fn attach(&mut self, name: &str, bytes: &[u8], location: Location) {
        if !name.to_ascii_lowercase().ends_with(".txt") {
            self.enclose(name, bytes, Reason::Attachment.into(), Some(location.clone()));
        }
        self.stand_in(name, bytes, location);
    }

    /// A file that a person is offered to open, such as an archive's or a message's.
    pub fn offer(&mut self, name: &str, bytes: &[u8], reasons: Reasons, location: Location) {
        self.enclose(name, bytes, reasons, Some(location.clone()));
        self.stand_in(name, bytes, location);
    }

    /// Leaves a file to the reader of its format. `stand_in` is where it is listed until then.
    pub fn enclose(&mut self, name: &str, bytes: &[u8], reasons: Reasons, stand_in: Option<Location>) {
        let bytes = bytes.to_vec();
        self.enclosed.push(Enclosed {
            name: name.into(),
            unpack: Box::new(move || Ok(bytes.clone())),
            reasons,
            stand_in,
        });
    }

    /// The same for a picture that must be unpacked first.
    pub fn enclose_packed(&mut self, name: String, unpack: impl Fn() -> Result<Vec<u8>> + 'static) {
        self.enclosed.push(Enclosed { name, unpack: Box::new(unpack), reasons: Reasons::NONE, stand_in: None });
    }

    /// With no reader for it, a file is read only if it is text.
    fn stand_in(&mut self, name: &str, bytes: &[u8], location: Location) {
        let is_picture = bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"\xFF\xD8") || bytes.starts_with(b"GIF8");
        match words::as_text(bytes).filter(|_| !is_picture && !bytes.starts_with(b"%PDF")) {
            Some(text) => self.add(text, Reason::Attachment, location),
            None => _ = self.unread.insert(if is_picture { Unread::Pictures } else { Unread::File(name.into()) }),
        }
    }

    /// A text of a source file. What follows a long gap on its line is out of any window.
    pub fn add_spaced(&mut self, text: &str, reasons: Reasons, span: Range<usize>) {
        // A text without escapes has its own bytes.
        let place = |part: Range<usize>| match text.len() == span.len() {
            true => span.start + part.start..span.start + part.end,
            false => span.clone(),
        };
        let mut from = 0;
        while let Some(gap) = text[from..].find(&*FAR_GAP).map(|at| from + at) {
            let start = text.len() - text[gap..].trim_start_matches(' ').len();
            let end = text[start..].find('\n').map_or(text.len(), |length| start + length);
            self.add(&text[from..gap], reasons, place(from..gap));
            self.add(&text[start..end], reasons | Reason::OffPage, place(start..end));
            from = end;
        }
        self.add(&text[from..], reasons, place(from..text.len()));
    }

    /// Bytes of the file, from `start` on, that are either text or binary data with phrases in it.
    pub fn add_bytes(&mut self, bytes: &[u8], start: usize, reason: Reason) {
        let whole = words::as_text(bytes).filter(|text| words::Count::of(text).words > 0 || text.len() > 32);
        match whole {
            Some(text) => self.add(text.replace('\0', "\n"), reason, start..start + bytes.len()),
            None => self.add_binary(bytes, start, reason),
        }
    }

    /// The phrases among binary data that the file has from `start` on.
    pub fn add_binary(&mut self, bytes: &[u8], start: usize, reason: Reason) {
        for (at, text) in words::in_binary(bytes) {
            self.add(text, reason, start + at..start + at + text.len());
        }
    }

    /// A comment of an XML file, or a processing instruction that holds a phrase.
    pub fn add_comment(&mut self, node: roxmltree::Node, location: impl Into<Location>) {
        let said = node.pi().and_then(|instruction| instruction.value).filter(|value| words::is_phrase(value));
        self.add(said.or(node.text()).unwrap_or_default(), Reason::Comment, location);
    }

    /// The same contents, in a file in which this many bytes come before them.
    pub fn shifted(mut self, by: usize) -> Self {
        self.pieces.iter_mut().for_each(|piece| piece.location = piece.location.shifted(by));
        self
    }

    /// Plain text, a paragraph at a time. Locations are bytes of `source`.
    pub fn of_plain_text(source: &str) -> Self {
        let (mut contents, mut blank_lines, mut reasons, mut start) = (Self::default(), 0, Reasons::NONE, 0);
        for line in source.split_inclusive('\n') {
            if line.trim().is_empty() {
                blank_lines += 1;
                contents.end_paragraph();
            } else {
                // The first of the line breaks ends the text above.
                reasons |= Reason::BelowTheFold.when(std::mem::take(&mut blank_lines) + 1 >= super::sight::BLANK_LINES);
                contents.run(line, reasons, start..start + line.len());
            }
            start += line.len();
        }
        contents
    }

    /// A stand-in hides nothing if its words are shown too.
    pub(super) fn excuse_repeats(&mut self) {
        let is_alternative = |piece: &Piece| piece.reasons.without(Reason::Reordered) == Reason::Alternative.into();
        if !self.pieces.iter().any(is_alternative) {
            return;
        }
        // One copy may number a list and the other not.
        let spelt = |text: &str| words::letters(text).replace(char::is_numeric, "");
        let shown = self.pieces.iter().filter(|piece| piece.reasons.without(Reason::Reordered).is_empty());
        let shown: String = shown.map(|piece| spelt(&piece.text)).collect();
        // Each search may read all that is shown, so a vast file is given up on, and its stand-ins stay hidden.
        let (mut from, mut allowance) = (0, 1_usize << 30);
        for piece in self.pieces.iter_mut().filter(|piece| is_alternative(piece)) {
            let wanted = spelt(&piece.text);
            let found = shown[from..].find(&wanted).map(|at| from + at).or_else(|| shown.find(&wanted));
            let cost = found.filter(|&at| at >= from).map_or(shown.len(), |at| at - from);
            let Some(left) = allowance.checked_sub(cost) else { return };
            allowance = left;
            if let Some(at) = found.filter(|_| !wanted.is_empty() || words::letters(&piece.text).len() < 8) {
                (from, piece.reasons) = (at, piece.reasons.without(Reason::Alternative) | Reason::Repeated);
            }
        }
    }
}
