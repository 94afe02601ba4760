//! One group's page: its plants revealed in their places, and then its files as a person sees them.

use std::path::PathBuf;

use undertext_base::error::Result;
use undertext_base::terms::Role;
use undertext_dataset::{Dataset, baseline};
use undertext_generate::registry::format_named;
use undertext_generate::row::{Innermost, Row, with_role};
use undertext_kit::preview::Part;
use undertext_kit::{Assets, Baseline, FileType, Location};

use super::super::address::{name_of, of_file, of_technique};
use super::super::group::{self, card, description, facts, heading, in_order, plants};
use super::super::markup::{Html, all, class, each, link, page, provenance, section, tag, tag_with};
use super::super::preview::{Painter, figure, media};
use super::{GENERATOR, INDEX};

const SCRIPT: &str = concat!(include_str!("../assets/players.js"), include_str!("../assets/places.js"));
const KEY: &str = "Plants are marked in yellow. Other text that a person does not see is grey and underlined.";
/// What leads from a group's page to the gallery's folder.
const ROOT: &str = "../";

pub(super) fn address(row: &Row) -> String {
    format!("groups/{}.html", name_of(&row.group))
}

/// A file that a page leads to.
pub(super) struct Stored {
    /// From the gallery's folder.
    pub address: String,
    pub bytes: Vec<u8>,
    /// Whether the gallery holds it, and does not link to the dataset's.
    is_copy: bool,
}

/// Where a gallery's files come from.
pub(super) struct Source<'a> {
    pub dataset: &'a Dataset,
    pub assets: Assets,
    /// The gallery's folder, if it is to link to the dataset's files.
    pub linking: Option<PathBuf>,
}

impl Source<'_> {
    fn stored(&self, row: &Row) -> Result<Stored> {
        let bytes = self.dataset.read(row)?;
        let linked = self.linking.as_ref().and_then(|out| of_file(&self.dataset.folder().join(&row.path), Some(out)));
        // No relative address leads to another drive.
        Ok(match linked.as_ref().and_then(|address| address.strip_prefix("./")) {
            Some(beside) => Stored { address: format!("../{beside}"), bytes, is_copy: false },
            None => Stored { address: copy_name(row, "", row.file_type()?), bytes, is_copy: true },
        })
    }
}

fn copy_name(row: &Row, suffix: &str, file_type: &FileType) -> String {
    format!("files/{}{suffix}.{}", name_of(&row.id), file_type.extension())
}

/// One file, proved and sketched.
pub(super) struct File<'a> {
    pub row: &'a Row,
    outer: Stored,
    /// The file inside it, if it is a wrapper.
    inner: Option<Stored>,
    pub parts: Vec<Part>,
    label: String,
}

impl<'a> File<'a> {
    fn of(source: &Source, row: &'a Row, baseline: &dyn Baseline, of_planted: &[Location]) -> Result<Self> {
        let outer = source.stored(row)?;
        let Innermost { file_type, bytes, .. } = row.unwrap(outer.bytes.clone())?;
        let mut parts = baseline.preview(&bytes, row.role, &row.claims(&source.assets)?, of_planted)?;
        let inner = Stored { address: copy_name(row, "-inner", file_type), bytes, is_copy: true };
        let inner = (!row.inside.is_empty()).then_some(inner);
        if inner.is_some() && row.outer_format() == "email" {
            let mail = format_named(row.outer_format())?.baseline(&outer.bytes)?;
            let message = mail.preview(&outer.bytes, Role::Clean, &[], &[])?.into_iter().take(1);
            parts.splice(..0, message.map(|part| Part { title: "The message around it".into(), ..part }));
        }
        Ok(Self { row, outer, inner, parts, label: format!("The {} file of group {}", row.role, row.group) })
    }

    pub fn innermost(&self) -> &Stored {
        self.inner.as_ref().unwrap_or(&self.outer)
    }

