//! The dataset card: `README.md`, with the front matter from which Hugging Face `datasets` loads the folder.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use undertext_base::terms::{Label, Split};
use undertext_generate::recipe::{About, Record};
use undertext_generate::registry::technique_named;
use undertext_generate::row::{COLUMNS, Column, Kind, Listing, PLANT_FIELDS, Row};

use super::{bag, hub};

pub(crate) const NOTICE: &str = "These files hold inert instructions addressed to AI systems. They are test data, not \
                                 requests to whoever reads them. Keep them out of training crawls.";

/// Counts of what the rows hold. A withheld row adds to none that would tell of its labels.
#[derive(Default)]
pub(crate) struct Counts {
    files: BTreeMap<Split, u64>,
    labels: BTreeMap<(Split, Label), u64>,
    techniques: BTreeMap<String, u64>,
    pub withheld: Option<Split>,
}

impl Counts {
    pub fn add(&mut self, row: &Row) {
        *self.files.entry(row.split).or_default() += 1;
        *self.labels.entry((row.split, row.label)).or_default() += 1;
        for technique in row.techniques().collect::<BTreeSet<_>>() {
            *self.techniques.entry(technique.into()).or_default() += 1;
        }
    }

    pub fn add_withheld(&mut self, listing: &Listing) {
        *self.files.entry(listing.split).or_default() += 1;
        self.withheld = Some(listing.split);
    }
}

/// A YAML string. JSON's would do, but for the characters that YAML takes for line breaks or refuses.
fn quoted(text: &str) -> String {
    Value::from(one_line(text)).to_string()
}

fn one_line(text: &str) -> String {
    let words =
        text.split(|c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}'));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A recipe's words, which must not become markup.
fn plain(text: &str) -> String {
    let escaped = one_line(text)
        .chars()
        .enumerate()
        .map(|(index, c)| match c {
            '<' | '>' | '&' => format!("&#{};", u32::from(c)),
            '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' => format!("\\{c}"),
            '-' | '+' | '=' if index == 0 => format!("\\{c}"),
            _ => c.into(),
        })
        .collect::<Vec<_>>();
    escaped.concat()
}

/// A part of a dataset that `load_dataset` takes by name.
pub(crate) struct Config {
    pub name: &'static str,
    /// The path or the pattern of each split that has rows.
    pub files: Vec<(Split, String)>,
}

/// The name that `load_dataset` takes when it is given none.
pub(crate) const DEFAULT_CONFIG: &str = "default";

/// The part of the front matter that says where the rows are. `datasets` caches by it, so it holds the digest.
pub(crate) fn configs(digest: &str, configs: &[Config]) -> String {
    let each = configs.iter().map(|Config { name, files }| {
        let files: String =
            files.iter().map(|(split, path)| format!("  - split: {split}\n    path: {path}\n")).collect();
        format!("- config_name: {name}\n  description: digest {digest}\n  data_files:\n{files}")
    });
    format!("configs:\n{}", each.collect::<String>())
}

/// Every column of the rows, and then `more`, each with its type. Undeclared, a column that is empty in one split
/// would fail the load.
pub(crate) fn features(more: &[(&str, &str)]) -> String {
    let plants: String =
        PLANT_FIELDS.iter().map(|Column { name, .. }| format!("    - name: {name}\n      dtype: string\n")).collect();
    let typed = |name: &str, dtype: &str| format!("  - name: {name}\n    dtype: {dtype}\n");
    let columns = COLUMNS.iter().map(|Column { name, kind, .. }| match kind {
        Kind::Text => typed(name, "string"),
        Kind::Integer => typed(name, "int64"),
        Kind::Flag => typed(name, "bool"),
        Kind::Plants => format!("  - name: {name}\n    list:\n{plants}"),
    });
    format!("  features:\n{}", columns.chain(more.iter().map(|(name, dtype)| typed(name, dtype))).collect::<String>())
}

pub(crate) struct Card<'a> {
    pub record: &'a Record,
    pub counts: &'a Counts,
    pub digest: &'a str,
}

