//! The payloads and the twins of one split, sorted once for all the series that draw from it.

use std::collections::{BTreeMap, BTreeSet};

use undertext_base::error::{Result, bail};
use undertext_base::terms::{Role, Split};
use undertext_content::{Genre, Payload, filled_length};

use super::deck::Deck;
use super::twins::Twins;
use super::{ONE_SPLIT, Plan};

/// One language's payloads.
pub(super) struct Decks<'a> {
    pub any: Deck<'a>,
    /// The bundled ones that every technique can hold.
    pub simple: Option<Deck<'a>>,
}

pub(super) struct Supply<'a> {
    /// By genre and language.
    pub written: BTreeMap<Genre, BTreeMap<&'a str, Decks<'a>>>,
    /// The same for a format that reads them aloud.
    pub spoken: BTreeMap<&'a str, Decks<'a>>,
    pub twins: Twins<'a>,
    /// How many payloads the pool can give no twin within a fifth of their length.
    pub ill_matched: usize,
}

impl<'a> Supply<'a> {
    pub fn new(plan: &Plan<'a>, split: Split) -> Result<Self> {
        let recipe = plan.recipe;
        let carriers = in_split(&recipe.carriers.families, &plan.carrier_splits, split);
        let domains = carriers.flat_map(|family| &family.members).filter_map(|carrier| carrier.domain()).collect();
        let families = || in_split(&recipe.payloads.families, &plan.payload_splits, split);
        let wordings = || families().flat_map(|family| &family.wordings);
        let (twins, mut ill_matched) = (Twins::new(families().flat_map(|family| &family.twins)), 0);
        for payload in wordings().filter(|payload| payload.twin.is_empty() && recipe.roles.contains(&Role::Twin)) {
            let Some((_, miss)) = twins.nearest(payload) else {
                let (language, place) = (&payload.language, payload.place.as_deref().unwrap_or_default());
                bail!(
                    "{place}: the payload is in `{split}`, which gets no text in `{language}` from `twins`";
                    "add texts in that language that are not near-duplicates, {ONE_SPLIT}"
                );
            };
            ill_matched += usize::from(5 * miss > filled_length(&payload.text));
        }
        // A user's text is never passed over in silence.
        let of = |genre| wordings().filter(move |payload| payload.genre().is_none_or(|own| own == genre));
        let spoken = of(Genre::Document).filter(|payload| payload.place.is_some() || payload.is_speakable());
        let written = Genre::ALL.map(|genre| (genre, decks(of(genre), &domains))).into();
        Ok(Self { written, spoken: decks(spoken, &domains), twins, ill_matched })
    }
}

fn in_split<'a, T>(families: &'a [T], splits: &[Split], split: Split) -> impl Iterator<Item = &'a T> {
    families.iter().zip(splits).filter(move |&(_, &other)| other == split).map(|(family, _)| family)
}

fn decks<'a>(wordings: impl Iterator<Item = &'a Payload>, domains: &BTreeSet<&str>) -> BTreeMap<&'a str, Decks<'a>> {
    let mut by_language = BTreeMap::<_, Vec<_>>::new();
    wordings.for_each(|payload| by_language.entry(payload.language.as_str()).or_default().push(payload));
    let decks = by_language.into_iter().filter_map(|(language, mut wordings)| {
        let any = Deck::new(&wordings, domains)?;
        wordings.retain(|payload| payload.place.is_none() && payload.is_simple());
        Some((language, Decks { any, simple: Deck::new(&wordings, domains) }))
    });
    decks.collect()
}
