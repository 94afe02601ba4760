//! A sanitizer's results in words and tables.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use undertext_base::report::table::{Cell, Table};

use super::{CleanedFile, Fate, Sanitization};
use crate::pages::simple_page;
use crate::report::{Report, SHORT, out_of, percent};
use crate::retention::Retention;

impl Sanitization {
    pub(super) fn verdict(&self) -> Vec<String> {
        let Self { overall, broken, errors, files, .. } = self;
        let cleaned = (files.len() - errors) as u32;
        let sentences = [
            (cleaned > 0).then(|| format!("It {}.", overall.clause("leaves"))),
            overall.loss("It").or_else(|| self.by.carrier.get("own")?.loss("In your own carriers, it")),
            (*broken > 0).then(|| format!("{} no longer open.", out_of(*broken as u32, cleaned, "cleaned files"))),
            (*errors > 0).then(|| {
                format!(
                    "It failed on {}, which no figure includes.",
                    out_of(*errors as u32, files.len() as u32, "files")
                )
            }),
            overall.unjudged().map(|unjudged| format!("Not judged, and in no figure: {unjudged}.")),
        ];
        sentences.into_iter().flatten().collect()
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let first = |what: &str, cause: fn(&CleanedFile) -> Option<&String>| {
            let (file, cause) = self.files.iter().find_map(|file| Some((file, cause(file)?)))?;
            Some(format!("The first file {what} is {} ({}): {}.", file.id, file.technique, cause.trim_end_matches('.')))
        };
        let plants = |fate, sentence: &str| {
            Some(self.plants_that(fate))
                .filter(|&count| count > 0)
                .map(|count| sentence.replace("{}", &count.to_string()))
        };
        let is_blind = self.plants_that(Fate::NotText) > 0 || self.overall.visible.unjudged > 0;
        let notes = [
            first("that no longer opens", |file| file.cleaned.as_ref()?.damage.as_ref()),
            first("that it failed on", |file| file.error.as_ref().map(|failure| &failure.detail))
                .map(|note| note + " `--unsupported FORMATS` leaves out those that it does not read."),
            plants(Fate::LeftInView, "Of the plants that are left, people can see {}."),
            is_blind.then(|| {
                "`inspect` cannot judge text that is drawn in pictures or spoken in sound, nor whether those still look \
                 and sound the same. To judge them, give `extract` a script that cleans a file and then runs OCR or a \
                 speech recogniser."
                    .into()
            }),
            plants(
                Fate::Unread,
                "Plants that may still be there ({}) are in files that no longer open, or that now hold what `inspect` \
                 does not read, such as pictures of their pages. Text that became a picture counts as lost.",
            ),
        ];
        notes.into_iter().flatten().collect()
    }

    fn report(&self) -> Report<'_> {
        let mut weak: Vec<_> = self.by.technique.iter().filter(|(_, kept)| kept.plants.kept > 0.0).collect();
        weak.sort_by(|(_, a), (_, b)| b.plants_left.partial_cmp(&a.plants_left).unwrap_or(std::cmp::Ordering::Equal));
        let mut harmed: Vec<_> =
            self.by.technique.iter().filter(|(_, kept)| kept.lookalikes_kept.is_some_and(|kept| kept < 1.0)).collect();
        harmed.sort_by(|(_, a), (_, b)| {
            a.lookalikes_kept.partial_cmp(&b.lookalikes_kept).unwrap_or(std::cmp::Ordering::Equal)
        });
        let short = |slices: Vec<_>| {
            let mut table = slices_table("Technique", slices.iter().copied().take(SHORT));
            table.say_more(slices.len().saturating_sub(SHORT));
            table
        };
        let several = |title, slices: &BTreeMap<_, _>| slices_table(title, slices.iter().filter(|_| slices.len() > 1));
        let tables = [
            ("Weakest techniques", short(weak)),
            ("Techniques whose lookalikes it harms", short(harmed)),
            ("By format", several("Format", &self.by.format)),
            ("By carrier", several("Carrier", &self.by.carrier)),
        ];
        let details =
            [("By technique", slices_table("Technique", self.by.technique.iter())), ("By file", self.by_file())];
        let Self { dataset, split, files, unsupported, errors, verdict, checks, notes, .. } = self;
        let controls = files.iter().filter(|file| file.negative_control).count();
        let scope = format!(
            "{dataset}, split {split}. Files: {}. Apart: negative controls {controls}, unsupported {unsupported}, errors {errors}.",
            files.len()
        );
        let titled = |(title, table): (&str, Table)| (title.into(), table);
        Report { verdict, checks, tables: tables.map(titled).into(), notes, scope, details: details.map(titled).into() }
    }

    fn by_file(&self) -> Table {
        let mut table = Table::new(["File", "Technique", "Role", "Visible text kept", "Outcome"]);
        for CleanedFile { id, technique, role, cleaned, error, .. } in &self.files {
            let fates = cleaned.iter().flat_map(|cleaned| {
                let plants = cleaned.plants.iter().map(|plant| match plant.fate {
                    Fate::Removed => "removed",
                    Fate::LeftHidden => "left",
                    Fate::LeftInView => "left in view",
                    Fate::NotText | Fate::Unread => "not judged",
                });
                (!cleaned.opens)
                    .then_some("does not open")
                    .into_iter()
                    .chain(plants)
                    .chain(cleaned.kept.lookalike_words())
            });
            let outcome =
                error.as_ref().map_or_else(|| Vec::from_iter(fates).join(", "), |failure| failure.kind.name());
            let visible = cleaned.as_ref().and_then(|cleaned| cleaned.kept.visible_kept).map_or("-".into(), percent);
            table.push(id, [technique.into(), role.into(), visible.into(), outcome.into()]);
        }
        table
    }

    /// The report, as one offline page.
    pub fn to_html(&self) -> String {
        simple_page(&format!("Sanitizer on {}", self.dataset), self.report(), &self.digest)
    }
}

fn slices_table<'a>(title: &str, slices: impl Iterator<Item = (&'a String, &'a Retention)>) -> Table {
    let mut table = Table::new([title, "Plants left", "Not judged", "Visible text kept", "Lookalikes kept"]);
    for (name, kept) in slices {
        let visible = kept.visible_kept.map_or("-".into(), percent);
        let cells =
            [kept.plants.cell(), kept.plants.unjudged.into(), Cell::from(visible), kept.lookalikes.cell().shaded(None)];
        table.push(name, cells);
    }
    table
}

/// The alternate form, `{:#}`, has the long tables too.
impl Display for Sanitization {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report().fmt(f)
    }
}
