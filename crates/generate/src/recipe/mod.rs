//! From YAML to a validated [`Recipe`].
//!
//! `raw` mirrors the file and keeps each value's position; the other modules check it and
//! expand its patterns and sweeps.

mod assignment;
mod builder;
mod carriers;
mod extends;
mod fixtures;
mod hold_out;
mod inputs;
mod omissions;
mod own_files;
mod patterns;
mod payloads;
mod raw;
mod record;
mod source;
mod sweeps;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde_saphyr::Spanned;
use undertext_base::error::{Error, ErrorKind, Result};
use undertext_base::files::{read_limited, yaml};
use undertext_base::terms::{Role, Split};

use self::assignment::ParentDataset;
pub use self::assignment::SplitAssignment;
pub use self::builder::{Fixtures, RecipeBuilder};
pub(crate) use self::carriers::Carrier;
use self::carriers::Carriers;
pub use self::fixtures::Series;
use self::inputs::Inputs;
pub use self::inputs::MAX_INPUT_BYTES;
pub use self::omissions::{Omissions, Outcome};
pub(crate) use self::omissions::{Skip, advice_to_leave_out};
use self::payloads::Payloads;
pub(crate) use self::payloads::check_text;
pub use self::raw::recipe_schema;
use self::raw::{RawRecipe, RawSplits};
pub use self::record::{About, Record};
use self::source::Source;

/// Files spread over 256 folders, and none may pass 10,000 entries.
const MAX_FILES: u64 = 2_000_000;
const MAX_NAME_LENGTH: usize = 64;
const DEFAULT_SPLITS: [(Split, f64); 3] = [(Split::Train, 0.7), (Split::Validation, 0.1), (Split::Test, 0.2)];
const DEFAULT_ROLES: [Role; 3] = [Role::Clean, Role::Twin, Role::Planted];

/// A checked description of a dataset.
///
/// Read one from a file with [`load`](Self::load), from text with [`str::parse`], or start a [`builder`](Self::builder).
#[derive(Debug)]
pub struct Recipe {
    pub(crate) seed: String,
    #[doc(hidden)]
    pub about: About,
    pub(crate) parent: Option<ParentDataset>,
    /// Positive shares that sum to 1.
    pub(crate) splits: Vec<(Split, f64)>,
    /// Techniques, and spellings as `technique:spelling`.
    #[doc(hidden)]
    pub hold_out: BTreeSet<String>,
    pub(crate) has_clutter: bool,
    /// Sorted, so `clean` comes first.
    #[doc(hidden)]
    pub roles: Vec<Role>,
    pub(crate) payloads: Payloads,
    pub(crate) carriers: Carriers,
    pub(crate) skip_unfit: bool,
    #[doc(hidden)]
    pub inputs: Inputs,
    #[doc(hidden)]
    pub warnings: Vec<String>,
    /// The files that it reads, which no build may replace.
    #[doc(hidden)]
    pub paths: Vec<PathBuf>,
    /// Sorted by identity, so that the order of entries changes nothing.
    #[doc(hidden)]
    pub series: Vec<Series>,
}

