//! A document's sections, in the styles that its design has set.

use undertext_content::{Block, Section};

use super::formatting::{Formatting, style};
use super::numbering::Level;
use super::writer::Writer;

impl Writer<'_> {
    /// `width` is that of the page, the column or the cell in which they stand.
    pub fn sections<'s>(&self, sections: impl IntoIterator<Item = &'s Section>, width: u32) -> String {
        sections.into_iter().map(|section| self.heading(section) + &self.blocks(section, width)).collect()
    }

    pub fn heading(&self, section: &Section) -> String {
        section.heading.iter().map(|heading| self.styled("Heading1", heading)).collect()
    }

    pub fn blocks(&self, section: &Section, width: u32) -> String {
        section.blocks.iter().map(|block| self.block(block, width)).collect()
    }

    pub fn block(&self, block: &Block, width: u32) -> String {
        let left = if width > 7000 { self.list_indent } else { 340 };
        match block {
            Block::Text(text) => self.styled("BodyText", text),
            Block::List(items) => self.each(&self.items(Level::new("bullet", self.bullet, left, 280)), items),
            Block::Steps(items) => self.each(&self.items(Level::new("decimal", "%1.", left, 340)), items),
            Block::Table(rows) => self.data_table(rows, width) + &self.gap(),
        }
    }

    /// A paragraph for each text.
    pub fn each(&self, formatting: &Formatting, texts: &[String]) -> String {
        texts.iter().map(|text| self.text(formatting, text)).collect()
    }

    /// The title, with the subtitle under it.
    pub fn titles(&self) -> String {
        self.styled("Title", &self.document.title) + &self.subtitle(&self.document.subtitle)
    }

    pub fn subtitle(&self, text: &str) -> String {
        self.text(&style("Subtitle").keep(), text)
    }

    /// A picture across a column, with its caption.
    pub fn figure(&self, picture: &str, caption: &str) -> String {
        let centred = |formatting: Formatting| formatting.aligned("center");
        self.paragraph(&centred(Formatting::default().keep().tight(120, 0)), picture)
            + &self.text(&centred(style("Caption")), caption)
    }
}
