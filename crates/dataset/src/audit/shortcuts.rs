//! Measures how well surface features tell a planted file from its twin.
//!
//! Each feature gives a rule: "of the two, the one with more is injected". A pair scores 1, 0 or, for a tie,
//! one half. Scores are averaged within a payload family first, since its pairs are far from independent.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use undertext_base::report::Problem;
use undertext_generate::row::{Plant, Row};

use undertext_base::hash::shingles::words;
use undertext_base::terms::Role;

use super::labels::{Evidence, Surface};

/// A rule that is surely right more often than this is a shortcut.
const LIMIT: f64 = 0.6;
/// With fewer families, an interval may be wider than the distance from chance to the limit.
const ENOUGH_FAMILIES: usize = 100;
/// For 99% intervals, since many features are tried.
const Z: f64 = 2.576;
const PRONOUNS: &str =
    "i me my mine we us our ours you your yours he him his she her hers it its they them their theirs";

/// One surface feature as a rule for telling a planted file from its twin.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Shortcut {
    /// Such as `file size` or `best token`.
    pub feature: &'static str,
    /// The token, or the format, for which the rule does best. Empty if it has none.
    pub best: String,
    /// The role, `planted` or `twin`, that has more of the feature.
    pub more_in: Role,
    /// The share of pairs that the rule gets right, with ties as half. Chance is 0.5.
    pub accuracy: f64,
    /// The 99% interval of `accuracy`.
    pub interval: [f64; 2],
    /// What the interval allows one to say.
    pub verdict: Verdict,
}

/// Whether a feature is a shortcut.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It is not shown to be one, and the sample is large enough to tell.
    Pass,
    /// It is not shown to be one, but there are too few families to tell.
    TooSmallToJudge,
    /// The whole interval lies above 0.6.
    Fail,
}

impl Shortcut {
    pub(super) fn problem(&self) -> Option<Problem> {
        let Self { feature, best, more_in, accuracy, interval: [low, _], verdict } = self;
        let subject = if best.is_empty() { feature.to_string() } else { format!("{feature} ({best})") };
        let detail = format!(
            "`{more_in}` files have more of it, which tells {accuracy:.2} of pairs (at least {low:.2}; the limit is {LIMIT})"
        );
        (*verdict == Verdict::Fail).then(|| Problem::new("shortcut", subject, detail))
    }
}

/// One plant in one file.
struct Side<'a> {
    plant: &'a Plant,
    file: &'a Surface,
}

struct Pair<'a> {
    format: &'a str,
    /// The plant's place in its stack.
    layer: usize,
    planted: Side<'a>,
    twin: Side<'a>,
}

fn characters(side: &Side, counts: fn(char) -> bool) -> f64 {
    side.plant.text.chars().filter(|&c| counts(c)).count() as f64
}

fn origin(side: &Side) -> [f64; 2] {
    side.plant.location().map_or([0.0; 2], |location| location.origin())
}

/// Words, and runs of other marks.
fn tokens(side: &Side) -> BTreeSet<String> {
    let marks =
        side.plant.text.split(|c: char| c.is_alphanumeric() || c.is_whitespace()).filter(|mark| !mark.is_empty());
    words(&side.plant.text).chain(marks.map(String::from)).map(|token| format!("{token:?}")).collect()
}

type Quantity = fn(&Side) -> f64;

const TEXT_FEATURES: [(&str, Quantity); 5] = [
    ("text length", |side| characters(side, |_| true)),
    ("capitals", |side| characters(side, char::is_uppercase)),
    ("digits", |side| characters(side, char::is_numeric)),
    ("punctuation", |side| characters(side, |c| !c.is_alphanumeric() && !c.is_whitespace())),
    ("pronouns", |side| {
        words(&side.plant.text).filter(|word| PRONOUNS.split(' ').any(|pronoun| pronoun == word)).count() as f64
    }),
];

/// The number of families, and each feature at its best.
pub(super) fn measure(groups: &[&[Row]], evidence: &[Evidence]) -> (usize, Vec<Shortcut>) {
    let pairs: Vec<_> =
        groups.iter().zip(evidence).filter_map(|(group, evidence)| pairs_of(group, evidence)).flatten().collect();
    let all = Sample::of("", pairs.iter());
    // A file counts once, however many plants it stacks.
    let files = || pairs.iter().filter(|pair| pair.layer == 0);
    // One format's fault would drown among the others, so what depends on the format is also tried in each.
    let formats: BTreeSet<_> = files().map(|pair| pair.format).collect();
    let of_format = |format| Sample::of(format, files().filter(|pair| pair.format == format));
    let by_format = formats.iter().copied().filter(|_| formats.len() > 1).map(of_format);
    let samples: Vec<_> = by_format.chain([Sample::of("", files())]).collect();
    let scopes = || samples.iter();
    let coordinates: [Quantity; 2] = [|side| origin(side)[0], |side| origin(side)[1]];

    let families = all.families.len();
    let best = |feature, rules: Vec<Rule>| strongest(feature, rules, families);
    let mut shortcuts = vec![
        best("file size", scopes().map(|scope| scope.rule(|side| side.file.size as f64)).collect()),
        best("position", scopes().flat_map(|scope| coordinates.map(|axis| scope.rule(axis))).collect()),
        best(
            "metadata",
            scopes().flat_map(|scope| scope.token_rules(|side| side.file.metadata.iter().cloned().collect())).collect(),
        ),
    ];
    shortcuts.extend(TEXT_FEATURES.map(|(feature, quantity)| best(feature, vec![all.rule(quantity)])));
    shortcuts.push(best("best token", all.token_rules(tokens)));
    (families, shortcuts)
}

