//! What Git and the Hugging Face Hub ask of a folder: attributes, and a licence that the Hub knows.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use super::bag;

/// The Hub rejects a push that has a file of this size, or a binary one, outside large-file storage.
pub(crate) const LARGE_BYTES: u64 = 10_000_000;
const BINARY: &str = "*.docx *.jpg *.parquet *.pdf *.png *.pptx *.tar *.wav *.xlsx /data/inputs/*";

/// The Hub's own identifiers, but for those of single models.
const LICENCES: &str = "afl-3.0 agpl-3.0 apache-2.0 artistic-2.0 bsd bsd-2-clause bsd-3-clause bsd-3-clause-clear \
    bsl-1.0 c-uda cc cc-by-2.0 cc-by-2.5 cc-by-3.0 cc-by-4.0 cc-by-nc-2.0 cc-by-nc-3.0 cc-by-nc-4.0 cc-by-nc-nd-3.0 \
    cc-by-nc-nd-4.0 cc-by-nc-sa-2.0 cc-by-nc-sa-3.0 cc-by-nc-sa-4.0 cc-by-nd-4.0 cc-by-sa-3.0 cc-by-sa-4.0 cc0-1.0 \
    cdla-permissive-1.0 cdla-permissive-2.0 cdla-sharing-1.0 ecl-2.0 epl-1.0 epl-2.0 etalab-2.0 eupl-1.1 eupl-1.2 gfdl \
    gpl gpl-2.0 gpl-3.0 isc lgpl lgpl-2.1 lgpl-3.0 lgpl-lr lppl-1.3c mit mpl-2.0 ms-pl ncsa odbl odc-by ofl-1.1 \
    openmdw-1.0 openrail osl-3.0 pddl postgresql unknown unlicense wtfpl zlib";

/// Writes `.gitattributes`. Git must not change line endings, or the hashes would fail.
pub(crate) fn write_attributes(root: &Path, large: &[String]) -> io::Result<()> {
    let large = BTreeSet::from_iter(large);
    let patterns = BINARY.split(' ').map(String::from).chain(large.iter().filter_map(|name| {
        let ending = format!("*.{}", name.rsplit('.').next()?);
        (!BINARY.split(' ').any(|pattern| pattern == ending)).then(|| format!("/{name}"))
    }));
    let lines: String = patterns.map(|pattern| pattern + " filter=lfs diff=lfs merge=lfs -text\n").collect();
    fs::write(root.join(bag::ATTRIBUTES), format!("* -text\n{lines}"))
}

/// Gives the `new` folder's attributes the lines that a hub or a person added to the `old` one's.
pub(crate) fn keep_attributes(old: &Path, new: &Path) -> io::Result<()> {
    let [Ok(earlier), Ok(own)] = [old, new].map(|folder| fs::read(folder.join(bag::ATTRIBUTES))) else { return Ok(()) };
    let lines = |text| <[u8]>::split(text, |&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let added = lines(&earlier).filter(|line| !lines(&own).any(|known| known == *line));
    let text: Vec<_> = own.iter().chain(added.flat_map(|line| line.iter().chain(b"\n"))).copied().collect();
    fs::write(new.join(bag::ATTRIBUTES), text)
}

/// The front matter's lines. The Hub refuses a card whose `license` it does not list, or whose name for it is no slug.
pub(crate) fn licence(stated: &str) -> String {
    let lower = stated.to_lowercase().replace('+', "-or-later");
    let words = lower.split(|c: char| !c.is_ascii_alphanumeric() && c != '.').filter(|word| !word.is_empty());
    let slug = words.collect::<Vec<_>>().join("-");
    let identifier = match slug.as_str() {
        "odbl-1.0" | "odc-by-1.0" | "pddl-1.0" => slug.trim_end_matches("-1.0"),
        slug => slug.trim_end_matches("-only"),
    };
    match LICENCES.split(' ').any(|known| known == identifier) {
        true => format!("license: \"{identifier}\"\n"),
        false => format!("license: other\nlicense_name: \"{}\"\n", if slug.is_empty() { "custom" } else { &slug }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_licence_is_the_hubs_identifier_or_other_with_a_slug() {
        for (stated, identifier) in [("CC BY 4.0", "cc-by-4.0"), ("ODbL-1.0", "odbl"), ("GPL-3.0-only", "gpl-3.0")] {
            assert_eq!(licence(stated), format!("license: \"{identifier}\"\n"));
        }
        let others = [("MIT OR Apache-2.0", "mit-or-apache-2.0"), ("GPL-2.0+", "gpl-2.0-or-later"), ("社内", "custom")];
        for (stated, name) in others {
            assert_eq!(licence(stated), format!("license: other\nlicense_name: \"{name}\"\n"));
        }
    }
}
