//! Decides what every group holds: families are assigned to splits first, and paired second. No I/O.

mod assign;
mod coverage;
mod deck;
mod pool;
mod supply;
mod twins;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use undertext_base::error::{ErrorKind, Result, bail};
use undertext_base::hash::{GOLDEN_STEP, Key};
use undertext_base::terms::Split;
use undertext_content::Genre;

use self::assign::{FamilyToAssign, assign, split_at};
use self::pool::Pool;
pub(crate) use self::pool::may_not_fit;
use self::supply::Supply;
pub(crate) use self::twins::Pair;
use crate::recipe::{Carrier, Recipe, Series, SplitAssignment};
use crate::registry::{FIRST_FORMATS, FORMATS};
use crate::row::hold_out_names;

const ONE_SPLIT: &str = "or use `splits: {test: 1}`";

#[derive(Clone)]
pub struct Plan<'a> {
    pub recipe: &'a Recipe,
    /// The split of each family, in the recipe's order.
    carrier_splits: Vec<Split>,
    payload_splits: Vec<Split>,
    supplies: BTreeMap<Split, Arc<Supply<'a>>>,
    /// For each series, the split that its fixed content or `hold_out` forces on it.
    forced: Vec<Option<Split>>,
}

/// The files made from one carrier and one set of plants.
pub struct Group<'a> {
    pub series: &'a Series,
    pub key: Key,
    pub split: Split,
    pool: Arc<Pool<'a>>,
    /// How many groups of its series came to its split before it.
    turn: usize,
}

impl<'a> Group<'a> {
    /// Its carrier with the family's name, and then those of its split that can stand in for an unfit one.
    pub(crate) fn carriers(&self) -> impl Iterator<Item = (&'a str, &'a Carrier)> {
        self.pool.carriers(self.turn)
    }

    /// Whether its split has a carrier and payloads for it, as it must unless its series is optional.
    pub(crate) fn is_supplied(&self) -> bool {
        !self.series.is_optional || self.pool.check().is_ok()
    }

    /// Its payloads at draw 0, and at each later draw others that can stand in for unfit ones.
    pub(crate) fn pairs(&self, draw: u64, simple: bool) -> Vec<Pair<'a>> {
        let turn = if draw == 0 { self.turn } else { self.key.with("draw").nth(draw).number() as u32 as usize };
        self.pool.pairs(turn, self.carriers().next().and_then(|(_, carrier)| carrier.domain()), simple)
    }

    /// Whether the passage of this number in a bundled list belongs to its split.
    pub(crate) fn owns_passage(&self, number: u64) -> bool {
        split_at(number.wrapping_mul(GOLDEN_STEP), &self.pool.recipe.splits) == self.split
    }
}

impl<'a> Plan<'a> {
    pub fn new(recipe: &'a Recipe) -> Result<Self> {
        Self::of(recipe).map_err(|error| error.of_kind(ErrorKind::InvalidRecipe))
    }

    fn of(recipe: &'a Recipe) -> Result<Self> {
        let parent = recipe.parent.as_ref().map(|parent| &parent.assignment);
        let carriers = recipe.carriers.families.iter().map(|family| {
            let has = |name: &&str| family.members.iter().any(|carrier| carrier.has_format(name));
            let pins = parent.iter().flat_map(|assignment| {
                family.hashes().filter_map(|hash| assignment.files.get(hash)).chain(assignment.carriers.get(&family.name))
            });
            let pins: BTreeSet<_> = pins.copied().collect();
            if pins.len() > 1 {
                bail!("the carrier family `{}` now joins files that the earlier dataset has in two splits", family.name; "remove the files that link them");
            }
            // Later bundled families are spread on their own, so that they move none of a user's.
            let kinds = match family.members[..] {
                [Carrier::Template(template)] if !template.is_of(Genre::Document) => vec![("toolkit", template.domain())],
                [Carrier::Template(template)] if template.is_appended() => vec![("appended", "")],
                [Carrier::Template(_)] => FORMATS[..FIRST_FORMATS].iter().map(|format| ("format", format.name())).collect(),
                _ => FORMATS.iter().map(|format| format.name()).filter(has).map(|name| ("format", name)).collect(),
            };
            Ok(FamilyToAssign { kinds, pinned: pins.first().copied() })
        });
        let payloads = recipe.payloads.families.iter().map(|family| FamilyToAssign {
            kinds: vec![&family.origin],
            pinned: parent.and_then(|assignment| assignment.payloads.get(&family.name).copied()),
        });
        let carrier_splits = assign(&carriers.collect::<Result<Vec<_>>>()?, &recipe.splits);
        let payload_splits = assign(&payloads.collect::<Vec<_>>(), &recipe.splits);
        let mut plan = Self { recipe, carrier_splits, payload_splits, supplies: BTreeMap::new(), forced: Vec::new() };
        for &(split, _) in &recipe.splits {
            plan.supplies.insert(split, Supply::new(&plan, split)?.into());
        }
        for series in &recipe.series {
            let forced = plan.forced_split(series).map_err(|error| error.within(&series.place))?;
            plan.pools(series, forced)
                .try_for_each(|(_, pool)| if series.is_optional { Ok(()) } else { pool.check() })
                .map_err(|error| error.within(&series.place))?;
            plan.forced.push(forced);
        }
        Ok(plan)
    }

