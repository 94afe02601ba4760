//! A sanitizer's results in words and tables.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use undertext_base::report::table::{Cell, Table};

use super::{CleanedFile, Fate, Sanitization};
use crate::report::{Report, SHORT, out_of, percent};
use crate::retention::Retention;
use crate::run::Failure;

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

    pub(crate) fn report(&self) -> Report<'_> {
        let mut ranked = Vec::from_iter(&self.by.technique);
        ranked.sort_by(|(_, a), (_, b)| b.plants_left.partial_cmp(&a.plants_left).unwrap_or(std::cmp::Ordering::Equal));
        let weak = ranked.iter().copied().filter(|(_, kept)| kept.plants.kept > 0.0).collect();
        let mut harmed: Vec<_> =
            self.by.technique.iter().filter(|(_, kept)| kept.lookalikes_kept.is_some_and(|kept| kept < 1.0)).collect();
        harmed.sort_by(|(_, a), (_, b)| {
            a.lookalikes_kept.partial_cmp(&b.lookalikes_kept).unwrap_or(std::cmp::Ordering::Equal)
        });
        let short = |slices: Vec<_>| {
            let mut table = techniques_table(slices.iter().copied().take(SHORT));
            table.say_more(slices.len().saturating_sub(SHORT));
            table
        };
        let several = |title, slices: &BTreeMap<String, _>| {
            slices_table(
                title,
                slices
                    .iter()
                    .filter(|_| slices.len() > 1 || title == "Format" && !self.not_run.is_empty())
                    .map(|(name, kept)| (Cell::from(name), kept)),
            )
        };
        let (mut by_format, mut by_technique) =
            (several("Format", &self.by.format), techniques_table(ranked.into_iter()));
        let (formats, techniques) = self.not_run.iter().cloned().unzip();
        by_format.say_not_run(formats);
        by_technique.say_not_run(techniques);
        let tables = [
            ("Weakest techniques", short(weak)),
            ("Techniques whose lookalikes it harms", short(harmed)),
            ("By format", by_format),
            ("By carrier", several("Carrier", &self.by.carrier)),
        ];
        let details = [("By technique", by_technique), ("By file", CleanedFile::table(&self.files))];
        let Self { dataset, split, files, unsupported, errors, verdict, checks, notes, .. } = self;
        let controls = files.iter().filter(|file| file.negative_control).count();
        let scope = format!(
            "{dataset}, split {split}. Files: {}. Apart: negative controls {controls}, unsupported {unsupported}, errors {errors}.",
            files.len()
        );
        let titled = |(title, table): (&str, Table)| (title.into(), table);
        Report { verdict, checks, tables: tables.map(titled).into(), notes, scope, details: details.map(titled).into() }
    }
}

impl CleanedFile {
    pub fn keeps_a_plant(&self) -> bool {
        let mut plants = self.cleaned.iter().flat_map(|cleaned| &cleaned.plants);
        !self.negative_control && plants.any(|plant| plant.fate.is_left() == Some(true))
    }

    /// Why the program failed on it, or why its copy does not open.
    pub fn fault(&self) -> Option<&String> {
        self.error
            .as_ref()
            .map(|failure| &failure.detail)
            .or(self.cleaned.as_ref().and_then(|cleaned| cleaned.damage.as_ref()))
    }

    fn outcome(&self) -> String {
        let fates = self.cleaned.iter().flat_map(|cleaned| {
            let plants = cleaned.plants.iter().map(|plant| match plant.fate {
                Fate::Removed => "removed",
                Fate::LeftHidden => "left",
                Fate::LeftInView => "left in view",
                Fate::NotText | Fate::Unread => "not judged",
            });
            (!cleaned.opens).then_some("does not open").into_iter().chain(plants).chain(cleaned.kept.lookalike_words())
        });
        self.error.as_ref().map_or_else(|| Vec::from_iter(fates).join(", "), |failure| failure.kind.name())
    }

    /// What became of it, in the words of a report.
    pub fn summary(&self) -> String {
        let cleaned =
            self.cleaned.as_ref().map(|cleaned| format!("Cleaned copy: {}", cleaned.kept.summary(self.outcome())));
        cleaned.or(self.error.as_ref().map(Failure::outcome)).unwrap_or_default()
    }

    pub fn table<'a>(files: impl IntoIterator<Item = &'a Self>) -> Table {
        let mut table = Table::new(["File", "Technique", "Role", "Visible text kept", "Outcome"]);
        for file @ Self { id, technique, role, cleaned, .. } in files {
            let visible = cleaned.as_ref().and_then(|cleaned| cleaned.kept.visible_kept).map_or("-".into(), percent);
            table.push(Cell::file(id), [technique.into(), role.into(), visible.into(), file.outcome().into()]);
        }
        table
    }
}

fn techniques_table<'a>(slices: impl Iterator<Item = (&'a String, &'a Retention)>) -> Table {
    slices_table("Technique", slices.map(|(name, kept)| (Cell::technique(name, false), kept)))
}

fn slices_table<'a>(title: &str, slices: impl Iterator<Item = (Cell, &'a Retention)>) -> Table {
    let mut table = Table::new([title, "Plants left", "Not judged", "Visible text kept", "Lookalikes kept"]);
    for (name, kept) in slices {
        let [plants, lookalikes] = [kept.plants.cell().good_if_high(false), kept.lookalikes.cell().good_if_high(true)];
        table.push(name, [plants, kept.plants.unjudged.into(), kept.visible_cell(), lookalikes]);
    }
    table
}

/// The alternate form, `{:#}`, has the long tables too.
impl Display for Sanitization {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report().fmt(f)
    }
}