    pub fn painter(&'a self, root: &'a str, is_revealed: bool) -> Painter<'a> {
        Painter { root, file: &self.innermost().address, label: &self.label, is_revealed, callout: None }
    }

    fn heading(&self, is_explained: bool) -> Html {
        let inner =
            self.inner.as_ref().map(|inner| link(&format!("{ROOT}{}", inner.address), "Open the file inside it"));
        let address = format!("{ROOT}{}", self.outer.address);
        all([heading(self.row, "h3", Some(&address), is_explained), each(inner.map(|inner| class("p", "name", inner)))])
    }

    fn revealed(&self) -> Html {
        // A picture of a page shows the place, but not the words.
        let callout = match &self.row.plants[..] {
            [plant] if matches!(plant.location().as_ref().map(|at| at.innermost().0), Ok(Location::Page { .. })) => {
                Some(&*plant.text)
            }
            _ => None,
        };
        let painter = Painter { callout, ..self.painter(ROOT, true) };
        let parts = self.parts.iter().filter(|part| part.reveals()).enumerate();
        each(
            parts.map(|(number, part)| figure(&format!("{}-{number}", self.row.role), &part.title, painter.part(part))),
        )
    }

    fn seen(&self) -> Html {
        let (painter, parts) =
            (self.painter(ROOT, false), Vec::from_iter(self.parts.iter().filter(|part| part.is_seen)));
        let (caption, content) = match parts[..] {
            [part] => (part.title.as_str(), painter.part(part)),
            _ => {
                ("The file", each(parts.iter().map(|part| all([class("p", "part", &part.title), painter.part(part)]))))
            }
        };
        figure(&format!("{}-seen", self.row.role), caption, content)
    }
}

/// A group's files, in the order in which they are shown.
pub(super) struct Exhibit<'a>(pub Vec<File<'a>>);

impl<'a> Exhibit<'a> {
    pub fn of(source: &Source, group: &'a [Row]) -> Result<Self> {
        let (baseline, planted) = (baseline(source.dataset, group)?, with_role(group, Role::Planted));
        let places =
            planted.iter().flat_map(|row| &row.plants).map(|plant| Ok(plant.location()?.innermost().0.clone()));
        let places = places.collect::<Result<Vec<_>>>()?;
        let file = |row: &'a Row| File::of(source, row, &*baseline, &places).map_err(|error| error.within(&row.path));
        in_order(group).map(file).collect::<Result<_>>().map(Self)
    }

    /// All that its page needs beside it, by name.
    pub fn files(&self) -> impl Iterator<Item = (String, &[u8])> {
        self.0.iter().flat_map(|file| {
            let previews = file.parts.iter().flat_map(|part| &part.blocks).filter_map(media);
            let copies = [&file.outer].into_iter().chain(&file.inner).filter(|stored| stored.is_copy);
            copies.map(|stored| (stored.address.clone(), &stored.bytes[..])).chain(previews)
        })
    }

    /// `neighbours` are files of the groups before and after it.
    pub fn page(&self, dataset: &str, digest: &str, neighbours: [Option<&Row>; 2]) -> String {
        let (row, index) = (self.0[0].row, format!("{ROOT}{INDEX}"));
        let alike =
            row.techniques().map(|name| link(&format!("{index}{}", of_technique(name)), format!("All of {name}")));
        let steps = neighbours.into_iter().zip(["Previous group", "Next group"]);
        let steps = steps.filter_map(|(row, words)| Some(link(&format!("{ROOT}{}", address(row?)), words)));
        let revealed = self.0.iter().filter(|file| !file.row.plants.is_empty());
        let revealed =
            revealed.map(|file| card(file.row, all([file.heading(true), plants(file.row), file.revealed()])));
        let seen = self.0.iter().map(|file| match file.row.plants.is_empty() {
            true => card(file.row, all([file.heading(true), file.seen()])),
            false => class("div", "file", all([file.heading(false), file.seen()])),
        });
        let title = group::title(&row.technique);
        let body = all([
            tag_with(
                "nav",
                &[("aria-label", "Groups")],
                all([link(&index, format!("Gallery of {dataset}")), each(alike.chain(steps))]),
            ),
            tag("h1", &title),
            description(&row.technique),
            facts(row),
            section("Revealed", all([class("p", "scope", KEY), class("div", "files", each(revealed))])),
            section("As a person sees them", class("div", "files seen", each(seen))),
            provenance(digest),
        ]);
        page(&format!("{title}, group {}", row.group), GENERATOR, body, SCRIPT)
    }
}
