//! The carriers and payloads from which one series draws in one split.

use std::collections::BTreeMap;
use std::sync::Arc;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_base::terms::Split;
use undertext_content::Payload;

use super::Plan;
use crate::recipe::{Carrier, Recipe, Series};

const ONE_SPLIT: &str = "or use `splits: {test: 1}`";

pub(super) struct Pool<'a> {
    recipe: &'a Recipe,
    series: &'a Series,
    split: Split,
    /// Each with its family's name.
    pub carriers: Arc<[(&'a str, &'a Carrier)]>,
    /// For each language, the wordings of each family that has any.
    languages: Vec<Vec<Vec<&'a Payload>>>,
}

impl<'a> Pool<'a> {
    pub fn new(plan: &Plan<'a>, series: &'a Series, split: Split) -> Self {
        let recipe = plan.recipe;
        let is_open = |&(index, _): &(usize, _)| {
            plan.carrier_splits[index] == split && series.carrier.is_none_or(|only| only == index)
        };
        let families = recipe.carriers.families.iter().enumerate().filter(is_open);
        let carriers =
            families.flat_map(|(_, family)| family.members.iter().map(|carrier| (family.name.as_str(), carrier)));
        let carriers = carriers.filter(|(_, carrier)| carrier.has_format(series.format_name())).collect();
        let mut pool = Self { recipe, series, split, carriers, languages: Vec::new() };
        let mut languages = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
        for family in (0..plan.payload_splits.len()).filter(|&family| plan.payload_splits[family] == split) {
            for wording in pool.wordings(family) {
                languages.entry(&wording.language).or_default().entry(family).or_default().push(wording);
            }
        }
        pool.languages = languages.into_values().map(|families| families.into_values().collect()).collect();
        pool
    }

    fn wordings(&self, family: usize) -> Vec<&'a Payload> {
        let all = self.recipe.payloads.families[family].wordings.iter();
        all.filter(|wording| self.series.language.as_ref().is_none_or(|only| *only == wording.language)).collect()
    }

    /// Empty splits are served first, so as many families as splits are always enough.
    pub fn check(&self) -> Result<()> {
        let Self { recipe: Recipe { carriers, payloads, splits, .. }, series, split, .. } = self;
        let (format, needed) = (series.format_name(), splits.len());
        if self.carriers.is_empty() {
            let families = carriers
                .families
                .iter()
                .filter(|family| family.members.iter().any(|carrier| carrier.has_format(format)));
            let unfit = carriers.unfit(format).map(|unfit| format!("; {unfit}")).unwrap_or_default();
            match (series.carrier, families.count()) {
                (Some(index), _) => {
                    bail!("the carrier family `{}` has no {format} file{unfit}", carriers.families[index].name)
                }
                (None, 0) => bail!(
                    "`{}` has no carrier of its format{unfit}", series.technique();
                    "add a file, or `bundled`, to `carriers`"
                ),
                (None, count) => bail!(
                    "`{split}` gets no {format} carrier: {needed} splits need at least {needed} families, and the recipe has {count}{unfit}";
                    "add documents that are not near-duplicates, add `bundled` to `carriers`, {ONE_SPLIT}"
                ),
            }
        }
        if let Some(family) =
            series.layers.iter().filter_map(|layer| layer.payload).find(|&family| self.wordings(family).is_empty())
        {
            bail!("the payload family `{}` has no wording in the chosen languages", payloads.families[family].name);
        }
        if self.languages.is_empty() {
            let count = (0..payloads.families.len()).filter(|&family| !self.wordings(family).is_empty()).count();
            let language = series.language.as_ref().map(|language| format!(" in `{language}`")).unwrap_or_default();
            bail!(
                "`{split}` gets no payload family{language}: {needed} splits need at least {needed} families, and the recipe has {count}";
                "add families, add `bundled` to `payloads`, {ONE_SPLIT}"
            );
        }
        Ok(())
    }

    /// The language comes first, so that each is used as often as another, however many families it has.
    pub fn draw_payloads(&self, mut rng: Rng) -> Vec<&'a Payload> {
        let families = rng.pick(&self.languages);
        // Successive families, so that a stack repeats none while others are left.
        let positions = rng.below(families.len())..;
        let payloads = self.series.layers.iter().zip(positions).map(|(layer, position)| match layer.payload {
            Some(fixed) => *rng.pick(&self.wordings(fixed)),
            None => *rng.pick(&families[position % families.len()]),
        });
        payloads.collect()
    }
}
