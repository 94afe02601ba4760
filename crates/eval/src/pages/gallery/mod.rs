//! A gallery: a page that lists and filters groups, a page for each group, and their files.

mod group_page;
mod index;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use rayon::prelude::*;
use serde::Serialize;
use undertext_base::error::{Context, Result, bail};
use undertext_base::files::read_limited;
use undertext_base::terms::Split;
use undertext_base::work::{Progress, Tracker};
use undertext_dataset::{Contents, Dataset, Replace, Staging};
use undertext_generate::row::{Row, groups};

use self::group_page::{Exhibit, Source};
use crate::rows_by_group;

const INDEX: &str = "index.html";
/// It names every other file, so that a later gallery replaces nothing else.
const LIST: &str = "contents.txt";
const FOLDERS: [&str; 3] = ["files/", "groups/", "previews/"];
/// Marks a folder as one that a later gallery may replace.
const GENERATOR: &str = "Undertext gallery";

/// What [`view`] shows. Start from `default()` and set fields.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct ViewOptions<'a> {
    /// One split, or all.
    pub split: Option<Split>,
    /// The most groups for each technique and set of parameters: 5 by default.
    pub groups: usize,
    /// Unless it is empty, only these groups are shown. Each is a group's id, or the id or the path of one of its files.
    pub only: &'a [String],
    /// Link to the dataset's files. By default they are copied, so that the gallery can be shared by itself.
    pub link: bool,
    /// Called as files are drawn.
    pub progress: Option<Progress<'a>>,
    /// Once this is set, the call soon returns an error of the kind `Cancelled`.
    pub stop: Option<&'a AtomicBool>,
}

impl Default for ViewOptions<'_> {
    fn default() -> Self {
        Self { split: None, groups: 5, only: &[], link: false, progress: None, stop: None }
    }
}

/// What [`view`] wrote.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Gallery {
    /// The groups that it shows.
    pub shown: usize,
    /// The groups that it chose them from.
    pub groups: usize,
}

/// Writes `index.html` and all that it leads to in the folder `out`. Only an earlier gallery is replaced.
pub fn view(dataset: &Dataset, out: impl AsRef<Path>, options: &ViewOptions) -> Result<Gallery> {
    let (out, rows) = (out.as_ref(), rows_by_group(dataset, options.split)?);
    let chosen = choose(&rows, options)?;
    let gallery = Gallery { shown: chosen.len(), groups: groups(&rows).count() };
    let linking = options.link.then(|| out.canonicalize().unwrap_or(out.into()));
    let (source, title, digest) =
        (Source { dataset, assets: dataset.assets()?, linking }, dataset.title(), dataset.digest()?);

    dataset.refuse_inside(out)?;
    let staging = Staging::begin(out, Replace { noun: "gallery", contents, force: true })?;
    let root = staging.root();
    FOLDERS.iter().try_for_each(|folder| fs::create_dir(root.join(folder))).on("write", out)?;
    let write =
        |name: &str, bytes: &[u8]| fs::write(root.join(name), bytes).on("write", out).map(|()| name.to_string());
    let tracker = Tracker::new(options.progress, options.stop, chosen.iter().map(|group| group.len() as u64).sum());
    let written = chosen.par_iter().with_max_len(1).enumerate().map(|(number, group)| {
        tracker.advance(group.len())?;
        let exhibit = Exhibit::of(&source, group)?;
        let neighbours = [number.wrapping_sub(1), number + 1].map(|other| chosen.get(other).map(|group| &group[0]));
        let page = write(&group_page::address(&group[0]), exhibit.page(&title, &digest, neighbours).as_bytes());
        let names = exhibit.files().map(|(name, bytes)| write(&name, bytes)).chain([page]);
        Ok((index::card(&exhibit), names.collect::<Result<Vec<_>>>()?))
    });
    let (cards, names): (Vec<_>, Vec<_>) = written.collect::<Result<_>>()?;
    write(INDEX, index::page(&title, &digest, &gallery, &chosen, cards).as_bytes())?;
    let names = BTreeSet::from_iter(names.into_iter().flatten());
    write(LIST, String::from_iter(names.into_iter().map(|name| name + "\n")).as_bytes())?;
    staging.commit().map(|()| gallery)
}

/// By technique and then by parameters.
fn choose<'a>(rows: &'a [Row], options: &ViewOptions) -> Result<Vec<&'a [Row]>> {
    let named = options.only.iter().map(|name| {
        let id = name.trim().rsplit(['/', '\\']).next().and_then(|name| name.split('.').next()).unwrap_or_default();
        match rows.iter().find(|row| row.id.eq_ignore_ascii_case(id) || row.group.eq_ignore_ascii_case(id)) {
            Some(row) => Ok(&row.group),
            None => bail!(
                "no group and no file of {} has the id `{id}`", options.split.map_or("any split", Split::name);
                "ids are in data/<split>.jsonl"
            ),
        }
    });
    let named = named.collect::<Result<BTreeSet<_>>>()?;
    let mut series = BTreeMap::<_, Vec<_>>::new();
    for group in groups(rows).filter(|group| named.is_empty() || named.contains(&group[0].group)) {
        series.entry((&group[0].technique, &group[0].params)).or_default().push(group);
    }
    Ok(series.into_values().flat_map(|groups| groups.into_iter().take(options.groups.max(named.len()))).collect())
}

/// A gallery is its index and the files that it lists. One of release 0.1.0 has no list, and shows all its files.
fn contents(folder: &Path) -> Option<Contents> {
    let text = |name| String::from_utf8(read_limited(&folder.join(name), 1 << 30).ok()?).ok();
    let index = text(INDEX)?;
    let list = text(LIST).filter(|_| folder.join(FOLDERS[1]).is_dir());
    let mut contents = Contents::default();
    let shown = index.split(r#" src=""#).skip(1).filter_map(|rest| rest.split('"').next());
    let listed = list.iter().flat_map(|list| list.lines().chain([LIST]));
    shown.chain(listed).chain(FOLDERS).chain([INDEX]).for_each(|name| contents.add(name, None));
    index.split_once("<style>")?.0.contains(&format!(r#"content="{GENERATOR}""#)).then_some(contents)
}
