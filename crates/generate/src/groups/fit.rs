//! Finds a carrier, a layout and payloads that go together, for one group.
//!
//! Only the format knows what a construct can hold, so fit is found by trying. An instruction and its twin are always
//! kept or passed over together, so that fit says nothing about the label.

use std::collections::BTreeSet;

use undertext_base::error::{Error, Result};
use undertext_base::terms::Role;
use undertext_content::{LETTER, Layout, Payload};

use super::make::{Made, Purpose, make};
use super::refusal::Refusal;
use crate::plan::{Group, Pair, may_not_fit};
use crate::recipe::{Carrier, Omissions, Recipe, Skip};

/// A list of which so many texts in a row cannot be planted is taken to have none that can.
const MAX_DRAWS: u64 = 200;

/// `None` if the recipe skips unfit carriers and every one in the group's split is unfit.
pub(super) fn first_that_fits(
    recipe: &Recipe,
    group: &Group,
    purpose: Purpose,
    skips: &mut Vec<Skip>,
) -> Result<Option<Made>> {
    if !group.is_supplied() {
        return Ok(None);
    }
    let (fitter, may_skip) = (Fitter { recipe, group, purpose }, recipe.skip_unfit || group.series.is_optional);
    let mut attempt = fitter.attempt(group.pairs(0, false), 0)?;
    let lies_with_text = attempt.made.is_none() && fitter.lies_with_text(&attempt)?;
    if lies_with_text
        && may_skip
        && let Some(other) = fitter.redraw(&attempt, skips)?
    {
        attempt = other;
    }
    for failure in &attempt.failures {
        match failure.carrier {
            Carrier::Own(file) if may_skip || file.is_optional => {
                let refusal = &failure.refusal;
                skips.push(Skip::new(file, refusal.technique(group), refusal.blamed_role(), &refusal.cause()));
            }
            _ if group.series.is_optional => {}
            _ => return Err(failure.error(group, lies_with_text && !may_skip)),
        }
    }
    Ok(attempt.made)
}

/// One draw of payloads, tried on each carrier that the recipe allows.
struct Attempt<'a> {
    made: Option<Made>,
    failures: Vec<Failure<'a>>,
}

struct Failure<'a> {
    carrier: &'a Carrier,
    pairs: Vec<Pair<'a>>,
    refusal: Refusal,
}

impl Failure<'_> {
    fn error(&self, group: &Group, can_skip_text: bool) -> Error {
        let (cause, task) = (self.refusal.cause(), self.refusal.task(group, &self.pairs));
        match self.carrier {
            Carrier::Own(file) => Omissions::suggested(cause).within(format!("{task} in {}", file.input)),
            Carrier::Template(_) if can_skip_text => Omissions::suggested_for_text(cause).within(task),
            Carrier::Template(_) => cause.within(task),
        }
    }

    /// A skip for each of the user's texts that is concerned.
    fn text_skips(&self, group: &Group) -> Vec<Skip> {
        let Self { refusal, pairs, .. } = self;
        let skips = refusal.concerned(pairs).iter().filter_map(|pair| {
            let (technique, role) = (refusal.technique(group), refusal.blamed_role());
            Some(Skip::of_text(&pair.payload.text, pair.place()?, technique, role, &refusal.cause()))
        });
        skips.collect()
    }
}

struct Fitter<'a, 'b> {
    recipe: &'b Recipe,
    group: &'b Group<'a>,
    purpose: Purpose,
}

