//! Writes a document as GitHub's Markdown.

mod clutter;
mod layouts;

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Block, Clutter, Document, Layout};
use undertext_kit::Design;

use self::layouts::LAYOUTS;
use super::markup::escape;

/// A file on its way, as its blocks.
struct Draft<'a, 'c> {
    document: &'a Document,
    rng: &'a mut Rng,
    clutter: Option<&'a mut Clutter<'c>>,
    bullet: &'static str,
    emphasis: &'static str,
    blocks: Vec<String>,
}

pub(super) fn layouts() -> Vec<&'static Layout> {
    LAYOUTS.iter().map(|(layout, _)| layout).collect()
}

pub(super) fn write(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<String> {
    let (bullet, emphasis) = (*rng.pick(&["-", "*"]), *rng.pick(&["*", "_"]));
    let (front_matter_rate, set) = design.among(LAYOUTS).copied().unwrap_or((15, letter));
    let mut draft = Draft { document, rng, clutter: design.clutter.as_mut(), bullet, emphasis, blocks: Vec::new() };
    set(&mut draft);
    if let Some(clutter) = draft.clutter {
        clutter::add(&mut draft.blocks, front_matter_rate, clutter)?;
    }
    Ok(draft.blocks.join("\n\n") + "\n")
}

fn letter(draft: &mut Draft) {
    let Draft { document, emphasis, .. } = *draft;
    let [organisation, title, subtitle] =
        [&document.organisation, &document.title, &document.subtitle].map(|text| escape(text));
    draft.blocks = vec![format!("# {title}"), format!("**{organisation}**"), format!("{emphasis}{subtitle}{emphasis}")];
    draft.sections();
    draft.footer();
}

impl Draft<'_, '_> {
    fn sections(&mut self) {
        for section in &self.document.sections {
            self.blocks.extend(section.heading.iter().map(|heading| format!("## {}", escape(heading))));
            self.blocks.extend(section.blocks.iter().map(|block| lines(block, self.bullet).join("\n")));
        }
    }

    fn footer(&mut self) {
        self.blocks.extend(["---".into(), escape(&self.document.footer)]);
    }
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
