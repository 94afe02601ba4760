//! The names of parts, which are the same in any letter case and with or without percent-escapes.

use super::package::Parts;

pub const CONTENT_TYPES: &str = "[Content_Types].xml";

/// With its slash.
pub fn folder_of(part: &str) -> &str {
    &part[..part.rfind('/').map_or(0, |slash| slash + 1)]
}

/// The part that lists what `part` links to. The package's own name is empty.
pub fn links_part(part: &str) -> String {
    let folder = folder_of(part);
    format!("{folder}_rels/{}.rels", &part[folder.len()..])
}

fn folded(name: &str) -> impl Iterator<Item = u8> {
    percent_encoding::percent_decode_str(name).map(|byte| byte.to_ascii_lowercase())
}

pub(super) fn are_same(a: &str, b: &str) -> bool {
    folded(a).eq(folded(b))
}

/// A part's name as the package spells it, and its bytes.
pub(super) fn find<'a>(parts: &'a Parts, name: &str) -> Option<(&'a String, &'a Vec<u8>)> {
    parts.get_key_value(name).or_else(|| parts.iter().find(|(other, _)| are_same(other, name)))
}

pub(super) fn resolve(folder: &str, target: &str) -> String {
    let mut path: Vec<_> = folder.split_terminator('/').filter(|_| !target.starts_with('/')).collect();
    for step in target.split(['/', '\\']).filter(|step| !matches!(*step, "" | ".")) {
        if step == ".." { _ = path.pop() } else { path.push(step) }
    }
    path.join("/")
}

/// How `from` names `to`.
pub(super) fn relative(from: &str, to: &str) -> String {
    let (mut folder, mut ups) = (folder_of(from), String::new());
    while !to.starts_with(folder) {
        folder = folder_of(folder.trim_end_matches('/'));
        ups += "../";
    }
    ups + &to[folder.len()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relative_name_resolves_to_its_part() {
        for (from, to, target) in
            [("", "a/b.xml", "a/b.xml"), ("a/b/c.xml", "a/d/e.xml", "../d/e.xml"), ("a/b.xml", "a/c.xml", "c.xml")]
        {
            assert_eq!((relative(from, to), resolve(folder_of(from), target)), (target.into(), to.into()));
        }
        assert_eq!(resolve("a/b/", "/c/./d.xml"), "c/d.xml");
    }

    #[test]
    fn a_part_is_found_in_any_spelling() {
        let parts = Parts::from([("Word/my%20text.xml".into(), Vec::new())]);
        for name in ["word/My Text.XML", "word/my%20%74ext.xml"] {
            assert_eq!(find(&parts, name).unwrap().0, "Word/my%20text.xml");
        }
        assert!(find(&parts, "word/mytext.xml").is_none());
    }
}