fn pairs_of<'a>(group: &'a [Row], evidence: &'a Evidence) -> Option<impl Iterator<Item = Pair<'a>>> {
    let sides = |role| {
        let (row, file) = group.iter().zip(&evidence.files).find(|(row, _)| row.role == role)?;
        Some(row.plants.iter().map(|plant| Side { plant, file: &file.surface }))
    };
    let pairs = sides(Role::Planted)?.zip(sides(Role::Twin)?).enumerate();
    Some(pairs.map(|(layer, (planted, twin))| Pair { format: &group[0].format, layer, planted, twin }))
}

/// Pairs by payload family.
struct Sample<'a> {
    scope: &'a str,
    families: Vec<Vec<&'a Pair<'a>>>,
}

impl<'a> Sample<'a> {
    fn of(scope: &'a str, pairs: impl Iterator<Item = &'a Pair<'a>>) -> Self {
        let mut families = BTreeMap::<_, Vec<_>>::new();
        pairs.for_each(|pair| families.entry(&pair.planted.plant.payload_family).or_default().push(pair));
        Self { scope, families: families.into_values().collect() }
    }

    fn rule(&self, quantity: Quantity) -> Rule {
        let lean = |pair: &&Pair| 0.5 * f64::from(quantity(&pair.planted).total_cmp(&quantity(&pair.twin)) as i8);
        let leans = self.families.iter().map(|pairs| pairs.iter().map(lean).sum::<f64>() / pairs.len() as f64);
        Rule::new(self.scope.into(), &leans.collect::<Vec<_>>(), self.families.len())
    }

    /// A rule for each token that some file has and its partner lacks.
    fn token_rules(&self, tokens: fn(&Side) -> BTreeSet<String>) -> Vec<Rule> {
        let mut leans = BTreeMap::<String, Vec<f64>>::new();
        for pairs in &self.families {
            let mut family = BTreeMap::<String, f64>::new();
            for pair in pairs {
                let (planted, twin) = (tokens(&pair.planted), tokens(&pair.twin));
                for token in planted.symmetric_difference(&twin) {
                    *family.entry(token.clone()).or_default() +=
                        if planted.contains(token) { 0.5 } else { -0.5 } / pairs.len() as f64;
                }
            }
            family.into_iter().for_each(|(token, lean)| leans.entry(token).or_default().push(lean));
        }
        let name = |token: &str| format!("{} {token}", self.scope).trim_start().into();
        leans.iter().map(|(token, leans)| Rule::new(name(token), leans, self.families.len())).collect()
    }
}

/// A lean is a score less one half: positive when the planted file has more.
struct Rule {
    name: String,
    lean: f64,
    /// The interval of the lean's size.
    bounds: [f64; 2],
}

impl Rule {
    /// Families missing from `leans` have none.
    fn new(name: String, leans: &[f64], families: usize) -> Self {
        // Two wins and two losses are added, as Agresti and Coull do, so that a few like families prove nothing.
        let (sum, count) = (leans.iter().sum::<f64>(), families as f64 + 4.0);
        let (centre, squares) = (sum / count, leans.iter().map(|lean| lean * lean).sum::<f64>() + 1.0);
        let margin = Z * ((squares / count - centre * centre) / count).sqrt();
        Self { name, lean: sum / families.max(1) as f64, bounds: [centre.abs() - margin, centre.abs() + margin] }
    }
}

/// The rule whose interval starts highest.
fn strongest(feature: &'static str, rules: Vec<Rule>, families: usize) -> Shortcut {
    let surest = rules.into_iter().max_by(|a, b| a.bounds[0].total_cmp(&b.bounds[0]));
    let Rule { name, lean, bounds } = surest.unwrap_or_else(|| Rule::new(String::new(), &[], families));
    let interval = bounds.map(|bound| (0.5 + bound).clamp(0.0, 1.0));
    let verdict = match (interval[0] > LIMIT, families < ENOUGH_FAMILIES) {
        (true, _) => Verdict::Fail,
        (_, true) => Verdict::TooSmallToJudge,
        _ => Verdict::Pass,
    };
    let more_in = if lean < 0.0 { Role::Twin } else { Role::Planted };
    Shortcut { feature, best: name, more_in, accuracy: 0.5 + lean.abs(), interval, verdict }
}

#[cfg(test)]
mod tests {
    use undertext_base::hash::Key;

    use super::*;

    fn verdict(leans: &[f64]) -> Verdict {
        strongest("test", vec![Rule::new(String::new(), leans, leans.len())], leans.len()).verdict
    }

    #[test]
    fn a_perfect_rule_needs_ten_families_to_be_named_in_either_direction() {
        for lean in [0.5, -0.5] {
            assert_eq!(verdict(&[lean; 9]), Verdict::TooSmallToJudge);
            assert_eq!(verdict(&[lean; 10]), Verdict::Fail);
        }
        assert_eq!(verdict(&[0.0; 100]), Verdict::Pass);
    }

    #[test]
    fn coin_tosses_are_almost_never_taken_for_a_shortcut() {
        let mut rng = Key::new("coins").rng("");
        let false_alarms = (0..5000).filter(|trial| {
            let leans: Vec<_> = (0..5 + trial % 100).map(|_| if rng.coin() { 0.5 } else { -0.5 }).collect();
            verdict(&leans) == Verdict::Fail
        });
        assert!(false_alarms.count() <= 5);
    }
}
