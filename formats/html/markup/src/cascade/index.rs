//! Finds the rules that match each element, without trying every rule on each.

use std::collections::BTreeMap;

use selectors::parser::Component;
use undertext_base::error::{Result, bail};

use crate::css::selector::{Matcher, Pseudo, Selector};
use crate::css::sheet::Rule;
use crate::tree::{Node, Tree};

/// The limit on selectors tried, and on declarations that they bring, over all elements.
const MAX_WORK: usize = 20_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Match {
    pub rule: usize,
    pub specificity: u32,
    pub pseudo: Option<Pseudo>,
}

/// The matches of each node, by its number.
pub fn matches(tree: &Tree, rules: &[Rule]) -> Result<Vec<Vec<Match>>> {
    let mut by_key: BTreeMap<String, Vec<(usize, &Selector)>> = BTreeMap::new();
    for (number, rule) in rules.iter().enumerate() {
        for selector in rule.selectors.slice().iter().filter(|one| one.pseudo_element() != Some(&Pseudo::Other)) {
            by_key.entry(key(selector)).or_default().push((number, selector));
        }
    }
    let (mut found, mut matcher, mut work) = (vec![Vec::new(); tree.size()], Matcher::new(tree), 0);
    for id in tree.elements().filter(|_| !rules.is_empty()) {
        for &(rule, selector) in keys(&tree[id]).iter().filter_map(|key| by_key.get(key)).flatten() {
            work += 1;
            if matcher.matches(selector, id)? {
                work += rules[rule].declarations.len();
                found[id].push(Match {
                    rule,
                    specificity: selector.specificity(),
                    pseudo: selector.pseudo_element().copied(),
                });
            }
        }
        if work > MAX_WORK {
            bail!("it has too many style rules for its elements: applying them takes over {MAX_WORK} steps");
        }
    }
    Ok(found)
}

/// A name that every element that the selector matches has among its [`keys`].
fn key(selector: &Selector) -> String {
    let parts = selector.iter_raw_match_order();
    let subject = parts.take_while(|part| part.as_combinator().is_none_or(|next| next.is_pseudo_element()));
    let names = subject.filter_map(|part| match part {
        Component::ID(name) => Some((2, name)),
        Component::Class(name) => Some((1, name)),
        Component::LocalName(name) => Some((0, &name.name)),
        _ => None,
    });
    names.max_by_key(|(rarity, _)| *rarity).map(|(_, name)| name.0.to_ascii_lowercase()).unwrap_or_default()
}

fn keys(element: &Node) -> Vec<String> {
    let classes = element.attribute("class").unwrap_or_default().split_ascii_whitespace();
    let names = classes.chain(element.attribute("id")).chain([element.name(), ""]);
    let mut keys: Vec<_> = names.map(str::to_ascii_lowercase).collect();
    keys.sort();
    keys.dedup();
    keys
}
