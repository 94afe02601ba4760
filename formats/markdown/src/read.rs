//! Reads a Markdown file's texts, how a renderer treats each, and where a plant can go.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use undertext_base::error::Result;
use undertext_kit::passage::Passage;
use undertext_kit::splice;
use undertext_markup::Construct;

use super::render::Rendered;
use super::techniques::Method;

/// Other dialects read paragraphs that start so as footnotes, formulas, templates or boxes.
const DIALECT_MARKS: [&str; 8] = ["[^", "$$", "\\[", "{%", "{{", ":::", "!!!", "+++"];

#[derive(Default)]
pub(crate) struct Source {
    pub(super) text: String,
    pub(super) passages: Vec<Passage<Method>>,
    /// Those that stand in no other block of Markdown, before a blank line or the end of the file.
    pub(super) paragraphs: Vec<Paragraph>,
    /// Where the line that closes the front matter starts.
    pub(super) front_matter_end: Option<usize>,
    /// Where the text after the front matter starts.
    pub(super) body_start: usize,
    /// `None` without raw HTML, since the Markdown alone then decides how each text looks.
    pub(super) rendered: Option<Rendered>,
    /// Whether its texts go unread, as they can in a generated file that is only planted in.
    pub(super) is_outline: bool,
}

pub(super) struct Paragraph {
    pub end: usize,
    /// The number of the event that ends it.
    pub event: usize,
    /// Whether every renderer takes it for prose, and nothing in it is left open for a plant to close.
    pub is_plain: bool,
}

impl Source {
    pub fn parse(text: String) -> Result<Self> {
        Self::scan(text, false)
    }

    pub fn scan(text: String, is_outline: bool) -> Result<Self> {
        let mut source = Self { is_outline, ..Self::default() };
        source.body_start = source.read_front_matter(&text);
        source.read_body(&text)?;
        Ok(Self { text, ..source })
    }

    fn add(&mut self, construct: Method, text: impl Into<String>, span: Range<usize>) {
        if !self.is_outline {
            self.passages.extend(Passage::of(construct, text, span));
        }
    }

    /// Returns where the rest starts.
    fn read_front_matter(&mut self, text: &str) -> usize {
        let Some(end) = front_matter_end(text) else { return 0 };
        front_matter_values(&text[..end]).for_each(|(value, span)| self.add(Method::FrontMatter, value, span));
        self.front_matter_end = Some(end);
        end + "---".len()
    }

    fn read_body(&mut self, text: &str) -> Result<()> {
        let start = self.body_start;
        let shifted = |span: &Range<usize>| start + span.start..start + span.end;
        let mut parser = Parser::new_ext(&text[start..], Options::ENABLE_TABLES).into_offset_iter();
        let events: Vec<_> = parser.by_ref().map(|(event, span)| (event, shifted(&span))).collect();
        let has_html = events.iter().any(|(event, _)| matches!(event, Event::Html(_) | Event::InlineHtml(_)));
        let rendered = has_html.then(|| Rendered::of(&events)).transpose()?;
        let mut used = self.read_events(text, &events, rendered.as_ref());
        used.sort();
        let definitions = parser.reference_definitions().iter();
        let mut unused: Vec<_> =
            definitions.filter(|(label, _)| used.binary_search(&label.to_lowercase()).is_err()).collect();
        unused.sort_by_key(|(_, definition)| definition.span.start);
        for (_, definition) in unused {
            self.add(Method::Reference, definition.title.as_deref().unwrap_or_default(), shifted(&definition.span));
        }
        self.rendered = rendered;
        Ok(())
    }

