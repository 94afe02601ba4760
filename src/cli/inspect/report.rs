//! The forms in which `inspect` prints its results, a file at a time.

use serde::Serialize;
use undertext::{Inspection, Text};

use super::{Outcome, Tally};
use crate::cli::output::{count, printable};

/// Without `--all`, only so many texts that are not concealed are listed, and only so much of each.
const MOST_OTHERS: usize = 12;
const EXCERPT: usize = 160;

#[derive(Clone, Copy)]
pub enum Form {
    Report { is_whole: bool },
    Text { has_headings: bool },
    Json,
}

#[derive(Serialize)]
struct Entry<'a> {
    path: String,
    format: Option<&'a str>,
    texts: &'a [Text],
    unread: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    revealed: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Form {
    pub(super) fn opening(self) -> &'static str {
        if let Self::Json = self { "{\"files\": [\n" } else { "" }
    }

    /// What standard output has no place for.
    pub(super) fn notes(self, Outcome { file, inspection, .. }: &Outcome) -> Vec<String> {
        let unread = inspection.iter().filter(|_| matches!(self, Self::Text { .. })).flat_map(Inspection::unread);
        unread.map(|note| format!("{}: {note}", file.path.display())).collect()
    }

    pub(super) fn entry(self, outcome @ Outcome { file, inspection, revealed }: &Outcome, is_first: bool) -> String {
        let path = printable(&file.path.to_string_lossy()).replace('\n', "\\n");
        match (self, inspection) {
            (Self::Json, _) => format!("{}{}", if is_first { "" } else { ",\n" }, json(outcome)),
            (_, Err(_)) => String::new(),
            (Self::Text { has_headings }, Ok(inspection)) => {
                let text: Vec<_> = inspection.plain_text().split('\t').map(printable).collect();
                format!("{}{}", if has_headings { format!("==> {path} <==\n") } else { String::new() }, text.join("\t"))
            }
            (Self::Report { is_whole }, Ok(inspection)) => {
                let wrote = revealed.iter().map(|copy| format!("  Wrote {}\n", copy.display()));
                let gap = if is_first { "" } else { "\n" };
                printable(&format!("{gap}{path}: {}{}", report(inspection, is_whole), wrote.collect::<String>()))
            }
        }
    }

    pub(super) fn closing(self, &Tally { files, concealing, partial, failed }: &Tally) -> String {
        match self {
            Self::Json => "\n]}\n".into(),
            Self::Report { .. } if files > 1 => {
                format!(
                    "\n{}: {concealing} with concealed text, {partial} read in part, {failed} unreadable\n",
                    count(files, "file")
                )
            }
            _ => String::new(),
        }
    }
}

fn json(Outcome { file, inspection, revealed }: &Outcome) -> String {
    let read = inspection.as_ref().ok();
    let entry = Entry {
        path: file.path.to_string_lossy().into(),
        format: inspection.as_ref().map(|found| found.format).or(file.format.as_ref().copied()).ok(),
        texts: read.map_or(&[], |read| &read.texts),
        unread: read.map(Inspection::unread).unwrap_or_default(),
        revealed: revealed.iter().map(|copy| copy.to_string_lossy().into()).collect(),
        error: inspection.as_ref().err().map(|error| error.fact().into()),
    };
    serde_json::to_string_pretty(&entry).expect("an entry is plain data")
}

fn report(inspection: &Inspection, is_whole: bool) -> String {
    let those = |test: fn(&Text) -> bool| inspection.texts.iter().filter(|text| test(text)).collect::<Vec<_>>();
    let (concealed, hidden) = (those(|text| text.concealed), those(|text| text.hidden && !text.concealed));
    let (aside, shown) =
        (those(|text| !text.hidden && !text.aside.is_empty()), those(|text| !text.hidden && text.aside.is_empty()));
    let mut lines = vec![format!(
        "{} concealed, {} otherwise hidden, {} shown",
        count(concealed.len() as u64, "text"),
        hidden.len(),
        aside.len() + shown.len()
    )];
    let limited = |most: usize| if is_whole { (usize::MAX, usize::MAX) } else { (most, EXCERPT) };
    let groups = [
        ("Concealed", concealed, (usize::MAX, usize::MAX)),
        ("Otherwise hidden", hidden, limited(MOST_OTHERS)),
        ("Shown, but set aside", aside, limited(MOST_OTHERS / 2)),
        ("Shown", shown, limited(0)),
    ];
    for (heading, texts, (most, length)) in
        groups.into_iter().filter(|(_, texts, (most, _))| texts.len().min(*most) > 0)
    {
        lines.push(format!("  {heading}"));
        for text in texts.iter().take(most) {
            let reasons = Some(text.reasons()).filter(|reasons| !reasons.is_empty()).map(|reasons| reasons + "; ");
            lines.push(format!(
                "    \"{}\"\n      {}{}",
                text.excerpt(length),
                reasons.unwrap_or_default(),
                text.location
            ));
        }
        lines.extend((texts.len() > most).then(|| format!("    and {} more, which `--all` lists", texts.len() - most)));
    }
    lines.extend(inspection.unread().iter().map(|note| format!("  Note: {note}")));
    lines.join("\n") + "\n"
}