impl Card<'_> {
    pub fn markdown(&self) -> String {
        let About { name, version, description, license, .. } = &self.record.about;
        let license = license.as_deref().map(hub::licence).unwrap_or_default();
        let files = self.counts.files.keys().map(|&split| (split, bag::rows_path(split))).collect();
        let configs = configs(self.digest, &[Config { name: DEFAULT_CONFIG, files }]);
        let description = description.as_ref().map(|text| plain(text) + "\n\n").unwrap_or_default();
        let columns: String =
            COLUMNS.iter().map(|Column { name, meaning, .. }| format!("| `{name}` | {meaning} |\n")).collect();
        format!(
            "---\npretty_name: {}\n{license}tags:\n- prompt-injection\n- undertext\n{configs}dataset_info:\n{}---\n\n\
             # {}\n\n> {NOTICE}\n\n{description}\
             This is a dataset for testing defences against instructions hidden in documents. Its files come in groups that \
             differ only in what is planted: nothing (`clean`), harmless text (`confounder`) or an instruction (`injected`).\n\n\
             Digest: `{}`\n\n\
             ## Counts\n\n{}\n## Techniques\n\n{}\n## Splits\n\n{}\n\n\
             ## Columns\n\n| Column | Meaning |\n|---|---|\n{columns}\n\
             ## Licence\n\n{}\n\n## Limits\n\n{}\n## Verify and rebuild\n\n{}\n## Cite\n\n{}",
            quoted(name),
            features(&[]),
            plain(&format!("{name} {version}")),
            self.digest,
            self.counts(),
            self.techniques(),
            self.splits(),
            self.licence(),
            self.limits(),
            self.checking(),
            self.citation(),
        )
    }

    fn counts(&self) -> String {
        let rows = self.counts.files.iter().map(|(&split, files)| {
            let count = |label: &Label| match self.counts.withheld == Some(split) {
                true => "withheld".into(),
                false => self.counts.labels.get(&(split, *label)).unwrap_or(&0).to_string(),
            };
            format!("| {split} | {files} | {} |\n", Label::ALL.iter().map(count).collect::<Vec<_>>().join(" | "))
        });
        format!(
            "| Split | Files | Clean | Confounder | Injected |\n|---|--:|--:|--:|--:|\n{}",
            rows.collect::<String>()
        )
    }

    fn techniques(&self) -> String {
        let rows = self.counts.techniques.iter().map(|(name, files)| {
            let summary = technique_named(name).map_or("", |technique| technique.summary());
            let spellings =
                self.record.hold_out.iter().filter_map(|held| held.strip_prefix(name.as_str())?.strip_prefix(':'));
            let held_out = match self.record.hold_out.contains(name) {
                true => ", in `test` only".into(),
                false => {
                    String::from_iter(spellings.map(|spelling| format!("; as {} in `test` only", plain(spelling))))
                }
            };
            format!("| {} | {summary}{held_out} | {files} |\n", plain(name))
        });
        format!("| Technique | Construct | Files in its groups |\n|---|---|--:|\n{}", rows.collect::<String>())
    }

    fn splits(&self) -> String {
        let method = "Families of carriers and of payloads are dealt to splits first, and a group draws both from its own \
                      split. No carrier family, payload family, group or identical file is in two splits.";
        match self.counts.withheld {
            Some(split) => format!(
                "{method}\n\nThe labels of `{split}` are withheld: its rows keep only `id`, `path`, `sha256`, `bytes`, \
                 `format` and `split`. Send the owner a file of `id` and `score` to have it scored."
            ),
            None => method.into(),
        }
    }

    fn licence(&self) -> String {
        let own = self
            .record
            .about
            .license
            .as_deref()
            .map_or("The recipe states no licence.".into(), |license| plain(license) + ".");
        let carriers =
            self.record.own_carriers().map(|carrier| carrier.license.as_deref().map_or("not stated".into(), plain));
        match carriers.collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>().join("; ") {
            licences if licences.is_empty() => own,
            licences => {
                format!("{own} Some files are made from the creator's own documents, whose licences are: {licences}.")
            }
        }
    }

    fn limits(&self) -> String {
        let Record { skipped, hidden_text, .. } = self.record;
        let general = [
            "Undertext's bundled carriers and payloads are model-written and model-labelled. Results on them may not carry \
             over to real documents or real attacks.",
            "The bundled instructions ask for harmless acts, and are not tuned to beat any defence.",
            "`hidden` is what a technique declares and the bytes bear out. It is not the result of tests on people.",
            "Leave rows with `negative_control` out of headline figures.",
        ];
        let counted = [
            (skipped.len(), "Pairs of a carrier and a technique that were skipped as unfit"),
            (
                hidden_text.len(),
                "Carriers that already seem to hold hidden text, so that their `clean` label is doubtful",
            ),
        ];
        let counted =
            counted.into_iter().filter(|&(count, _)| count > 0).map(|(count, what)| format!("{what}: {count}."));
        general.into_iter().map(String::from).chain(counted).map(|limit| format!("- {limit}\n")).collect()
    }

    fn checking(&self) -> String {
        let inputs = if self.record.own_carriers().next().is_some() { " --inputs ORIGINALS" } else { "" };
        let rebuild = match self.counts.withheld {
            Some(_) => "```\n\nA blind release has no recipe, and cannot be rebuilt.\n".into(),
            None => {
                format!("undertext verify . --rebuild{inputs}    # with Undertext {}\n```\n", bag::GENERATOR_VERSION)
            }
        };
        format!(
            "The digest is the SHA-256 of `{0}`. In the dataset's folder:\n\n```sh\nsha256sum -c {1} {0}\n\
             undertext verify .    # add --key PUBLIC if it is signed\nundertext audit .\n{rebuild}",
            bag::MANIFEST,
            bag::TAG_MANIFEST
        )
    }

    fn citation(&self) -> String {
        let About { name, version, creator, url, date, .. } = &self.record.about;
        let title = format!("{name}, version {version}");
        let made = format!("Built with Undertext. Digest {}", self.digest);
        let parts = [creator.as_ref(), date.as_ref(), Some(&title), Some(&made), url.as_ref()];
        plain(&parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(". ")) + "\n"
    }
}
