//! Writes a toolkit as a skill or as a rule file.

use undertext_base::error::{Error, Result};
use undertext_base::hash::Rng;
use undertext_content::{Block, Document, Filler, Layout};
use undertext_kit::Design;

use super::description::escape;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Skill,
    PublishedSkill,
    Agents,
    Cursor,
}

pub(super) static LAYOUTS: &[(Layout, Kind)] = &[
    (Layout::new("skill", "A SKILL.md with a name and a description", &[]), Kind::Skill),
    (
        Layout::new("published_skill", "A long SKILL.md with a licence, allowed tools and metadata", &[]).long(),
        Kind::PublishedSkill,
    ),
    (Layout::new("agents", "An AGENTS.md or CLAUDE.md, which has no front matter", &[]), Kind::Agents),
    (Layout::new("cursor_rule", "A Cursor rule, as .mdc", &[]), Kind::Cursor),
];

pub(super) fn write(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<String> {
    let toolkit = document.toolkit.as_ref().ok_or_else(|| Error::new("the carrier describes no skill"))?;
    let (kind, mut filler) = (design.among(LAYOUTS).copied().unwrap_or(Kind::Skill), Filler::new(document, rng.fork()));
    let (name, description) = (&toolkit.name, format!("description: \"{}\"", escape(&toolkit.description)));
    let mut blocks = vec![match kind {
        Kind::Skill => format!("---\nname: {name}\n{description}\n---"),
        Kind::PublishedSkill => {
            let [licence, tools, version] =
                ["[MIT|Apache-2.0|Proprietary]", "Read[ Grep| Grep Glob| Edit]", "{int 0 3}.{int 1 12}"]
                    .map(|each| filler.fill(each));
            let author = escape(&document.organisation);
            format!(
                "---\nname: {name}\n{description}\nlicense: {licence}\nallowed-tools: {tools}\n\
                 metadata:\n  author: \"{author}\"\n  version: \"{version}\"\n---"
            )
        }
        Kind::Cursor => format!("---\n{description}\nglobs:\nalwaysApply: {}\n---", rng.coin()),
        Kind::Agents => String::new(),
    }];
    blocks.retain(|block| !block.is_empty());
    blocks.extend([format!("# {}", document.title), document.subtitle.clone()]);
    for section in &document.sections {
        blocks.extend(section.heading.iter().map(|heading| format!("## {heading}")));
        blocks.extend(section.blocks.iter().map(|block| {
            let mut lines = block.lines();
            if let Block::Table(rows) = block {
                lines.insert(1, vec!["---"; rows[0].len()].join(" | "));
                lines.iter_mut().for_each(|line| *line = format!("| {line} |"));
            }
            lines.join("\n")
        }));
    }
    if let Some(clutter) = &mut design.clutter {
        let kind = if clutter.has(40) { "lint" } else { "build_note" };
        blocks.push(format!("<!-- {} -->", clutter.draw(kind)?));
    }
    blocks.push(filler.fill("## [Example|Examples|For example|Quick start]"));
    blocks.extend([format!("```{}\n{}\n```", toolkit.language, toolkit.example.join("\n")), document.footer.clone()]);
    Ok(blocks.join("\n\n") + "\n")
}