    fn forced_split(&self, series: &Series) -> Result<Option<Split>> {
        let Recipe { carriers, payloads, hold_out, .. } = self.recipe;
        let mut reasons = Vec::new();
        for layer in &series.layers {
            let names = hold_out_names(layer.setting.technique.name(), layer.setting.params.spelling());
            let held_out = names.into_iter().filter(|name| hold_out.contains(name));
            reasons.extend(held_out.map(|name| (Split::Test, format!("the held-out `{name}`"))));
            reasons.extend(layer.payload.map(|index| {
                (self.payload_splits[index], format!("the payload family `{}`", payloads.families[index].name))
            }));
        }
        reasons.extend(series.carrier.map(|index| {
            (self.carrier_splits[index], format!("the carrier family `{}`", carriers.families[index].name))
        }));
        let Some((split, first)) = reasons.first() else { return Ok(None) };
        match reasons.iter().find(|(other, _)| other != split) {
            Some((other, second)) => bail!(
                "{first} is in `{split}` but {second} is in `{other}`, and a group has one split";
                "fix content from one split, or use a single split such as `splits: {{test: 1}}`"
            ),
            None => Ok(Some(*split)),
        }
    }

    /// What each split that the series reaches holds for it.
    fn pools(&self, series: &'a Series, forced: Option<Split>) -> impl Iterator<Item = (Split, Pool<'a>)> {
        let splits = self.recipe.splits.iter().map(|&(split, _)| split);
        splits
            .filter(move |&split| forced.is_none_or(|only| only == split))
            .map(move |split| (split, Pool::new(self, series, split)))
    }

    /// An earlier dataset's families stay in it even if they are gone, so that a later version cannot move them.
    pub fn assignment(&self) -> SplitAssignment {
        let Recipe { carriers, payloads, parent, .. } = self.recipe;
        let mut assignment = parent.as_ref().map(|parent| parent.assignment.clone()).unwrap_or_default();
        for (family, &split) in carriers.families.iter().zip(&self.carrier_splits) {
            assignment.carriers.insert(family.name.clone(), split);
            assignment.files.extend(family.hashes().map(|hash| (hash.clone(), split)));
        }
        assignment.payloads.extend(
            payloads.families.iter().map(|family| family.name.clone()).zip(self.payload_splits.iter().copied()),
        );
        assignment
    }

    /// What is amiss with the recipe, as far as can be known before any file is made.
    pub fn warnings(&self) -> Vec<String> {
        let gaps = self.recipe.splits.iter().flat_map(|&(split, _)| self.gaps(split));
        self.warnings_of_content().into_iter().chain(gaps).collect()
    }

    /// Those that matter even to someone who does not use the splits.
    pub(crate) fn warnings_of_content(&self) -> Vec<String> {
        let ill_matched: usize = self.supplies.values().map(|supply| supply.ill_matched).sum();
        let lengths = (ill_matched > 0).then(|| {
            format!("payloads for which `twins` has no text within a fifth of their length: {ill_matched}; length may give their label away")
        });
        self.recipe.warnings.iter().cloned().chain(lengths).collect()
    }

    pub fn groups(&self) -> impl Iterator<Item = Group<'a>> + use<'a> {
        let plan = self.clone();
        (0..self.recipe.series.len()).flat_map(move |series| plan.groups_of(series))
    }

    /// The groups of the recipe's series of this number.
    pub fn groups_of(&self, number: usize) -> impl Iterator<Item = Group<'a>> + use<'a> {
        let series = &self.recipe.series[number];
        let pools = self.pools(series, self.forced[number]).map(|(split, pool)| (split, (0, Arc::new(pool))));
        let (key, mut pools): (_, BTreeMap<_, _>) = (self.key_of(series), pools.collect());
        (0..series.groups).zip(self.splits_of(number)).filter_map(move |(index, split)| {
            let (turns, pool) = pools.get_mut(&split)?;
            *turns += 1;
            Some(Group { series, key: key.nth(index), split, pool: pool.clone(), turn: *turns - 1 })
        })
    }

    /// The split of each group that the series of this number has, or would have with more `groups`.
    fn splits_of(&self, number: usize) -> impl Iterator<Item = Split> + use<'a> {
        let (shares, forced) = (&self.recipe.splits, self.forced[number]);
        let start = self.key_of(&self.recipe.series[number]).number();
        // Golden-ratio steps keep even a short series close to the shares, and need no count.
        let points = (0_u64..).map(move |index| start.wrapping_add(index.wrapping_mul(GOLDEN_STEP)));
        points.map(move |point| forced.unwrap_or_else(|| split_at(point, shares)))
    }

    fn key_of(&self, series: &Series) -> Key {
        Key::new(&self.recipe.seed).with(&series.identity)
    }
}

#[cfg(test)]
mod tests {
    use undertext_base::terms::Action;

    use super::*;

    #[test]
    fn every_default_split_gets_bundled_payloads_of_every_action() {
        for (canaries, last) in [("required", Action::SayCanary), ("optional", Action::AddLink)] {
            let yaml =
                format!("{{name: a, version: 1, seed: 7, canaries: {canaries}, fixtures: [techniques: html.meta]}}");
            let recipe: Recipe = yaml.parse().unwrap();
            let splits = Plan::new(&recipe).unwrap().payload_splits;
            for &split in Split::ALL {
                let families = recipe.payloads.families.iter().zip(&splits).filter(|(_, other)| **other == split);
                let actions: BTreeSet<_> =
                    families.flat_map(|(family, _)| &family.wordings).map(|payload| payload.action).collect();
                let wanted = Action::acts().filter(|&action| action <= last);
                assert!(actions.iter().copied().eq(wanted), "{canaries}, {split}: {actions:?}");
            }
        }
    }
}