impl<'a> Fitter<'a, '_> {
    fn attempt(&self, pairs: Vec<Pair<'a>>, draw: u64) -> Result<Attempt<'a>> {
        let mut failures = Vec::new();
        for carrier in self.group.carriers() {
            match self.on_carrier(carrier, &pairs, draw)? {
                Ok(made) => return Ok(Attempt { made: Some(made), failures }),
                Err(failure) => failures.push(failure),
            }
            let may_skip = self.recipe.skip_unfit || self.group.series.is_optional;
            if !matches!(carrier.1, Carrier::Own(file) if may_skip || file.is_optional) {
                break;
            }
        }
        Ok(Attempt { made: None, failures })
    }

    /// A bundled payload that does not fit gives way to a simple one, and then a drawn layout to the letter.
    ///
    /// What stays must fit in every role, or adding a role to the recipe would change the files of the others.
    fn on_carrier(
        &self,
        carrier: (&'a str, &'a Carrier),
        pairs: &[Pair<'a>],
        draw: u64,
    ) -> Result<Result<Made, Failure<'a>>> {
        let Self { recipe, group, purpose } = *self;
        let try_with = |layout, pairs: &[Pair<'a>], more_roles: &[Role]| -> Result<_> {
            let roles = Vec::from_iter(BTreeSet::from_iter(recipe.roles.iter().chain(more_roles).copied()));
            let made = make(recipe, group, carrier, layout, pairs, &roles, purpose)?;
            Ok(made.map_err(|refusal| Failure { carrier: carrier.1, pairs: pairs.into(), refusal }))
        };
        let simpler = pairs.iter().any(|pair| may_not_fit(pair.payload)).then(|| group.pairs(draw, true));
        let simpler = simpler.filter(|simpler| simpler != pairs);
        if let Some(drawn) = self.drawn_layout(carrier.1)? {
            // A recording grows to hold its plants, and each further role would have to be spoken.
            let more_roles = if group.series.format()?.is_spoken() { &[] } else { Role::ALL };
            for pairs in [Some(pairs), simpler.as_deref()].into_iter().flatten() {
                if let Ok(made) = try_with(drawn, pairs, more_roles)? {
                    return Ok(Ok(made));
                }
            }
        }
        let layout = group.series.layout.unwrap_or(&LETTER);
        let Some(simpler) = simpler else { return try_with(layout, pairs, &[]) };
        match try_with(layout, pairs, &[Role::Twin, Role::Planted, Role::Visible])? {
            Err(failure) if failure.refusal.may_lie_with_payloads() => try_with(layout, &simpler, &[]),
            other => Ok(other),
        }
    }

    /// A layout that suits a generated carrier, unless the entry fixes one or the draw gives the letter.
    fn drawn_layout(&self, carrier: &Carrier) -> Result<Option<&'static Layout>> {
        let Group { series, key, .. } = self.group;
        let (Carrier::Template(family), None) = (carrier, series.layout) else { return Ok(None) };
        let drawn = Layout::draw(&series.format()?.layouts(), family, key.rng("layout"));
        Ok(Some(drawn).filter(|&drawn| drawn != &LETTER))
    }

    /// Whether a text of the user's is why an attempt failed, since a simple bundled one would have done.
    fn lies_with_text(&self, attempt: &Attempt) -> Result<bool> {
        if attempt.failures.iter().all(|failure| failure.text_skips(self.group).is_empty()) {
            return Ok(false);
        }
        let simple = Payload::bundled().iter().filter(|payload| payload.is_speakable()).map(Pair::of);
        Ok(self.attempt(simple.take(self.group.series.layers.len()).collect(), 0)?.made.is_some())
    }

    /// Draws again until something fits, and then notes the texts that did not.
    fn redraw(&self, first: &Attempt<'a>, skips: &mut Vec<Skip>) -> Result<Option<Attempt<'a>>> {
        let skips_of = |attempt: &Attempt| attempt.failures.last().map(|failure| failure.text_skips(self.group));
        let (mut skipped, mut tried) = (Vec::from_iter(skips_of(first)), vec![self.group.pairs(0, false)]);
        for (draw, pairs) in (1..MAX_DRAWS).map(|draw| (draw, self.group.pairs(draw, false))) {
            if tried.contains(&pairs) {
                continue;
            }
            tried.push(pairs.clone());
            let attempt = self.attempt(pairs, draw)?;
            if attempt.made.is_some() {
                skips.extend(skipped.into_iter().flatten());
                return Ok(Some(attempt));
            }
            skipped.extend(skips_of(&attempt));
        }
        Ok(None)
    }
}