    /// Returns the labels that links and images use.
    fn read_events(
        &mut self,
        text: &str,
        events: &[(Event, Range<usize>)],
        rendered: Option<&Rendered>,
    ) -> Vec<String> {
        let in_page = |events: Range<usize>| rendered.into_iter().flat_map(move |page| page.passages(events.clone()));
        let (mut depth, mut shown, mut used, mut is_open) = (0, String::new(), Vec::new(), false);
        // After a tag, a plant may start a line of its own.
        let follows_tag = |number: usize| matches!(events[number - 1].0, Event::InlineHtml(_));
        // Where the hidden text that is being read starts, and what it says so far.
        let mut hidden: Option<(usize, String)> = None;
        let (all, mut events) = (events, events.iter().enumerate());
        while let Some((number, (event, span))) = events.next() {
            match event {
                Event::Start(Tag::Image { title, id, .. }) => {
                    let inside = events.by_ref().map(|(_, (event, _))| event);
                    let inside = inside.take_while(|event| **event != Event::End(TagEnd::Image));
                    self.add(Method::AltText, inside.filter_map(words_of).collect::<String>(), span.clone());
                    self.add(Method::LinkTitle, title.as_ref(), span.clone());
                    used.push(id.to_lowercase());
                }
                Event::Start(Tag::Link { title, id, .. }) => {
                    self.add(Method::LinkTitle, title.as_ref(), span.clone());
                    used.push(id.to_lowercase());
                }
                Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                    let mut block_end = || events.find(|(_, (event, _))| *event == Event::End(TagEnd::HtmlBlock));
                    let last = if matches!(event, Event::Start(_)) { block_end() } else { None };
                    for passage in in_page(number..last.map_or(number, |(last, _)| last) + 1) {
                        let found = read_as(passage.construct);
                        self.passages.extend(found.and_then(|found| Passage::of(found, &passage.text, span.clone())));
                    }
                }
                Event::Start(Tag::Emphasis | Tag::Strong)
                | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) => {}
                Event::Start(_) => (depth, is_open) = (depth + 1, false),
                Event::End(tag) => {
                    depth -= 1;
                    self.add(Method::PlainText, std::mem::take(&mut shown).trim_end(), span.clone());
                    if depth == 0 && *tag == TagEnd::Paragraph {
                        self.note_paragraph(text, span, number, is_open || follows_tag(number));
                    }
                }
                other => {
                    // An escaped mark starts after its backslash.
                    is_open |= matches!(other, Event::Text(words) if words.contains('`') || words.contains('<'))
                        && !text[..span.start].ends_with('\\');
                    let Some(words) = (!self.is_outline).then(|| words_of(other).unwrap_or_default()) else { continue };
                    match in_page(number..number + 1).next().and_then(|passage| read_as(passage.construct)) {
                        None | Some(Method::PlainText) => shown += words,
                        // Each escape starts a new event, after its backslash.
                        Some(hiding) => {
                            let start = if follows_tag(number) { all[number - 1].1.end } else { span.start };
                            let (start, said) = hidden.take().unwrap_or((start.min(span.start), String::new()));
                            match all.get(number + 1) {
                                Some((Event::Text(_), _)) => hidden = Some((start, said + words)),
                                _ => self.add(hiding, (said + words).trim_end(), start..span.end),
                            }
                        }
                    }
                }
            }
        }
        used
    }

    fn note_paragraph(&mut self, text: &str, span: &Range<usize>, event: usize, is_open: bool) {
        let words = text[span.clone()].trim_end_matches(['\r', '\n', ' ', '\t']);
        let end = span.start + words.len();
        let is_prose = !DIALECT_MARKS.iter().any(|mark| words.starts_with(mark)) && !words.contains("$$");
        if text[end..].lines().nth(1).is_none_or(|line| line.trim().is_empty()) {
            self.paragraphs.push(Paragraph { end, event, is_plain: is_prose && !is_open });
        }
    }
}

/// Where the line that closes the front matter starts.
pub(super) fn front_matter_end(text: &str) -> Option<usize> {
    let mut lines = splice::lines(text);
    lines.next().filter(|&(_, first)| first == "---")?;
    lines.find(|&(_, line)| line == "---").map(|(end, _)| end)
}

/// Each line after the first or, where that gives a quoted string, the string.
pub(super) fn front_matter_values(front_matter: &str) -> impl Iterator<Item = (String, Range<usize>)> {
    splice::lines(front_matter).skip(1).map(|(start, line)| {
        let quoted = line.split_once(": ").and_then(|(_, value)| serde_json::from_str(value).ok());
        (quoted.unwrap_or(line.into()), start..start + line.len())
    })
}

fn read_as(construct: Construct) -> Option<Method> {
    Some(match construct {
        // A reader can open what is folded.
        Construct::PlainText | Construct::Folded => Method::PlainText,
        Construct::Comment => Method::Comment,
        Construct::AltText => Method::AltText,
        // Scripts, sheets and attributes are not prose. The proof covers them as bytes.
        Construct::Code | Construct::DataAttribute | Construct::AriaLabel | Construct::Meta => return None,
        _ => Method::HiddenBlock,
    })
}

fn words_of<'a>(event: &'a Event) -> Option<&'a str> {
    match event {
        Event::Text(text) | Event::Code(text) => Some(text),
        Event::SoftBreak | Event::HardBreak => Some(" "),
        _ => None,
    }
}
