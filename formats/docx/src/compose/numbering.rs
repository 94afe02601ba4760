//! The definitions of bullets, of numbered steps, and of headings and clauses on several levels.

use super::formatting::{Formatting, style};
use super::writer::Writer;

pub(crate) struct Level {
    /// Such as `decimal` or `lowerLetter`.
    pub format: &'static str,
    /// In it `%1` stands for the number of the first level, and so on.
    pub marker: String,
    pub left: u32,
    pub hanging: u32,
}

impl Level {
    pub fn new(format: &'static str, marker: impl Into<String>, left: u32, hanging: u32) -> Self {
        Self { format, marker: marker.into(), left, hanging }
    }
}

impl Writer<'_> {
    /// Defines a list that counts from one, and returns its number.
    pub fn list(&self, levels: impl Into<Vec<Level>>) -> usize {
        let lists = &mut self.state.borrow_mut().lists;
        lists.push(levels.into());
        lists.len()
    }

    /// That of the items of a new list of one level.
    pub fn items(&self, level: Level) -> Formatting {
        style("ListParagraph").numbered(self.list([level]), 0)
    }

    pub fn number_headings(&mut self, format: &'static str, marker: impl Into<String>, indent: u32) {
        let list = self.list([Level::new(format, marker, indent, indent)]);
        self.restyle("Heading1", Formatting::default().numbered(list, 0));
    }

    pub(super) fn numbering_part(&self) -> String {
        let lists = std::mem::take(&mut self.state.borrow_mut().lists);
        let definitions = lists.iter().enumerate().map(|(id, levels)| {
            let kind = if levels.len() > 1 { "multilevel" } else { "singleLevel" };
            let levels = levels.iter().enumerate().map(|(level, Level { format, marker, left, hanging })| {
                format!(
                    r#"<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{format}"/><w:lvlText w:val="{marker}"/><w:lvlJc w:val="left"/><w:pPr><w:ind w:left="{left}" w:hanging="{hanging}"/></w:pPr></w:lvl>"#
                )
            });
            format!(
                r#"<w:abstractNum w:abstractNumId="{id}"><w:nsid w:val="{:08X}"/><w:multiLevelType w:val="{kind}"/>{}</w:abstractNum>"#,
                self.rng().between(1..=0x7FFF_FFFF),
                levels.collect::<String>()
            )
        });
        let uses = (0..lists.len())
            .map(|id| format!(r#"<w:num w:numId="{}"><w:abstractNumId w:val="{id}"/></w:num>"#, id + 1));
        definitions.chain(uses).collect()
    }
}
