//! The page that a renderer makes of a Markdown file. Raw HTML can style or enclose any part of it.

use std::cell::RefCell;
use std::fmt;
use std::ops::Range;

use pulldown_cmark::{Event, Tag, html};
use undertext_base::error::{Context, Result};
use undertext_kit::passage::Passage;
use undertext_kit::{Location, xml};
use undertext_markup::{Construct, Page};

use super::markup::titled_link;

pub(super) struct Rendered {
    pub page: Page,
    /// For each event, its bytes in the file and where its HTML starts.
    events: Vec<(Range<usize>, usize)>,
    /// The bytes and the number of each passage of the page, in the order of the bytes.
    passages: Vec<(Range<usize>, usize)>,
}

/// Lets the events see how much HTML has been written.
struct Shared<'a>(&'a RefCell<String>);

impl fmt::Write for Shared<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.borrow_mut().write_str(text)
    }
}

/// The page, and where the HTML of each event starts in it.
pub(super) fn html<'a>(events: impl Iterator<Item = Event<'a>>) -> Result<(String, Vec<usize>)> {
    let (written, mut starts) = (RefCell::new(String::from("<!doctype html><body>")), Vec::new());
    let noted = events.inspect(|_| starts.push(written.borrow().len()));
    html::write_html_fmt(Shared(&written), noted).context("it cannot be rendered")?;
    Ok((written.into_inner(), starts))
}

impl Rendered {
    pub fn of(source: &[(Event, Range<usize>)]) -> Result<Self> {
        let (written, starts) = html(source.iter().map(|(event, _)| match event {
            Event::Start(Tag::Link { dest_url, title, .. }) if !title.is_empty() => {
                let (before, after) = titled_link(dest_url);
                Event::InlineHtml([before, xml::escape(title), after].concat().into())
            }
            other => other.clone(),
        }))?;
        let events = source.iter().map(|(_, span)| span.clone()).zip(starts).collect();
        let page = Page::parse_utf8(written)?;
        let spans = page.passages.iter().enumerate().filter_map(|(number, passage)| match passage.location {
            Location::Bytes { start, end } => Some((start..end, number)),
            _ => None,
        });
        let mut passages: Vec<_> = spans.collect();
        passages.sort_by_key(|(span, _)| span.start);
        Ok(Self { page, events, passages })
    }

    /// Where the HTML of an event starts.
    pub fn start(&self, event: usize) -> usize {
        self.events.get(event).map_or(self.page.bytes.len(), |(_, start)| *start)
    }

    /// The passages that these events write, or write part of.
    pub fn passages(&self, events: Range<usize>) -> impl Iterator<Item = &Passage<Construct>> {
        self.overlapping(events).map(|&(_, number)| &self.page.passages[number])
    }

    /// The first byte of the passage that comes from these bytes of the file.
    pub fn text_from(&self, bytes: &Range<usize>) -> Option<usize> {
        // The events of the paragraph around a plant hold its bytes too, but write no passage.
        let mut events =
            self.events.iter().enumerate().filter(|(_, (span, _))| span.start < bytes.end && bytes.start < span.end);
        events.find_map(|(event, _)| self.overlapping(event..event + 1).next()).map(|(span, _)| span.start)
    }

    fn overlapping(&self, events: Range<usize>) -> impl Iterator<Item = &(Range<usize>, usize)> {
        let (start, end) = (self.start(events.start), self.start(events.end));
        let later = &self.passages[self.passages.partition_point(|(span, _)| span.end <= start)..];
        later.iter().take_while(move |(span, _)| start < end && span.start < end)
    }
}
