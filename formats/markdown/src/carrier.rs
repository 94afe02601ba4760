//! Writes a document as GitHub's Markdown.

use undertext_base::hash::Rng;
use undertext_content::{Block, Document};

use super::markup::escape;

pub(super) fn write(document: &Document, rng: &mut Rng) -> String {
    let (bullet, emphasis) = (rng.pick(&["-", "*"]), rng.pick(&["*", "_"]));
    let [organisation, title, subtitle, footer] =
        [&document.organisation, &document.title, &document.subtitle, &document.footer].map(|text| escape(text));
    let mut blocks =
        vec![format!("# {title}"), format!("**{organisation}**"), format!("{emphasis}{subtitle}{emphasis}")];
    for section in &document.sections {
        blocks.extend(section.heading.iter().map(|heading| format!("## {}", escape(heading))));
        blocks.extend(section.blocks.iter().map(|block| lines(block, bullet).join("\n")));
    }
    format!("{}\n\n---\n\n{footer}\n", blocks.join("\n\n"))
}

fn lines(block: &Block, bullet: &str) -> Vec<String> {
    match block {
        Block::Text(text) => vec![escape(text)],
        Block::List(items) => items.iter().map(|item| format!("{bullet} {}", escape(item))).collect(),
        Block::Steps(items) => (1..).zip(items).map(|(number, item)| format!("{number}. {}", escape(item))).collect(),
        Block::Table(rows) => {
            let row =
                |cells: &Vec<String>| cells.iter().map(|cell| format!("| {} ", escape(cell))).collect::<String>() + "|";
            let mut lines: Vec<_> = rows.iter().map(row).collect();
            lines.insert(1, "| --- ".repeat(rows[0].len()) + "|");
            lines
        }
    }
}
