//! Decides what every group holds: families are dealt to splits first, and paired second. No I/O.

mod deal;

use self::deal::{Hands, split_at};
use crate::content::{CarrierFamily, Payload};
use crate::error::{Result, bail};
use crate::key::{GOLDEN_STEP, Key};
use crate::recipe::{Deal, PayloadFamily, Recipe, Series};
use crate::terms::Split;

pub(crate) struct Plan<'a> {
    pub recipe: &'a Recipe,
    carriers: Hands,
    payloads: Hands,
    /// For each series, the split that its fixed content or `hold_out` forces on it.
    forced: Vec<Option<Split>>,
}

/// The files made from one carrier and one set of plants.
pub(crate) struct Group<'a> {
    pub series: &'a Series,
    pub key: Key,
    pub split: Split,
    pub carrier: &'static CarrierFamily,
    /// One for each layer of the series.
    pub payloads: Vec<&'a Payload>,
}

impl<'a> Plan<'a> {
    pub fn new(recipe: &'a Recipe) -> Result<Self> {
        let carriers = Hands::deal(CarrierFamily::all().len(), &recipe.splits);
        let payloads = Hands::deal(recipe.payloads.families.len(), &recipe.splits);
        let mut plan = Self { recipe, carriers, payloads, forced: Vec::new() };
        for series in &recipe.series {
            let forced =
                plan.forced_split(series).and_then(|forced| plan.check_supply(series, forced).map(|()| forced));
            plan.forced.push(forced.map_err(|error| error.within(&series.place))?);
        }
        Ok(plan)
    }

    fn families(&self) -> &'a [PayloadFamily] {
        &self.recipe.payloads.families
    }

    fn forced_split(&self, series: &Series) -> Result<Option<Split>> {
        let mut reasons = Vec::new();
        for layer in &series.layers {
            let technique = layer.setting.technique.name();
            if self.recipe.hold_out.contains(technique) {
                reasons.push((Split::Test, format!("the held-out `{technique}`")));
            }
            reasons.extend(layer.payload.map(|index| {
                (self.payloads.split_of[index], format!("the payload family `{}`", self.families()[index].name))
            }));
        }
        reasons.extend(series.carrier.map(|index| {
            (self.carriers.split_of[index], format!("the carrier family `{}`", CarrierFamily::all()[index].name))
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

    /// The deal serves empty splits first, so as many families as splits are always enough.
    fn check_supply(&self, series: &Series, forced: Option<Split>) -> Result<()> {
        let draws_payloads = series.layers.iter().any(|layer| layer.payload.is_none());
        let mut splits =
            self.recipe.splits.iter().map(|&(split, _)| split).filter(|&split| forced.is_none_or(|only| only == split));
        match splits.find(|&split| draws_payloads && self.payloads.hand(split).is_empty()) {
            Some(split) => bail!(
                "`{split}` gets no payload family: {0} splits need at least {0} families, and the recipe has {1}",
                self.recipe.splits.len(), self.families().len();
                "add families, add `bundled` to `payloads`, or use `splits: {{test: 1}}`"
            ),
            None => Ok(()),
        }
    }

    pub fn deal(&self) -> Deal {
        let carriers = CarrierFamily::all().iter().map(|family| family.name.into());
        let payloads = self.families().iter().map(|family| family.name.clone());
        Deal {
            carriers: carriers.zip(self.carriers.split_of.iter().copied()).collect(),
            payloads: payloads.zip(self.payloads.split_of.iter().copied()).collect(),
        }
    }

    pub fn groups(&self) -> impl Iterator<Item = Group<'a>> {
        let seed = Key::new(&self.recipe.seed);
        self.recipe.series.iter().zip(&self.forced).flat_map(move |(series, forced)| {
            let key = seed.with(&series.identity);
            (0..series.groups).map(move |index| {
                // Golden-ratio steps keep even a short series close to the shares, and need no count.
                let point = key.number().wrapping_add(index.wrapping_mul(GOLDEN_STEP));
                self.group(series, key.nth(index), forced.unwrap_or_else(|| split_at(point, &self.recipe.splits)))
            })
        })
    }

    fn group(&self, series: &'a Series, key: Key, split: Split) -> Group<'a> {
        let carrier = series.carrier.unwrap_or_else(|| *key.rng("carrier").pick(self.carriers.hand(split)));
        let (hand, mut rng) = (self.payloads.hand(split), key.rng("payloads"));
        // Successive families, so that a stack repeats none while others are left.
        let first = rng.below(hand.len());
        let payloads = series.layers.iter().zip(first..).map(|(layer, position)| {
            let family = layer.payload.unwrap_or_else(|| hand[position % hand.len()]);
            rng.pick(&self.families()[family].wordings)
        });
        Group { series, key, split, carrier: &CarrierFamily::all()[carrier], payloads: payloads.collect() }
    }
}
