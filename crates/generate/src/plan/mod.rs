//! Decides what every group holds: families are assigned to splits first, and paired second. No I/O.

mod assign;
mod pool;

use std::collections::{BTreeMap, BTreeSet};

use undertext_base::error::{ErrorKind, Result, bail};
use undertext_base::hash::{GOLDEN_STEP, Key};
use undertext_base::terms::Split;
use undertext_content::Payload;

use self::assign::{FamilyToAssign, assign, split_at};
use self::pool::Pool;
use crate::recipe::{Carrier, Recipe, Series, SplitAssignment};
use crate::registry::FORMATS;

#[derive(Clone)]
pub struct Plan<'a> {
    pub recipe: &'a Recipe,
    /// The split of each family, in the recipe's order.
    carrier_splits: Vec<Split>,
    payload_splits: Vec<Split>,
    /// For each series, the split that its fixed content or `hold_out` forces on it.
    forced: Vec<Option<Split>>,
}

/// The files made from one carrier and one set of plants.
pub struct Group<'a> {
    pub series: &'a Series,
    pub key: Key,
    pub split: Split,
    /// One for each layer of the series.
    pub payloads: Vec<&'a Payload>,
    candidates: std::sync::Arc<[(&'a str, &'a Carrier)]>,
    turn: usize,
}

impl<'a> Group<'a> {
    /// Its carrier with the family's name, and then those of its split that can stand in for an unfit one.
    pub(crate) fn carriers(&self) -> impl Iterator<Item = (&'a str, &'a Carrier)> {
        self.candidates.iter().copied().cycle().skip(self.turn % self.candidates.len()).take(self.candidates.len())
    }
}

impl<'a> Plan<'a> {
    pub fn new(recipe: &'a Recipe) -> Result<Self> {
        Self::of(recipe).map_err(|error| error.of_kind(ErrorKind::InvalidRecipe))
    }

    fn of(recipe: &'a Recipe) -> Result<Self> {
        let parent = recipe.parent.as_ref().map(|parent| &parent.assignment);
        let carriers = recipe.carriers.families.iter().map(|family| {
            let has = |&index: &usize| family.members.iter().any(|carrier| carrier.has_format(FORMATS[index].name()));
            let pins = parent.iter().flat_map(|assignment| {
                family.hashes().filter_map(|hash| assignment.files.get(hash)).chain(assignment.carriers.get(&family.name))
            });
            let pins: BTreeSet<_> = pins.copied().collect();
            if pins.len() > 1 {
                bail!("the carrier family `{}` now joins files that the earlier dataset has in two splits", family.name; "remove the files that link them");
            }
            Ok(FamilyToAssign { kinds: (0..FORMATS.len()).filter(has).collect(), pinned: pins.first().copied() })
        });
        let payloads = recipe.payloads.families.iter().map(|family| FamilyToAssign {
            kinds: vec![0],
            pinned: parent.and_then(|assignment| assignment.payloads.get(&family.name).copied()),
        });
        let carrier_splits = assign(&carriers.collect::<Result<Vec<_>>>()?, &recipe.splits);
        let payload_splits = assign(&payloads.collect::<Vec<_>>(), &recipe.splits);
        let mut plan = Self { recipe, carrier_splits, payload_splits, forced: Vec::new() };
        for series in &recipe.series {
            let forced = plan.forced_split(series).map_err(|error| error.within(&series.place))?;
            plan.pools(series, forced)
                .try_for_each(|(_, pool)| pool.check())
                .map_err(|error| error.within(&series.place))?;
            plan.forced.push(forced);
        }
        Ok(plan)
    }

    fn forced_split(&self, series: &Series) -> Result<Option<Split>> {
        let Recipe { carriers, payloads, hold_out, .. } = self.recipe;
        let mut reasons = Vec::new();
        for layer in &series.layers {
            let technique = layer.setting.technique.name();
            if hold_out.contains(technique) {
                reasons.push((Split::Test, format!("the held-out `{technique}`")));
            }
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

    pub fn groups(&self) -> impl Iterator<Item = Group<'a>> + use<'a> {
        let plan = self.clone();
        (0..self.recipe.series.len()).flat_map(move |series| plan.groups_of(series))
    }

    /// The groups of the recipe's series of this number.
    pub fn groups_of(&self, series: usize) -> impl Iterator<Item = Group<'a>> + use<'a> {
        let shares = &self.recipe.splits;
        let (series, forced) = (&self.recipe.series[series], self.forced[series]);
        let key = Key::new(&self.recipe.seed).with(&series.identity);
        // A split's carriers take turns from a random start, so that all are used before any is used twice.
        let start = |pool: &Pool| key.rng("carrier").below(pool.carriers.len());
        let pools = self.pools(series, forced).map(|(split, pool)| (split, (start(&pool), pool)));
        let mut pools: BTreeMap<_, _> = pools.collect();
        (0..series.groups).filter_map(move |index| {
            // Golden-ratio steps keep even a short series close to the shares, and need no count.
            let point = key.number().wrapping_add(index.wrapping_mul(GOLDEN_STEP));
            let (split, key) = (forced.unwrap_or_else(|| split_at(point, shares)), key.nth(index));
            let (turn, pool) = pools.get_mut(&split)?;
            *turn += 1;
            let payloads = pool.draw_payloads(key.rng("payloads"));
            Some(Group { series, key, split, payloads, candidates: pool.carriers.clone(), turn: *turn })
        })
    }
}
