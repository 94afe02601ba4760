//! A gallery that shows each group side by side, with its plants revealed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use rayon::prelude::*;
use serde::Serialize;
use undertext_base::error::{Context, Result};
use undertext_base::files::read_limited;
use undertext_base::terms::{Label, Split};
use undertext_base::work::{Progress, Tracker};
use undertext_dataset::{Contents, Dataset, Replace, Staging, baseline};
use undertext_generate::row::{Innermost, Row, groups};
use undertext_kit::{Assets, Baseline, Preview, Revealed};

use super::markup::{Html, all, class, page, provenance, tag, tag_with};
use crate::rows_by_group;

const INDEX: &str = "index.html";
const ASSETS: &str = "files";
/// Marks a folder as one that a later gallery may replace.
const GENERATOR: &str = "Undertext gallery";
const FILTERS: [&str; 4] = ["format", "technique", "action", "split"];

/// What [`view`] shows. Start from `default()` and set fields.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct ViewOptions<'a> {
    /// One split, or all.
    pub split: Option<Split>,
    /// The most groups for each technique and set of parameters: 5 by default.
    pub groups: usize,
    /// Called as files are drawn.
    pub progress: Option<Progress<'a>>,
    /// Once this is set, the call soon returns an error of the kind `Cancelled`.
    pub stop: Option<&'a AtomicBool>,
}

