//! Where characters without a shape can join the part of a message that is shown.

use undertext_base::error::{Result, bail};
use undertext_kit::{Location, Prose, SourceProse, Written, splice, unicode};

use super::preheader::Stretches;
use super::read::{Body, Frame, Mail};

struct ShownPart {
    message: Vec<u8>,
    frame: Frame,
    text: SourceProse,
}

pub(super) fn read(file: &[u8]) -> Result<Box<dyn Prose>> {
    let Mail { bytes: message, plain, html, .. } = Mail::parse(file.into())?;
    let (frame, mut offsets, preview_end, source) = match (html, plain) {
        (Some(Body { frame, content }), _) => {
            let (ends, preview) = content.page().map(|page| (page.prose_ends(), Stretches::of_html(page)))?;
            (frame, ends, preview.end(), content.source)
        }
        (None, Some(Body { frame, content })) => {
            let lines = splice::lines(&content).filter(|(_, line)| unicode::can_follow(line));
            (
                frame,
                lines.map(|(start, line)| start + line.len()).collect(),
                Stretches::of_plain(&content).end(),
                content,
            )
        }
        (None, None) => bail!("it has no text to plant in"),
    };
    // A preview may count the characters, and then drops what follows them.
    let least = preview_end.min(offsets.last().copied().unwrap_or(0));
    offsets.retain(|&offset| offset >= least);
    Ok(Box::new(ShownPart {
        message,
        frame,
        text: SourceProse { source: source.into(), offsets, needs_references: false },
    }))
}

impl ShownPart {
    fn in_part(&self, bytes: &Location) -> Location {
        Location::MimePart { part: self.frame.number, start: bytes.bytes().start, end: bytes.bytes().end }
    }
}

impl Prose for ShownPart {
    fn ends(&self) -> Vec<Location> {
        self.text.ends().iter().map(|end| self.in_part(end)).collect()
    }

    fn append(&self, end: usize, characters: &str) -> Result<Written> {
        let (Written { bytes, locations }, content) = (self.text.append(end, characters)?, self.frame.content());
        let bytes = [&self.message[..content.start], &self.frame.transfer.encode(&bytes), &self.message[content.end..]];
        Ok(Written { bytes: bytes.concat(), locations: vec![self.in_part(&locations[0])] })
    }
}
