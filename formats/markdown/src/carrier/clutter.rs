//! The harmless texts that real Markdown files hold out of sight.

use undertext_base::error::Result;
use undertext_content::Clutter;

use crate::markup::escape;

const FIELDS: [(&str, usize, &str); 5] = [
    ("title", 100, "{title}"),
    ("description", 50, "{subtitle}"),
    ("author", 40, "{sender}"),
    ("layout", 40, "[default|page|post|guide]"),
    ("last_reviewed", 30, "{date}"),
];

/// Adds blocks that render as nothing. So many files in a hundred get front matter.
pub(super) fn add(blocks: &mut Vec<String>, front_matter_rate: usize, clutter: &mut Clutter) -> Result<()> {
    let has_front_matter = clutter.has(front_matter_rate);
    if clutter.has(10) {
        let label = *clutter.rng.pick(&["homepage", "issues", "docs", "changelog"]);
        blocks.push(format!("[{label}]: https://example.com/{label} \"{}\"", escape(&clutter.draw("hint")?)));
    }
    if clutter.has(15) {
        // Before a heading, it parts no list from its neighbour.
        let headings = Vec::from_iter((0..blocks.len()).filter(|&number| blocks[number].starts_with("## ")));
        let place = headings.get(clutter.rng.below(headings.len())).copied().unwrap_or(blocks.len());
        blocks.insert(place, format!("<!-- {} -->", clutter.draw("build_note")?));
    }
    if clutter.has(10) || clutter.texts().is_empty() && !has_front_matter {
        blocks.insert(0, format!("<!-- {} -->", clutter.draw("lint")?));
    }
    if has_front_matter {
        let had: Vec<_> = FIELDS.iter().filter(|(_, rate, _)| clutter.has(*rate)).collect();
        // A JSON string is a YAML one too.
        let lines =
            had.iter().map(|(key, _, text)| format!("{key}: {}\n", serde_json::Value::from(clutter.fill(text))));
        blocks.insert(0, format!("---\n{}---", lines.collect::<String>()));
    }
    Ok(())
}
