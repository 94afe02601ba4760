//! Lists what the rendered page says, and then whatever rendering drops.

use std::collections::BTreeSet;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use undertext_base::error::Result;
use undertext_kit::inspect::{Contents, Reason, Reasons, words};
use undertext_kit::splice;

use super::read::{front_matter_end, front_matter_values};
use super::render;

type Spanned<'a> = (Event<'a>, Range<usize>);

pub(super) fn inspect(bytes: &[u8]) -> Result<Contents> {
    let (text, mut contents) = (splice::decode(bytes)?, Contents::default());
    let closing = front_matter_end(&text);
    for (value, span) in front_matter_values(&text[..closing.unwrap_or(0)]) {
        contents.add(value, Reason::FrontMatter, span);
    }
    let start = closing.map_or(0, |closing| closing + "---".len());
    contents.include(body(&text[start..])?, Reasons::NONE, |location| location.shifted(start));
    Ok(contents.shifted(splice::mark_length(bytes)))
}

pub(super) fn body(text: &str) -> Result<Contents> {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH;
    let mut parser = Parser::new_ext(text, options).into_offset_iter();
    let events = without_unused_footnotes(parser.by_ref().collect());
    let (html, starts) =
        render::html(events.iter().map(|(event, _)| styled_formula(event).unwrap_or_else(|| event.clone())))?;
    // Raw HTML is copied as it is, so a byte of it has its own place in the file.
    let source_of = |at: usize, is_end: bool| {
        let number = starts.partition_point(|&start| start <= at - usize::from(is_end && at > 0)).saturating_sub(1);
        events.get(number).map_or(0, |(event, span)| match event {
            Event::Html(_) | Event::InlineHtml(_) => (span.start + at.saturating_sub(starts[number])).min(span.end),
            _ if is_end => span.end,
            _ => span.start,
        })
    };
    let mut contents = Contents::default();
    contents.include(undertext_markup::inspect::fragment(&html)?, Reasons::NONE, |location| {
        let start = source_of(location.bytes().start, false);
        (start..source_of(location.bytes().end, true).max(start)).into()
    });

    let (mut read, mut used) = (Vec::new(), BTreeSet::new());
    for (event, span) in &events {
        match event {
            Event::Start(Tag::Link { id, .. } | Tag::Image { id, .. }) => {
                used.insert(id.to_lowercase());
                read.push(span.clone());
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                let line = span.start..span.start + text[span.clone()].find('\n').unwrap_or(span.len());
                contents.add(info.split_once(' ').map_or("", |(_, rest)| rest), Reason::Attribute, line.clone());
                read.push(line);
            }
            Event::Start(Tag::FootnoteDefinition(label)) => {
                read.push(span.start..span.start + label.len() + "[^]".len())
            }
            Event::Start(_) | Event::End(_) => {}
            _ => read.push(span.clone()),
        }
    }
    let mut definitions: Vec<_> = parser.reference_definitions().iter().collect();
    definitions.sort_by_key(|(_, definition)| definition.span.start);
    for (label, definition) in definitions {
        read.push(definition.span.clone());
        if !used.contains(&label.to_lowercase()) {
            let label = Some(label.to_string()).filter(|label| words::Count::of(label).has(2));
            let said = [label, words::in_address(&definition.dest), definition.title.as_deref().map(String::from)];
            said.into_iter().flatten().for_each(|said| contents.add(said, Reason::Unused, definition.span.clone()));
        }
    }
    add_the_rest(text, read, &mut contents);
    Ok(contents)
}

/// A formula that starts by hiding itself, as the HTML that would do the same.
fn styled_formula<'a>(event: &Event) -> Option<Event<'a>> {
    const STYLES: [(&str, &str); 3] =
        [(r"\phantom", "visibility:hidden"), (r"\color{white}", "color:white"), (r"\textcolor{white}", "color:white")];
    let (Event::InlineMath(formula) | Event::DisplayMath(formula)) = event else { return None };
    let (_, style) =
        STYLES.iter().find(|(command, _)| formula.trim_start_matches(['{', ' ', '\n']).starts_with(command))?;
    Some(Event::InlineHtml(format!("<span style=\"{style}\">{}</span>", undertext_kit::xml::escape(formula)).into()))
}

/// GitHub drops a footnote to which nothing refers.
fn without_unused_footnotes(mut events: Vec<Spanned>) -> Vec<Spanned> {
    let label = |(event, _): &Spanned| {
        if let Event::FootnoteReference(label) = event { Some(label.to_lowercase()) } else { None }
    };
    let (cited, mut is_dropping) = (events.iter().filter_map(label).collect::<BTreeSet<_>>(), false);
    events.retain(|(event, _)| {
        is_dropping |=
            matches!(event, Event::Start(Tag::FootnoteDefinition(label)) if !cited.contains(&label.to_lowercase()));
        let is_kept = !is_dropping;
        is_dropping &= *event != Event::End(TagEnd::FootnoteDefinition);
        is_kept
    });
    events
}

/// Such as a surplus cell of a table, or a second definition of one label.
fn add_the_rest(text: &str, mut read: Vec<Range<usize>>, contents: &mut Contents) {
    read.sort_by_key(|span| span.start);
    let mut end = 0;
    for span in read.into_iter().chain(Some(text.len()..text.len())) {
        if let Some(rest) = text.get(end..span.start).filter(|rest| rest.contains(char::is_alphabetic)) {
            contents.add(rest.trim_matches(|c: char| c.is_whitespace() || c == '|'), Reason::Unused, end..span.start);
        }
        end = end.max(span.end);
    }
}
