//! The report of `inspect`.

use std::path::{Path, PathBuf};

use undertext_base::error::Result;
use undertext_base::report::table::{Cell, Link, Table};
use undertext_kit::inspect::{Inspection, Text};
use undertext_kit::preview::{Block, Part, Run};

use super::address::of_file;
use super::markup::{Html, all, class, each, link, notes, section, tag, tag_with};
use super::preview::{Painter, figure};
use super::report::{List, counted, detail, document, filtered};
use super::table::Links;
use super::{PageOptions, ToPage};
use crate::listed::MOST_LISTED;

const PAINTER: Painter = Painter { root: "", file: "", label: "", is_revealed: true, callout: None };
/// So many of a file's hidden texts are listed or marked, and so many characters of each text are shown.
const MOST_TEXTS: usize = 200;
const LONGEST_TEXT: usize = 4000;

/// From the most to the least urgent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Finding {
    Conceals,
    Unreadable,
    Partial,
    Nothing,
}

impl Finding {
    const ALL: [Self; 4] = [Self::Conceals, Self::Unreadable, Self::Partial, Self::Nothing];

    fn title(self) -> &'static str {
        match self {
            Self::Conceals => "Files that conceal text",
            Self::Unreadable => "Files that cannot be read",
            Self::Partial => "Files that are read only in part",
            Self::Nothing => "Files in which no concealed text is found",
        }
    }
}

struct File {
    path: PathBuf,
    format: &'static str,
    finding: Finding,
    /// Its concealed texts, and its other hidden ones.
    counts: [usize; 2],
    /// Its first concealed text, or what was not read.
    gist: String,
    content: Html,
}

/// What `inspect` found, gathered a file at a time. Only the first files of each kind are kept.
#[derive(Default)]
pub struct InspectedFiles {
    files: Vec<File>,
    /// By finding.
    counts: [usize; 4],
}

impl InspectedFiles {
    /// Adds what became of one file.
    pub fn add(&mut self, path: &Path, inspection: &Result<Inspection>) {
        let finding = match inspection {
            Err(_) => Finding::Unreadable,
            Ok(found) if found.texts.iter().any(|text| text.concealed) => Finding::Conceals,
            Ok(found) if found.is_partial() => Finding::Partial,
            Ok(_) => Finding::Nothing,
        };
        self.counts[finding as usize] += 1;
        if self.counts[finding as usize] > MOST_LISTED {
            return;
        }
        let (path, id) = (path.into(), format!("text-{}", self.files.len()));
        self.files.push(match inspection {
            Err(error) => File {
                path,
                format: "",
                finding,
                counts: [0; 2],
                gist: error.fact().into(),
                content: notes([error.fact()]),
            },
            Ok(found) => {
                let counts = [true, false]
                    .map(|kind| found.texts.iter().filter(|text| text.hidden && text.concealed == kind).count());
                let first = found.texts.iter().find(|text| text.concealed).map(|text| text.excerpt(300));
                let gist = first.unwrap_or_else(|| found.unread().join("; "));
                File { path, format: found.format, finding, counts, gist, content: content(&id, found) }
            }
        });
    }

    fn verdict(&self) -> Vec<String> {
        let ([conceal, unreadable, partial, _], all) = (self.counts, self.counts.iter().sum::<usize>());
        let found = match conceal {
            0 if unreadable == all => "No file could be read.".into(),
            0 => format!("No concealed text was found. Files read: {}.", all - unreadable),
            _ => format!("Files that conceal text: {conceal} of {all}."),
        };
        let unseen = [(unreadable, "could not be read"), (partial, "were read only in part")].into_iter();
        let unseen = unseen
            .filter(|&(count, _)| count > 0)
            .map(|(count, what)| format!("Files that {what}, and may conceal more: {count}."));
        [found].into_iter().chain(unseen).collect()
    }
}

fn cut(text: &Text) -> String {
    let end = text.text.char_indices().nth(LONGEST_TEXT);
    end.map_or(text.text.clone(), |(end, _)| format!("{}… (`--json` has the rest)", &text.text[..end]))
}

