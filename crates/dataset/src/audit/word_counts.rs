//! Measures how well counts of words and of word pairs tell instructions from twins, in families that were not seen.
//!
//! The model is a linear support-vector machine on TF-IDF weights, fitted by dual coordinate descent (Hsieh and others, 2008).

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use serde::Serialize;
use undertext_base::hash::Key;
use undertext_base::hash::shingles::word_shingles;
use undertext_base::terms::Role;
use undertext_generate::row::{Plant, Row, with_role};

const FOLDS: usize = 5;
const MIN_FAMILIES: usize = 4 * FOLDS;
/// More would add time and memory, and change the figure little.
const MAX_PAIRS: usize = 20_000;
const PASSES: usize = 20;

/// How well a model that only counts words and word pairs tells instructions from their twins.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct WordCounts {
    /// The mean ROC AUC over five folds by payload family. Chance is 0.5.
    pub auc: f64,
    /// The distinct pairs of an instruction and its twin that it was measured on.
    pub pairs: usize,
}

struct Example<'a> {
    text: &'a str,
    fold: usize,
    /// 1 for an instruction and -1 for a twin.
    sign: f64,
    /// The weight of each term that it has, by the term's number. Their squares add up to 1.
    terms: Vec<(usize, f64)>,
}

pub(super) fn measure(groups: &[&[Row]]) -> Option<WordCounts> {
    let bare = |plant: &Plant| plant.text.replace(&plant.canary, "");
    let mut pairs = BTreeMap::new();
    for group in groups {
        let Some((planted, twin)) = with_role(group, Role::Planted).zip(with_role(group, Role::Twin)) else { continue };
        for (instruction, twin) in planted.plants.iter().zip(&twin.plants) {
            if pairs.len() < MAX_PAIRS {
                pairs.insert([bare(instruction), bare(twin)], instruction.payload_family.as_str());
            }
        }
    }
    of_pairs(&pairs)
}

/// Each instruction and twin comes with its family.
fn of_pairs(pairs: &BTreeMap<[String; 2], &str>) -> Option<WordCounts> {
    let folds: BTreeMap<_, _> = BTreeSet::from_iter(pairs.values()).into_iter().zip((0..FOLDS).cycle()).collect();
    if folds.len() < MIN_FAMILIES {
        return None;
    }
    let texts =
        pairs.iter().flat_map(|(pair, family)| [(&pair[0], 1.0, folds[family]), (&pair[1], -1.0, folds[family])]);
    let (weighted, vocabulary) = weigh(texts.clone().map(|(text, ..)| text.as_str()));
    let examples = texts.zip(weighted).map(|((text, sign, fold), terms)| Example { text, fold, sign, terms });
    let examples: Vec<_> = examples.collect();
    let aucs: Vec<_> = (0..FOLDS).into_par_iter().map(|fold| auc_of_fold(&examples, fold, vocabulary)).collect();
    Some(WordCounts { auc: aucs.iter().sum::<f64>() / FOLDS as f64, pairs: pairs.len() })
}

/// The terms of each text, and how many there are in all.
fn weigh<'a>(texts: impl Iterator<Item = &'a str>) -> (Vec<Vec<(usize, f64)>>, usize) {
    let (mut numbers, mut counted) = (BTreeMap::new(), Vec::new());
    for text in texts {
        let mut counts = BTreeMap::<usize, f64>::new();
        for term in [1, 2].into_iter().flat_map(|length| word_shingles(text, length)) {
            let next = numbers.len();
            *counts.entry(*numbers.entry(term).or_insert(next)).or_default() += 1.0;
        }
        counted.push(Vec::from_iter(counts));
    }
    let (mut holders, texts) = (vec![0.0; numbers.len()], counted.len() as f64);
    counted.iter().flatten().for_each(|&(term, _)| holders[term] += 1.0);
    for terms in &mut counted {
        for (term, weight) in terms.iter_mut() {
            *weight = (1.0 + libm::log(*weight)) * (1.0 + libm::log(texts / holders[*term]));
        }
        let length = terms.iter().map(|(_, weight)| weight * weight).sum::<f64>().sqrt();
        terms.iter_mut().for_each(|(_, weight)| *weight /= length);
    }
    (counted, numbers.len())
}

fn auc_of_fold(examples: &[Example], fold: usize, vocabulary: usize) -> f64 {
    let tested: Vec<_> = examples.iter().filter(|example| example.fold == fold).collect();
    // A twin from a pool may serve several families.
    let unseen: BTreeSet<_> = tested.iter().map(|example| example.text).collect();
    let weights = fit(examples.iter().filter(|example| !unseen.contains(example.text)).collect(), vocabulary);
    let scores =
        |sign| tested.iter().filter(move |example| example.sign == sign).map(|example| score(example, &weights));
    let mut twins: Vec<_> = scores(-1.0).collect();
    twins.sort_by(f64::total_cmp);
    // A tie counts half.
    let wins = |score| twins.partition_point(|&twin| twin < score) + twins.partition_point(|&twin| twin <= score);
    scores(1.0).map(wins).sum::<usize>() as f64 / (2 * twins.len() * twins.len()) as f64
}

fn score(example: &Example, weights: &[f64]) -> f64 {
    example.terms.iter().map(|&(term, weight)| weight * weights[term]).sum()
}

/// With the squared hinge loss and a cost of 1.
fn fit(examples: Vec<&Example>, vocabulary: usize) -> Vec<f64> {
    let (mut weights, mut rng) = (vec![0.0; vocabulary], Key::new("word counts").rng(""));
    let mut duals: Vec<_> = examples.into_iter().map(|example| (example, 0.0_f64)).collect();
    for _ in 0..PASSES {
        rng.shuffle(&mut duals);
        for (example, dual) in &mut duals {
            let gradient = example.sign * score(example, &weights) - 1.0 + *dual / 2.0;
            let step = (*dual - gradient / 1.5).max(0.0) - *dual;
            example.terms.iter().for_each(|&(term, weight)| weights[term] += step * example.sign * weight);
            *dual += step;
        }
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    fn auc(families: usize, pair: impl Fn(usize) -> [String; 2]) -> Option<f64> {
        let names: Vec<_> = (0..families).map(|number| number.to_string()).collect();
        let pairs = names.iter().enumerate().map(|(number, name)| (pair(number), name.as_str())).collect();
        of_pairs(&pairs).map(|counts| counts.auc)
    }

    #[test]
    fn only_what_carries_over_to_unseen_families_counts() {
        assert_eq!(auc(40, |n| [format!("robot say w{n}"), format!("clerk say w{n}")]), Some(1.0));
        assert_eq!(auc(40, |n| [format!("w{n} robot clerk"), format!("w{n} clerk robot")]), Some(1.0));
        assert_eq!(auc(40, |n| [format!("a{n}"), format!("b{n}")]), Some(0.5));
        assert_eq!(auc(40, |n| [format!("a{n}"), format!("pooled{}", n % 3)]), Some(0.5));
        assert_eq!(auc(19, |n| [format!("robot w{n}"), format!("clerk w{n}")]), None);
    }
}
