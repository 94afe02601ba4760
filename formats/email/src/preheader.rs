//! The inbox preview: the start of a message's text, which a list of messages shows whether or not the message does.

use undertext_kit::{Location, splice};
use undertext_markup::{Construct, Page};

/// The characters that a long preview shows.
pub(super) const SHOWN: usize = 200;
/// The most that IMAP lets a preview have. Plants keep this far from the start.
pub(super) const LONGEST: usize = 256;
/// An empty Braille cell shows as nothing. Previews drop spaces and joiners, but count it as a character.
pub(super) const BLANK: &str = "\u{2800} ";

/// What fills a preview that has this many characters already.
pub(super) fn padding(length: usize) -> String {
    BLANK.repeat(LONGEST.saturating_sub(length))
}

/// The characters that any preview would keep of a text.
fn length(text: &str) -> usize {
    let is_dropped =
        |c: &char| matches!(c, '\u{AD}' | '\u{34F}' | '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}');
    let words = text.split_whitespace().map(|word| word.chars().filter(|c| !is_dropped(c)).count());
    words.filter(|&letters| letters > 0).map(|letters| letters + 1).sum::<usize>().saturating_sub(1)
}

/// The stretches of a part that a preview is sure to take: the offset at which each ends, and its length.
pub(super) struct Stretches(Vec<(usize, usize)>);

impl Stretches {
    /// Some previews pass over quoted lines.
    pub fn of_plain(text: &str) -> Self {
        let own = splice::lines(text).filter(|(_, line)| !line.starts_with('>'));
        Self(own.map(|(start, line)| (start + line.len(), length(line))).collect())
    }

    /// Hidden text counts, since a preview that left it out would leave out a hidden plant too.
    pub fn of_html(page: &Page) -> Self {
        use Construct::*;
        let is = |tag: &'static [u8]| move |window: &[u8]| window.eq_ignore_ascii_case(tag);
        let opening = page.bytes.windows(11).position(is(b"<blockquote")).unwrap_or(usize::MAX);
        let quoted = opening..page.bytes.windows(12).rposition(is(b"</blockquote")).unwrap_or(usize::MAX);
        let taken = [PlainText, DisplayNone, Stylesheet, Invisible, Transparent, Tiny, SameColor, OnePixel, Offscreen];
        let body = page.body_edges[0].unwrap_or_default();
        let stretches = page.passages.iter().filter_map(|passage| match passage.location {
            Location::Bytes { start, end } if start >= body && taken.contains(&passage.construct) => {
                let is_padding = passage.text.starts_with(BLANK);
                (is_padding || !quoted.contains(&start)).then(|| (end, length(&passage.text)))
            }
            _ => None,
        });
        Self(stretches.collect())
    }

    /// How many characters of the preview come before an offset, counted only as far as any preview goes.
    pub fn before(&self, offset: usize) -> usize {
        let earlier = self.0.iter().take_while(|&&(end, _)| end <= offset);
        earlier.filter(|&&(_, length)| length > 0).take(LONGEST).map(|&(_, length)| length).sum()
    }

    /// The least offset at which every preview has ended.
    pub fn end(&self) -> usize {
        let mut total = 0;
        let last = self.0.iter().find(|(_, length)| {
            total += length;
            total >= LONGEST
        });
        last.map_or(usize::MAX, |&(end, _)| end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_joiners_and_quotations_do_not_fill_a_preview() {
        let text = "One \u{200C}\u{A0}\u{34F}  two\r\n\r\n> quoted\r\nthree";
        assert_eq!(Stretches::of_plain(text).before(text.len()), "One two".len() + "three".len());
        assert_eq!(Stretches::of_plain(text).end(), usize::MAX);
        let padded = format!("{text}\r\n{}", padding(12));
        assert_eq!(Stretches::of_plain(&padded).end(), padded.len());
    }
}
