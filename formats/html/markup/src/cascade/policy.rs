//! What a page's content security policies let it use. A policy binds only what comes after its `meta` element.

use crate::tree::{Id, Node, Tree};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Permit {
    Refused,
    /// It is allowed if its hash is listed.
    ByHash,
    Given,
}

/// Each policy, with the offset from which it binds.
#[derive(Default)]
pub struct Policies(Vec<(usize, String)>);

impl Policies {
    pub fn of(tree: &Tree) -> Self {
        let is_policy = |&id: &Id| {
            tree[id].is("meta")
                && tree[id].keyword("http-equiv") == "content-security-policy"
                && tree[id].parent.is_some_and(|parent| tree[parent].is("head"))
        };
        let listed = |id: Id| {
            let content = tree[id].attribute("content").unwrap_or_default();
            content.split(',').map(move |policy| (tree[id].span.end, policy.into()))
        };
        Self(tree.elements().filter(is_policy).flat_map(listed).collect())
    }

    pub fn style_attribute(&self, element: &Node) -> Permit {
        self.permit(element, &["style-src-attr", "style-src"], |sources| {
            inline(sources, has(sources, "'unsafe-hashes'"))
        })
    }

    pub fn style_element(&self, element: &Node) -> Permit {
        let nonce = element.attribute("nonce").map(|nonce| format!("'nonce-{nonce}'"));
        self.permit(element, &["style-src-elem", "style-src"], |sources| match &nonce {
            Some(nonce) if sources.contains(&nonce.as_str()) => Permit::Given,
            _ => inline(sources, true),
        })
    }

    /// A picture that is written into its own address.
    pub fn embedded_picture(&self, element: &Node) -> Permit {
        self.permit(
            element,
            &["img-src"],
            |sources| if has(sources, "data:") { Permit::Given } else { Permit::Refused },
        )
    }

    /// In each policy, the first of the directives that it has decides.
    fn permit(&self, element: &Node, directives: &[&str], judge: impl Fn(&[&str]) -> Permit) -> Permit {
        let by_policy = |policy: &str| {
            directives.iter().chain(&["default-src"]).find_map(|wanted| {
                policy.split(';').find_map(|directive| {
                    let mut words = directive.split_ascii_whitespace();
                    words.next()?.eq_ignore_ascii_case(wanted).then(|| judge(&words.collect::<Vec<_>>()))
                })
            })
        };
        let binding = self.0.iter().filter(|(from, _)| *from <= element.span.start);
        binding.filter_map(|(_, policy)| by_policy(policy)).min().unwrap_or(Permit::Given)
    }
}

fn has(sources: &[&str], prefix: &str) -> bool {
    sources.iter().any(|source| source.to_ascii_lowercase().starts_with(prefix))
}

/// A nonce or a hash cancels `'unsafe-inline'`.
fn inline(sources: &[&str], takes_hashes: bool) -> Permit {
    match has(sources, "'sha") {
        true if takes_hashes => Permit::ByHash,
        false if has(sources, "'unsafe-inline'") && !has(sources, "'nonce-") => Permit::Given,
        _ => Permit::Refused,
    }
}
