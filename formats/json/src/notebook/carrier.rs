//! Writes a document as a notebook. Its code only prints, and its stored outputs are what that prints.

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Block, Document, Layout};
use undertext_kit::Design;
use undertext_kit::markdown::escape;

use super::cells;
use crate::value::{Json, object};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Program {
    Classic,
    Lab,
    Hosted,
}

pub(super) static LAYOUTS: &[(Layout, Program)] = &[
    (Layout::new("lab", "As JupyterLab saves one: cell ids, and tables and lists printed by code", &[]), Program::Lab),
    (
        Layout::new("hosted", "As a hosted service saves one: version 4.0, with ids in the cells' metadata", &[]),
        Program::Hosted,
    ),
];

struct Draft<'a> {
    program: Program,
    rng: &'a mut Rng,
    cells: Vec<Json>,
    runs: usize,
}

impl Draft<'_> {
    fn identity(&mut self) -> (Option<String>, Json) {
        let id = format!("{:08x}", self.rng.bits() >> 32);
        let metadata = object! {}.with("id", (self.program == Program::Hosted).then_some(&id));
        ((self.program == Program::Lab).then_some(id), metadata)
    }

    fn markdown(&mut self, source: &str) {
        let (id, metadata) = self.identity();
        self.cells.push(cells::markdown(id, metadata, source));
    }

    fn code(&mut self, source: &str, printed: &str) {
        let (id, metadata) = self.identity();
        self.runs += 1;
        self.cells.push(cells::code(id, metadata, source, Some(self.runs), vec![cells::stream("stdout", printed)]));
    }

    fn block(&mut self, block: &Block) {
        let (literal, printed) =
            (|texts: &[String]| serde_json::json!(texts).to_string(), block.lines().join("\n") + "\n");
        match block {
            Block::Text(text) => self.markdown(&escape(text)),
            Block::Table(rows) => {
                let rows: String = rows.iter().map(|cells| format!("    {},\n", literal(cells))).collect();
                self.code(&format!("rows = [\n{rows}]\nfor row in rows:\n    print(\" | \".join(row))"), &printed);
            }
            Block::List(items) if self.program != Program::Classic && self.rng.coin() => {
                self.code(
                    &format!("points = {}\nfor point in points:\n    print(\"-\", point)", literal(items)),
                    &printed,
                );
            }
            Block::List(items) => {
                self.markdown(&Vec::from_iter(items.iter().map(|item| format!("- {}", escape(item)))).join("\n"))
            }
            Block::Steps(items) => {
                let steps = (1..).zip(items).map(|(number, item)| format!("{number}. {}", escape(item)));
                self.markdown(&Vec::from_iter(steps).join("\n"));
            }
        }
    }
}

pub(super) fn write(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<String> {
    let program = design.among(LAYOUTS).copied().unwrap_or(Program::Classic);
    let mut draft = Draft { program, rng, cells: Vec::new(), runs: 0 };
    let mut opening = format!("# {}\n\n{}", escape(&document.title), escape(&document.subtitle));
    let mut metadata = object! {
        "kernelspec": object! {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": object! {"name": "python", "version": format!("3.{}.{}", draft.rng.between(9..=13), draft.rng.below(9))},
    };
    if let Some(clutter) = &mut design.clutter {
        metadata = metadata.with("authors", Some([object! {"name": clutter.fill("{sender}")}]));
        metadata = metadata.with("title", clutter.has(40).then(|| clutter.fill("{title}")));
        if clutter.has(25) {
            opening += &format!("\n\n<!-- {} -->", clutter.draw("build_note")?);
        }
    }
    draft.markdown(&opening);
    let source = format!("source = {}\nprint(\"Source:\", source)", serde_json::json!(document.organisation));
    draft.code(&source, &format!("Source: {}\n", document.organisation));
    for section in &document.sections {
        section.heading.iter().for_each(|heading| draft.markdown(&format!("## {}", escape(heading))));
        section.blocks.iter().for_each(|block| draft.block(block));
    }
    draft.markdown(&escape(&document.footer));
    let (minor, indent) = match program {
        Program::Classic => (4_usize, " "),
        Program::Lab => (5, " "),
        Program::Hosted => (0, "  "),
    };
    let notebook =
        object! {"cells": Json::List(draft.cells), "metadata": metadata, "nbformat": 4_usize, "nbformat_minor": minor};
    Ok(notebook.written(indent) + "\n")
}