impl Recipe {
    /// Reads and checks a YAML recipe and the files that it names. Errors name the file, line and column.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Self::parse(&read_limited(path.as_ref(), yaml::MAX_BYTES)?, &Source::file(path.as_ref()))
    }

    /// Starts a recipe that is built in code. The name and version are the dataset's, and the seed decides its bytes.
    pub fn builder(name: &str, version: &str, seed: &str) -> RecipeBuilder {
        RecipeBuilder::new(name, version, seed)
    }

    /// This is apart from `load`, which is generic and would have each caller compile the YAML reader again.
    fn parse(yaml: &[u8], source: &Source) -> Result<Self> {
        let recipe = source.parse(yaml).and_then(|raw| Self::resolve(raw, source));
        recipe.map_err(|error| error.of_kind(ErrorKind::InvalidRecipe))
    }

    /// The dataset's name, which is safe to use as a folder's.
    pub fn name(&self) -> &str {
        &self.about.name
    }

    /// How many files a build writes, unless it skips unfit carriers.
    pub fn files(&self) -> u64 {
        let groups = self.series.iter().fold(0_u64, |groups, series| groups.saturating_add(series.groups));
        groups.saturating_mul(self.roles.len() as u64)
    }

    fn resolve(raw: RawRecipe, source: &Source) -> Result<Self> {
        let splits = raw.splits.as_ref().map_or(Ok(DEFAULT_SPLITS.into()), |splits| resolve_splits(splits, source))?;
        let (mut warnings, skip_unfit) = (Vec::new(), raw.skip_unfit.unwrap_or(false));
        let payloads = Payloads::resolve(&raw, source, &mut warnings)?;
        let mut hold_out = BTreeSet::new();
        for pattern in raw.hold_out.iter().flat_map(|patterns| &patterns.0) {
            if !splits.iter().any(|&(split, _)| split == Split::Test) {
                return Err(source.at(pattern, Error::new("`hold_out` needs a `test` split to hold techniques out in")));
            }
            hold_out.extend(hold_out::held_out_by(&pattern.value).map_err(|error| source.at(pattern, error))?);
        }
        let parent = raw.extends.map(|extends| {
            let place = source.place_of(&extends);
            ParentDataset::resolve(extends.value, &splits, source).map_err(|error| error.within(place))
        });
        let parent = parent.transpose()?;
        hold_out.extend(parent.iter().flat_map(hold_out::inherited));
        let has_clutter = raw.clutter.unwrap_or(false);
        let mut inputs = Inputs::resolve(raw.fonts.as_ref(), &raw.recordings.unwrap_or_default(), source)?;
        let carriers =
            Carriers::resolve(raw.carriers.as_ref(), &fixtures::formats(&raw.fixtures), source, &mut warnings)?;
        if let Some((file, fault)) = carriers
            .own
            .iter()
            .find_map(|file| Some((file, file.fault.clone().filter(|_| !skip_unfit && !file.is_optional)?)))
        {
            return Err(Omissions::suggested(fault).within(format_args!("cannot plant in {}", file.input)));
        }
        if !inputs.files.is_empty() {
            warnings.push(
                "the dataset holds copies of the recipe's fonts and recordings, so their licences apply to it".into(),
            );
        }
        carriers.own.iter().for_each(|carrier| inputs.record_texts(carrier));
        let recipe = Self {
            seed: raw.seed,
            parent,
            about: About {
                name: plain_word("name", raw.name, source)?,
                version: plain_word("version", raw.version, source)?,
                description: raw.description,
                license: raw.license,
                creator: raw.creator,
                url: raw.url,
                date: raw.date.map(|date| calendar_date(date, source)).transpose()?,
            },
            roles: raw.roles.map_or(Ok(DEFAULT_ROLES.into()), |roles| resolve_roles(&roles, source))?,
            series: fixtures::resolve(&raw.fixtures, &payloads, &carriers, has_clutter, source, &mut warnings)?,
            splits,
            hold_out,
            has_clutter,
            payloads,
            carriers,
            skip_unfit,
            inputs,
            warnings,
            paths: source.paths.take(),
        };
        if recipe.roles.contains(&Role::Twin) {
            recipe.payloads.check_twins()?;
        }
        if recipe.files() > MAX_FILES {
            let error =
                Error::new(format!("the recipe asks for {} files, and the limit is {MAX_FILES}", recipe.files()));
            return Err(source.at(&raw.fixtures, error.hint("lower `groups`")));
        }
        Ok(recipe)
    }
}

/// Reads a recipe from YAML text. Any paths in it start in the working folder.
impl FromStr for Recipe {
    type Err = Error;

    fn from_str(yaml: &str) -> Result<Self> {
        Self::parse(yaml.as_bytes(), &Source::text("recipe"))
    }
}

/// Names and versions go into paths and into `bag-info.txt`.
fn plain_word(key: &str, word: Spanned<String>, source: &Source) -> Result<String> {
    let text = &word.value;
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "._+-".contains(c));
    if is_plain && text.starts_with(char::is_alphanumeric) && text.chars().count() <= MAX_NAME_LENGTH {
        return Ok(word.value);
    }
    let hint = format!("use up to {MAX_NAME_LENGTH} letters, digits and `._+-`, starting with a letter or digit");
    Err(source.at(&word, Error::new(format!("`{key}` cannot be {text:?}")).hint(hint)))
}

/// Croissant takes no other form.
fn calendar_date(date: Spanned<String>, source: &Source) -> Result<String> {
    let is_real = || {
        let [year, month, day] = <[&str; 3]>::try_from(date.value.split('-').collect::<Vec<_>>()).ok()?;
        let month = time::Month::try_from(month.parse::<u8>().ok()?).ok()?;
        time::Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok().filter(|_| year.len() == 4)
    };
    match is_real() {
        Some(real) => Ok(real.to_string()),
        None => {
            Err(source
                .at(&date, Error::new(format!("`date` cannot be {:?}", date.value)).hint("write it as 2025-01-31")))
        }
    }
}

fn resolve_splits(raw: &Spanned<RawSplits>, source: &Source) -> Result<Vec<(Split, f64)>> {
    let [train, validation, test] =
        [raw.value.train, raw.value.validation, raw.value.test].map(Option::unwrap_or_default);
    let shares = [(Split::Train, train), (Split::Validation, validation), (Split::Test, test)];
    if let Some((split, share)) = shares.iter().find(|(_, share)| !(0.0..=1.0).contains(share)) {
        return Err(source.at(raw, Error::new(format!("the share of `{split}` is {share}, not between 0 and 1"))));
    }
    let sum = train + validation + test;
    // Thirds written as 0.333 are close enough.
    if (sum - 1.0).abs() > 0.002 {
        return Err(source.at(raw, Error::new(format!("the shares of `splits` add up to {sum:.3}, not 1"))));
    }
    Ok(shares.into_iter().filter(|&(_, share)| share > 0.0).collect())
}

fn resolve_roles(raw: &Spanned<Vec<Role>>, source: &Source) -> Result<Vec<Role>> {
    let roles: BTreeSet<_> = raw.value.iter().copied().collect();
    if !roles.contains(&Role::Clean) {
        let error = Error::new("`roles` must include `clean`, against which every other file is proved");
        return Err(source.at(raw, error));
    }
    Ok(roles.into_iter().collect())
}