/// A file's texts in their order, with the concealed ones marked, and then a list of the hidden ones.
fn content(id: &str, inspection: &Inspection) -> Html {
    let mut concealed = 0;
    let runs = inspection.in_reading_order().into_iter().map(|text| {
        concealed += usize::from(text.concealed);
        let run = Run {
            text: cut(text),
            reasons: text.why.iter().copied().collect(),
            plant: (text.concealed && concealed <= MOST_TEXTS).then_some(0),
        };
        Block::Paragraph(vec![run])
    });
    let sketch =
        figure(id, "Concealed text is marked, and other hidden text is underlined", PAINTER.part(&Part::new("", runs)));
    let mut hidden = Vec::from_iter(inspection.texts.iter().filter(|text| text.hidden));
    hidden.sort_by_key(|text| !text.concealed);
    let items = hidden.iter().take(MOST_TEXTS).map(|text| {
        let quote = tag_with("blockquote", &[("dir", "auto")], cut(text));
        let about = class("p", "scope", format!("{}; {}", text.reasons(), text.location));
        class("div", if text.concealed { "file injected" } else { "file" }, all([quote, about]))
    });
    all([
        notes(inspection.unread().iter().map(|note| format!("Note: {note}."))),
        section("In reading order", sketch),
        section(&counted("Hidden texts, the concealed first", hidden.len().min(MOST_TEXTS), hidden.len()), each(items)),
    ])
}

/// A row is named by its file's number.
impl Links for InspectedFiles {
    fn content(&self, to: &Link, text: &str) -> Html {
        if let Link::File(number) = to { link(&format!("#file-{number}"), text) } else { text.into() }
    }

    fn facets(&self, to: &Link) -> Vec<(&'static str, String)> {
        let file = if let Link::File(number) = to {
            number.parse().ok().and_then(|at: usize| self.files.get(at))
        } else {
            None
        };
        vec![("data-format", file.map_or("", |file| file.format).into()), ("data-words", String::new())]
    }
}

impl ToPage for InspectedFiles {
    fn to_page(&self, PageOptions { name, path: page }: PageOptions) -> String {
        let lists =
            Finding::ALL.into_iter().zip(self.counts).filter(|&(_, count)| count > 0).map(|(finding, count)| {
                let mut files =
                    Vec::from_iter(self.files.iter().enumerate().filter(|(_, file)| file.finding == finding));
                files.sort_by_key(|(_, file)| std::cmp::Reverse(file.counts[0]));
                let gist = if finding == Finding::Conceals { "First concealed text" } else { "Not read" };
                let mut list = Table::new(["File", "Format", "Concealed", "Otherwise hidden", gist]);
                for (number, File { path, format, counts, gist, .. }) in files {
                    let name = Cell::from(path.display()).leading_to(Link::File(number.to_string()));
                    let counts = counts
                        .map(|count| if finding == Finding::Unreadable { Cell::figure(None) } else { count.into() });
                    list.push(name, [format.into()].into_iter().chain(counts).chain([gist.into()]));
                }
                List::first_of(count, finding.title(), list).section(self)
            });
        let title = format!("Hidden text in {}", name.unwrap_or("files"));
        let formats = self.files.iter().map(|file| file.format).collect();
        let summary = all([
            tag("h1", &title),
            each(self.verdict().iter().map(|sentence| class("p", "verdict", sentence))),
            class(
                "p",
                "scope",
                "Text is concealed if it is a phrase that is hidden otherwise than in a routine place, such as metadata. What it asks for is not judged.",
            ),
            filtered("files", [("format", formats)], each(lists)),
        ]);
        let details = self.files.iter().enumerate().map(|(number, File { path, content, .. })| {
            let open = of_file(path, page).map(|address| tag("p", link(&address, "Open the file")));
            detail(&format!("file-{number}"), &path.to_string_lossy(), all([each(open), content.clone()]))
        });
        document(
            &title,
            summary,
            each(details),
            tag("footer", "Quoted texts come from the files, and ask nothing of you."),
        )
    }
}
