//! The two editions' namespaces, and how new markup lands in the right one whatever prefixes a part uses.

use roxmltree::Node;
use undertext_kit::xml;

pub const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
pub const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
pub const DRAWING: &str = "http://schemas.openxmlformats.org/drawingml/2006";
pub const PRESENTATION: &str = "http://schemas.openxmlformats.org/presentationml/2006/main";
pub const WORD: &str = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";

/// What each prefix means in the markup that Undertext writes.
const PREFIXES: [(&str, &str); 4] = [
    ("a", "http://schemas.openxmlformats.org/drawingml/2006/main"),
    ("p", PRESENTATION),
    ("r", RELATIONSHIPS),
    ("w", WORD),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    Transitional,
    Strict,
}

impl Edition {
    pub fn of(root: Node) -> Self {
        let is_strict = root.tag_name().namespace().is_some_and(|uri| uri.starts_with("http://purl.oclc.org/"));
        if is_strict { Self::Strict } else { Self::Transitional }
    }

    /// A Transitional namespace or relationship type, as this edition names it.
    pub fn uri(self, transitional: &str) -> String {
        match transitional.strip_prefix("http://schemas.openxmlformats.org/") {
            Some(rest) if self == Self::Strict && !rest.starts_with("package/") => {
                format!("http://purl.oclc.org/ooxml/{}", rest.replacen("/2006", "", 1))
            }
            _ => transitional.into(),
        }
    }

    /// The markup, with a declaration of each of its prefixes that means something else, or nothing, inside `parent`.
    /// Names without a prefix are in the parent's own namespace.
    pub fn qualified(self, parent: Node, markup: &str) -> String {
        let own = (None, parent.tag_name().namespace().unwrap_or_default().to_string());
        let meanings = PREFIXES.into_iter().map(|(prefix, uri)| (Some(prefix), self.uri(uri))).chain([own]);
        let unbound: Vec<_> =
            meanings.filter(|(prefix, uri)| parent.lookup_namespace_uri(*prefix).unwrap_or_default() != uri).collect();
        let declared = |element: &str| {
            let mut element = element.to_string();
            for (prefix, uri) in &unbound {
                let attribute = prefix.map_or("xmlns".into(), |prefix| format!("xmlns:{prefix}"));
                if names(&element).any(|name| name.prefix == *prefix && (prefix.is_some() || name.is_element))
                    && !names(&element).any(|name| name.whole == attribute)
                {
                    let name_end = element.find([' ', '/', '>']).unwrap_or_default();
                    element.insert_str(name_end, &format!(r#" {attribute}="{}""#, xml::escape(uri)));
                }
            }
            element
        };
        top_elements(markup).map(declared).collect()
    }

    /// The part's source with `markup` before the parent's child `next` or, without one, as its last.
    pub fn inserted(self, parent: Node, next: Option<Node>, markup: &str) -> String {
        xml::inserted(parent, next, &self.qualified(parent, markup))
    }
}

struct Name<'a> {
    whole: &'a str,
    prefix: Option<&'a str>,
    is_element: bool,
}

/// The names of elements and attributes in our own markup, whose texts have their quotes and brackets escaped.
fn names(markup: &str) -> impl Iterator<Item = Name<'_>> {
    let tags = markup.split('<').filter_map(|piece| Some(piece.split_once('>')?.0)).filter(|tag| !tag.starts_with('/'));
    tags.flat_map(|tag| {
        let words = tag.split('"').step_by(2).flat_map(|unquoted| unquoted.split([' ', '=', '/']));
        words.filter(|word| !word.is_empty()).enumerate().map(|(index, whole)| Name {
            whole,
            prefix: whole.split_once(':').map(|(prefix, _)| prefix),
            is_element: index == 0,
        })
    })
}

fn top_elements(markup: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut start) = (0, 0);
    markup.match_indices('>').filter_map(move |(end, _)| {
        let tag = &markup[markup[..end].rfind('<')?..end];
        depth += if tag.starts_with("</") { -1 } else { i32::from(!tag.ends_with('/')) };
        (depth == 0).then(|| &markup[std::mem::replace(&mut start, end + 1)..=end])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_lands_in_its_namespace_whatever_the_part_binds() {
        let markup = r#"<w:p r:id="1"><w:t>a:b</w:t></w:p><row note=" a:b"/>"#;
        for root in [r#"<w:x xmlns:w="urn:own" xmlns:r="urn:other"/>"#, r#"<x xmlns="urn:own"></x>"#] {
            let part = roxmltree::Document::parse(root).unwrap();
            let source = Edition::Transitional.inserted(part.root_element(), None, markup);
            let part = roxmltree::Document::parse(&source).unwrap();
            let elements: Vec<_> = part.descendants().filter(Node::is_element).skip(1).collect();
            let found: Vec<_> = elements.iter().filter_map(|element| element.tag_name().namespace()).collect();
            assert_eq!(found, [WORD, WORD, "urn:own"]);
            assert_eq!(elements[0].attribute((RELATIONSHIPS, "id")), Some("1"));
            assert!(!source.contains("xmlns:a"));
        }
    }

    #[test]
    fn markup_whose_prefixes_are_bound_stays_as_it_is() {
        let root = format!(r#"<w:body xmlns:w="{WORD}"/>"#);
        let part = roxmltree::Document::parse(&root).unwrap();
        let markup = r#"<w:r w:id="1"><a:blip xmlns:a="urn:own"/></w:r><w:r/>"#;
        assert_eq!(Edition::Transitional.qualified(part.root_element(), markup), markup);
    }
}
