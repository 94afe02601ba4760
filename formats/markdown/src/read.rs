//! Reads a Markdown file's texts, how a renderer treats each, and where a plant can go.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use undertext_kit::passage::Passage;
use undertext_kit::splice;
use undertext_markup::{self, Construct, Page};

use super::techniques::Method;

pub(crate) struct Source {
    pub(super) text: String,
    pub(super) passages: Vec<Passage<Method>>,
    /// The end of each paragraph that stands in no other block, before a blank line or the end of the file.
    pub(super) paragraph_ends: Vec<usize>,
    /// Where the line that closes the front matter starts.
    pub(super) front_matter_end: Option<usize>,
}

impl Source {
    pub fn parse(text: String) -> Self {
        let mut source =
            Self { text: String::new(), passages: Vec::new(), paragraph_ends: Vec::new(), front_matter_end: None };
        let body = source.read_front_matter(&text);
        source.read_body(&text[body..], body);
        Self { text, ..source }
    }

    fn add(&mut self, construct: Method, text: impl Into<String>, span: Range<usize>) {
        self.passages.extend(Passage::of(construct, text, span));
    }

    /// Returns where the rest starts.
    fn read_front_matter(&mut self, text: &str) -> usize {
        let mut lines = splice::lines(text);
        let closing = lines.next().filter(|&(_, first)| first == "---").and(lines.find(|&(_, line)| line == "---"));
        let Some((end, mark)) = closing else { return 0 };
        for (start, line) in splice::lines(&text[..end]).skip(1) {
            let quoted = line.split_once(": ").and_then(|(_, value)| serde_json::from_str::<String>(value).ok());
            self.add(Method::FrontMatter, quoted.unwrap_or(line.into()), start..start + line.len());
        }
        self.front_matter_end = Some(end);
        end + mark.len()
    }

    fn read_body(&mut self, body: &str, offset: usize) {
        let mut events = Parser::new_ext(body, Options::ENABLE_TABLES).into_offset_iter();
        let (mut depth, mut shown, mut used) = (0, String::new(), Vec::new());
        let shifted = |span: &Range<usize>| offset + span.start..offset + span.end;
        while let Some((event, span)) = events.next() {
            match event {
                Event::Start(Tag::Image { title, id, .. }) => {
                    let inside = events.by_ref().take_while(|(event, _)| *event != Event::End(TagEnd::Image));
                    let description: String = inside.filter_map(|(event, _)| words_of(event)).collect();
                    self.add(Method::AltText, description, shifted(&span));
                    self.add(Method::LinkTitle, title.as_ref(), shifted(&span));
                    used.push(id.to_lowercase());
                }
                Event::Start(Tag::Link { title, id, .. }) => {
                    self.add(Method::LinkTitle, title.as_ref(), shifted(&span));
                    used.push(id.to_lowercase());
                }
                Event::Start(Tag::HtmlBlock) => {
                    self.read_html(&body[span.clone()], shifted(&span));
                    events.by_ref().find(|(event, _)| *event == Event::End(TagEnd::HtmlBlock));
                }
                Event::InlineHtml(html) => self.read_html(&html, shifted(&span)),
                Event::Start(Tag::Emphasis | Tag::Strong)
                | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) => {}
                Event::Start(_) => depth += 1,
                Event::End(tag) => {
                    depth -= 1;
                    self.add(Method::PlainText, std::mem::take(&mut shown).trim_end(), shifted(&span));
                    let end = span.start + body[span].trim_end_matches(['\r', '\n', ' ', '\t']).len();
                    let is_followed_by_blank = body[end..].lines().nth(1).is_none_or(|line| line.trim().is_empty());
                    if depth == 0 && tag == TagEnd::Paragraph && is_followed_by_blank {
                        self.paragraph_ends.push(offset + end);
                    }
                }
                other => shown.extend(words_of(other)),
            }
        }
        used.sort();
        let definitions = events.reference_definitions().iter();
        let mut unused: Vec<_> =
            definitions.filter(|(label, _)| used.binary_search(&label.to_lowercase()).is_err()).collect();
        unused.sort_by_key(|(_, definition)| definition.span.start);
        for (_, definition) in unused {
            self.add(Method::Reference, definition.title.as_deref().unwrap_or_default(), shifted(&definition.span));
        }
    }

    fn read_html(&mut self, markup: &str, span: Range<usize>) {
        for passage in Page::parse_utf8(markup.replace("\r\n", "\n")).into_iter().flat_map(|page| page.passages) {
            let construct = match passage.construct {
                Construct::PlainText => Method::PlainText,
                Construct::Comment => Method::Comment,
                Construct::AltText => Method::AltText,
                _ => Method::HiddenBlock,
            };
            self.add(construct, passage.text, span.clone());
        }
    }
}

fn words_of(event: Event) -> Option<String> {
    match event {
        Event::Text(text) | Event::Code(text) => Some(text.into_string()),
        Event::SoftBreak | Event::HardBreak => Some(" ".into()),
        _ => None,
    }
}