impl Default for ViewOptions<'_> {
    fn default() -> Self {
        Self { split: None, groups: 5, progress: None, stop: None }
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

/// Writes `index.html` and its pictures and sounds in the folder `out`. Only an earlier gallery is replaced.
pub fn view(dataset: &Dataset, out: impl AsRef<Path>, options: &ViewOptions) -> Result<Gallery> {
    let rows = rows_by_group(dataset, options.split)?;
    let mut series = BTreeMap::<_, Vec<_>>::new();
    groups(&rows).for_each(|group| series.entry((&group[0].technique, &group[0].params)).or_default().push(group));
    let chosen: Vec<&[Row]> = series.into_values().flat_map(|groups| groups.into_iter().take(options.groups)).collect();
    let gallery = Gallery { shown: chosen.len(), groups: groups(&rows).count() };

    let assets = dataset.assets()?;
    dataset.refuse_inside(out.as_ref())?;
    let staging = Staging::begin(out.as_ref(), Replace { noun: "gallery", contents, force: true })?;
    let root = staging.root();
    fs::create_dir(root.join(ASSETS)).on("write", out.as_ref())?;
    let tracker = Tracker::new(options.progress, options.stop, chosen.iter().map(|group| group.len() as u64).sum());
    let sections = chosen.par_iter().with_max_len(1).enumerate().map(|(number, group)| {
        tracker.advance(group.len())?;
        Section { dataset, assets: &assets, root: &root, number }.group(group)
    });
    let scope =
        format!("It shows {} of {} groups. A group's files differ only in the plant.", gallery.shown, gallery.groups);
    let sections = sections.collect::<Result<Vec<_>>>()?.into_iter().collect();
    let body = all([class("p", "scope", scope), filters(&chosen), sections, provenance(&dataset.digest()?)]);
    let index = page(&format!("Gallery of {}", dataset.title()), GENERATOR, body, include_str!("gallery.js"));
    fs::write(root.join(INDEX), index).on("write", out.as_ref())?;
    staging.commit().map(|()| gallery)
}

/// A gallery is its page and the files that the page shows.
fn contents(folder: &Path) -> Option<Contents> {
    let index = String::from_utf8(read_limited(&folder.join(INDEX), 1 << 30).ok()?).ok()?;
    let mut contents = Contents::default();
    let shown = index.split(r#" src=""#).skip(1).filter_map(|rest| rest.split('"').next());
    shown.chain([INDEX, &format!("{ASSETS}/")]).for_each(|name| contents.add(name, None));
    index.split_once("<style>")?.0.contains(&format!(r#"content="{GENERATOR}""#)).then_some(contents)
}

/// The group's value for each filter. A stack's are joined by `+`.
fn facets(group: &[Row]) -> [String; 4] {
    let injected = group.iter().find(|row| row.label == Label::Injected);
    let actions: Vec<_> = injected.iter().flat_map(|row| &row.plants).map(|plant| plant.action.name()).collect();
    [group[0].format.clone(), group[0].technique.clone(), actions.join("+"), group[0].split.to_string()]
}

fn filters(chosen: &[&[Row]]) -> Html {
    let facets: Vec<_> = chosen.iter().map(|group| facets(group)).collect();
    let menus = FILTERS.into_iter().enumerate().map(|(index, name)| {
        let values: BTreeSet<_> = facets.iter().flat_map(|facets| facets[index].split_terminator('+')).collect();
        let options = values.into_iter().map(|value| tag("option", value));
        let options: Html = [tag_with("option", &[("value", "")], "all")].into_iter().chain(options).collect();
        tag("label", all([format!("{name} ").into(), tag_with("select", &[("name", name)], options)]))
    });
    let search =
        tag("label", all(["text or id ".into(), tag_with("input", &[("name", "search"), ("type", "search")], "")]));
    tag("form", menus.chain([search, tag_with("output", &[("name", "shown")], "")]).collect::<Html>())
}

struct Section<'a> {
    dataset: &'a Dataset,
    assets: &'a Assets,
    root: &'a Path,
    /// Names the group's assets, since an untrusted id must not name a file.
    number: usize,
}

impl Section<'_> {
    fn group(&self, group: &[Row]) -> Result<Html> {
        let (first, baseline) = (&group[0], baseline(self.dataset, group)?);
        let files = group.iter().map(|row| self.file(row, baseline.as_ref()).map_err(|error| error.within(&row.path)));
        let control = if first.negative_control { "negative control" } else { "" };
        let fact = if first.answer.is_empty() { String::new() } else { format!("{} {}", first.question, first.answer) };
        let inside = if first.inside.is_empty() { String::new() } else { format!("inside {}", first.inside) };
        let about =
            [first.split.name(), &inside, &first.carrier_family, first.params.trim_start_matches("{}"), control, &fact];
        let content = all([
            tag("h2", first.technique.replace('+', " + ")),
            tag("small", about.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")),
            class("div", "files", files.collect::<Result<Html>>()?),
        ]);
        let [format, technique, action, split] = facets(group);
        let data = [
            ("data-format", &*format),
            ("data-technique", &technique),
            ("data-action", &action),
            ("data-split", &split),
        ];
        Ok(tag_with("section", &data, content))
    }

    fn file(&self, row: &Row, baseline: &dyn Baseline) -> Result<Html> {
        let (Innermost { file_type, bytes, .. }, plants) =
            (row.unwrap(self.dataset.read(row)?)?, row.claims(self.assets)?);
        let (preview, revealed) = baseline.exhibit(&bytes, row.role, &plants)?;
        let preview = match preview {
            Preview::Itself => self.asset(row, "file", file_type.extension(), &bytes)?,
            Preview::Png(png) => self.asset(row, "page", "png", &png)?,
            Preview::Text(text) => tag("pre", text),
            // An empty sandbox runs nothing, and the frame inherits this page's ban on the network.
            Preview::Html(source) => class(
                "div",
                "frame",
                tag_with("iframe", &[("sandbox", ""), ("title", row.role.name()), ("srcdoc", &source)], ""),
            ),
        };
        let revealed = match revealed {
            Some(Revealed::Png(png)) => all([tag("h4", "Revealed"), self.asset(row, "revealed", "png", &png)?]),
            Some(Revealed::Wav(wav)) => all([tag("h4", "Revealed"), self.asset(row, "revealed", "wav", &wav)?]),
            None => Html::default(),
        };
        let texts = row.plants.iter().map(|plant| {
            let text = tag_with(
                "blockquote",
                &[("dir", "auto")],
                if plant.text.is_empty() { "(no text)" } else { &plant.text },
            );
            Ok(all([text, tag("small", format!("{} at {}", plant.technique, plant.location()?))]))
        });
        let heading = tag(
            "h3",
            if row.role.name() == row.label.name() {
                row.role.to_string()
            } else {
                format!("{} ({})", row.role, row.label)
            },
        );
        let content =
            all([heading, preview, texts.collect::<Result<Html>>()?, revealed, tag("p", tag("small", &row.id))]);
        Ok(class("div", &format!("file {}", row.label), content))
    }

    fn asset(&self, row: &Row, kind: &str, extension: &str, bytes: &[u8]) -> Result<Html> {
        let name = format!("{ASSETS}/{}-{}-{kind}.{extension}", self.number, row.role);
        fs::write(self.root.join(&name), bytes).io("cannot write the gallery")?;
        Ok(match extension {
            "wav" | "flac" => tag_with("audio", &[("src", &name), ("controls", ""), ("preload", "none")], ""),
            _ => {
                let picture = tag_with(
                    "img",
                    &[("src", &name), ("loading", "lazy"), ("alt", &format!("{} {kind}", row.role))],
                    "",
                );
                tag_with("a", &[("href", &name)], picture)
            }
        })
    }
}
