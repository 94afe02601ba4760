//! Lists what a notebook says, and which of it JupyterLab leaves out.

use base64::prelude::{BASE64_STANDARD, Engine};
use pulldown_cmark::{Options, Parser, html};
use undertext_base::error::{Context, Result};
use undertext_kit::inspect::{Contents, Reason, Reasons, Unread};
use undertext_markup::inspect::fragment;

use super::cells::{Cell, joined};
use crate::tree::{Node, Tree};

/// Of an output's forms, the first of these is shown.
const PREFERRED: [&str; 6] = ["text/html", "text/markdown", "text/latex", "image/svg+xml", "image/png", "image/jpeg"];

pub(super) fn contents(tree: &Tree) -> Result<Contents> {
    let (mut contents, mut outcome) = (Contents::default(), Ok(()));
    tree.roots[0].list_members(Reasons::NONE, &mut contents, |name, value, reasons, contents| match name {
        "cells" => {
            let mut cells = value.items().iter().map(|node| Cell { tree, node });
            outcome = outcome.clone().and_then(|()| cells.try_for_each(|cell| read_cell(cell, reasons, contents)));
        }
        _ => read_metadata(value, reasons, contents),
    });
    outcome.map(|()| contents)
}

fn read_metadata(node: &Node, reasons: Reasons, contents: &mut Contents) {
    let reasons = reasons | Reason::Metadata;
    if !node.is_object() {
        return node.list(reasons, contents);
    }
    node.list_members(reasons, contents, |name, value, reasons, contents| match name {
        "kernelspec" | "language_info" | "id" | "execution" | "widgets" => value.list_phrases(reasons, contents),
        _ => value.list(reasons, contents),
    });
}

fn read_cell(cell: Cell, reasons: Reasons, contents: &mut Contents) -> Result<()> {
    for (name, value, is_replaced) in cell.node.members() {
        let reasons = reasons | Reason::Overwritten.when(is_replaced);
        match name.text().unwrap_or_default() {
            "source" => {
                let kind = if cell.is("markdown") { "text/markdown" } else { "text/plain" };
                read_text(value, kind, reasons, cell.is_collapsed(), contents)?;
            }
            "outputs" => {
                for (number, output) in value.items().iter().enumerate() {
                    let reasons = reasons | Reason::Folded.when(cell.hides_outputs() && number > 0);
                    read_output(output, reasons, cell.hides_outputs(), contents)?;
                }
            }
            "attachments" => value.children().try_for_each(|forms| read_forms(forms, reasons, false, contents))?,
            "cell_type" | "id" => value.list_phrases(reasons | Reason::Metadata, contents),
            _ => read_metadata(value, reasons, contents),
        }
    }
    Ok(())
}

fn read_output(output: &Node, reasons: Reasons, is_collapsed: bool, contents: &mut Contents) -> Result<()> {
    for (name, value, is_replaced) in output.members() {
        let reasons = reasons | Reason::Overwritten.when(is_replaced);
        match name.text().unwrap_or_default() {
            "text" => read_text(value, "text/plain", reasons, is_collapsed, contents)?,
            "data" => read_forms(value, reasons, is_collapsed, contents)?,
            "ename" | "evalue" | "traceback" => value.list(reasons | Reason::Folded.when(is_collapsed), contents),
            "name" | "output_type" => value.list_phrases(reasons | Reason::Metadata, contents),
            _ => read_metadata(value, reasons, contents),
        }
    }
    Ok(())
}

/// One output or attachment, by media type.
fn read_forms(forms: &Node, reasons: Reasons, is_collapsed: bool, contents: &mut Contents) -> Result<()> {
    let shown = PREFERRED.into_iter().find(|kind| forms.get(kind).is_some());
    for (name, value, is_replaced) in forms.members() {
        let kind = name.text().unwrap_or_default();
        let is_passed_over = shown.is_some_and(|shown| shown != kind);
        let reasons = reasons | Reason::Overwritten.when(is_replaced) | Reason::Alternative.when(is_passed_over);
        match kind.strip_prefix("image/").filter(|&ending| ending != "svg+xml") {
            Some(ending) => {
                let digits = joined(value).replace(char::is_whitespace, "");
                let name = format!("picture at byte {}.{ending}", value.span.start);
                contents.unread.insert(Unread::Pictures);
                contents.enclose_packed(name, move || BASE64_STANDARD.decode(&digits).context("it is not Base64"));
            }
            None if value.is_object() => value.list(reasons, contents),
            None => read_text(value, kind, reasons, is_collapsed, contents)?,
        }
    }
    Ok(())
}

/// What is collapsed shows its first line.
fn read_text(node: &Node, kind: &str, reasons: Reasons, is_collapsed: bool, contents: &mut Contents) -> Result<()> {
    let text = joined(node);
    let (open, folded) = text.split_once('\n').filter(|_| is_collapsed).unwrap_or((&text, ""));
    for (text, reasons) in [(open, reasons), (folded, reasons | Reason::Folded)] {
        match kind {
            _ if text.is_empty() => {}
            "text/markdown" => {
                let mut page = String::new();
                html::push_html(&mut page, Parser::new_ext(text, Options::ENABLE_TABLES));
                contents.include(fragment(&page)?, reasons, |_| node.span.clone().into());
            }
            "text/html" | "image/svg+xml" => contents.include(fragment(text)?, reasons, |_| node.span.clone().into()),
            _ if kind.ends_with("javascript") => contents.add(text, reasons | Reason::Code, node.span.clone()),
            _ => contents.add_spaced(text, reasons, node.span.clone()),
        }
    }
    Ok(())
}
