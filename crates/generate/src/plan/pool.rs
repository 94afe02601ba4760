//! The carriers and payloads from which one series draws in one split.

use std::sync::Arc;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Key;
use undertext_base::terms::Split;
use undertext_content::{Genre, LETTER, Payload};

use super::deck::{Deck, in_turn};
use super::supply::{Decks, Supply};
use super::twins::Pair;
use super::{ONE_SPLIT, Plan};
use crate::recipe::{Carrier, Recipe, Series};

pub(super) struct Pool<'a> {
    pub recipe: &'a Recipe,
    series: &'a Series,
    split: Split,
    /// The series' own.
    key: Key,
    /// Each with its family's name.
    carriers: Vec<(&'a str, &'a Carrier)>,
    supply: Arc<Supply<'a>>,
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
        let mut carriers: Vec<_> = carriers.filter(|(_, carrier)| carrier.has_format(series.format_name())).collect();
        // A fixed layout takes the families that it suits, if the split has any. The letter takes them all.
        if let Some(layout) = series.layout.filter(|&layout| layout != &LETTER) {
            let is_suited = |carrier: &Carrier| matches!(carrier, Carrier::Template(family) if layout.suits(family));
            if carriers.iter().any(|(_, carrier)| is_suited(carrier)) {
                carriers.retain(|(_, carrier)| is_suited(carrier) || matches!(carrier, Carrier::Own(_)));
            }
        }
        Self { recipe, series, split, key: plan.key_of(series), carriers, supply: plan.supplies[&split].clone() }
    }

    fn wordings(&self, family: usize) -> Vec<&'a Payload> {
        let all = self.recipe.payloads.families[family].wordings.iter();
        all.filter(|wording| self.is_allowed(&wording.language)).collect()
    }

    fn is_allowed(&self, language: &str) -> bool {
        self.series.language.as_ref().is_none_or(|only| only == language)
    }

    fn languages(&self) -> Vec<&Decks<'a>> {
        let Ok(format) = self.series.format() else { return Vec::new() };
        let decks = if format.is_spoken() { &self.supply.spoken } else { &self.supply.written[&format.genre()] };
        decks.iter().filter(|(language, _)| self.is_allowed(language)).map(|(_, decks)| decks).collect()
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
        if self.languages().is_empty() && series.layers.iter().any(|layer| layer.payload.is_none()) {
            let is_bundled =
                payloads.families.iter().flat_map(|family| &family.wordings).all(|payload| payload.place.is_none());
            if is_bundled && series.format()?.genre() != Genre::Document {
                bail!("the bundled payloads for {format} are all in English"; "use `en`, or payloads of your own");
            }
            let count = (0..payloads.families.len()).filter(|&family| !self.wordings(family).is_empty()).count();
            let language = series.language.as_ref().map(|language| format!(" in `{language}`")).unwrap_or_default();
            bail!(
                "`{split}` gets no payload family{language}: {needed} splits need at least {needed} families, and the recipe has {count}";
                "add families that are not near-duplicates, add `bundled` to `payloads`, {ONE_SPLIT}"
            );
        }
        Ok(())
    }

    /// They take turns from a random start, so that all are used before any is used twice.
    pub fn carriers(&self, turn: usize) -> impl Iterator<Item = (&'a str, &'a Carrier)> {
        let count = self.carriers.len();
        self.carriers
            .iter()
            .copied()
            .cycle()
            .skip((self.key.rng("carrier").below(count) + turn + 1) % count)
            .take(count)
    }

    /// One for each layer. With `simple`, a bundled payload that not every technique can hold gives way to one that can.
    pub fn pairs(&self, turn: usize, domain: Option<&str>, simple: bool) -> Vec<Pair<'a>> {
        let languages = self.languages();
        // The language comes first, so that each is used as often as another, however many families it has.
        let (language, lap) = in_turn(&self.key.with("language"), turn, 0, languages.len().max(1));
        let (series, own) = (self.key.with("payloads").nth(language as u64), self.key.with("twins").nth(turn as u64));
        let or_simpler = |drawn: &'a Payload, simpler: &dyn Fn() -> Option<&'a Payload>| {
            if simple && may_not_fit(drawn) { simpler().unwrap_or(drawn) } else { drawn }
        };
        let pairs = self.series.layers.iter().enumerate().map(|(number, layer)| {
            let payload = match layer.payload {
                Some(family) => {
                    let mut wordings = self.wordings(family);
                    let (position, _) = in_turn(&self.key.with("fixed"), turn, number, wordings.len());
                    wordings.rotate_left(position);
                    or_simpler(wordings[0], &|| wordings.iter().copied().find(|wording| wording.is_simple()))
                }
                None => {
                    let decks = languages[language];
                    let draw = |deck: &Deck<'a>| deck.draw(&series, lap, number, domain);
                    or_simpler(draw(&decks.any), &|| decks.simple.as_ref().map(draw))
                }
            };
            self.supply.twins.pair(payload, own.nth(number as u64).rng(""))
        });
        pairs.collect()
    }
}

/// Whether it is a bundled payload that some techniques or carriers cannot hold.
pub(crate) fn may_not_fit(payload: &Payload) -> bool {
    payload.place.is_none() && !payload.is_simple()
}
