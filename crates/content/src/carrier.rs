//! Carrier families: templates from which ordinary documents are drawn.

use std::sync::{LazyLock, OnceLock};

use undertext_base::error::Result;
use undertext_base::files::ordered_map::OrderedMap;
use undertext_base::hash::Rng;
use undertext_corpus::{CARRIERS, FIRST_CARRIERS, TOOLKITS};

use super::template::{Scope, Template};
use super::{Block, Document, Genre, Layout, Section, Toolkit, parse_bundled};

/// A bundled family. Its template is parsed when first used.
#[derive(Debug)]
pub struct CarrierFamily {
    pub name: &'static str,
    yaml: &'static str,
    is_toolkit: bool,
    parsed: OnceLock<Outline>,
}

#[derive(Debug, serde::Deserialize)]
struct Outline {
    vars: OrderedMap<String, Template>,
    organisation: Template,
    title: Template,
    subtitle: Template,
    footer: Template,
    question: Template,
    answer: Template,
    spoken: Vec<Template>,
    opening: Vec<Section<Template>>,
    /// `pick` of these appear, in a random order.
    middle: Vec<Section<Template>>,
    pick: usize,
    closing: Vec<Section<Template>>,
    toolkit: Option<Toolkit<Template>>,
}

static FAMILIES: LazyLock<Vec<CarrierFamily>> = LazyLock::new(|| {
    let listed = CARRIERS.iter().chain(TOOLKITS).enumerate().map(|(number, &(name, yaml))| CarrierFamily {
        name,
        yaml,
        is_toolkit: number >= CARRIERS.len(),
        parsed: OnceLock::new(),
    });
    listed.collect()
});

impl CarrierFamily {
    pub fn all() -> &'static [Self] {
        &FAMILIES
    }

    /// Those from which a format of this genre draws.
    pub fn of(genre: Genre) -> impl Iterator<Item = &'static Self> {
        FAMILIES.iter().filter(move |family| family.is_of(genre))
    }

    pub fn is_of(&self, genre: Genre) -> bool {
        self.is_toolkit != (genre == Genre::Document)
    }

    /// The kind of document, such as `cv`. It is read without parsing the template, which a build may never use.
    pub fn domain(&self) -> &'static str {
        self.yaml.lines().find_map(|line| line.strip_prefix("domain: ")).unwrap_or_default().trim_matches('"')
    }

    /// Whether it came after the first release.
    pub fn is_appended(&self) -> bool {
        CARRIERS[..FIRST_CARRIERS].iter().all(|&(name, _)| name != self.name)
    }

    pub fn document(&self, layout: &Layout, rng: Rng) -> Result<Document> {
        let outline = self.parsed.get_or_init(|| parse_bundled(self.yaml));
        let sections = if layout.is_long { outline.middle.len() } else { outline.pick };
        outline
            .expand(self.domain(), sections, rng)
            .map_err(|error| error.within(format_args!("carrier family `{}`", self.name)))
    }
}

impl Outline {
    fn expand(&self, kind: &'static str, middle_sections: usize, rng: Rng) -> Result<Document> {
        let mut scope = Scope::new(rng);
        for (name, template) in &self.vars.0 {
            scope.bind(name, template)?;
        }
        let mut middle: Vec<_> = self.middle.iter().collect();
        scope.rng.shuffle(&mut middle);
        middle.truncate(middle_sections);
        let sections = self.opening.iter().chain(middle).chain(&self.closing);
        Ok(Document {
            kind,
            sections: sections.map(|section| expand_section(section, &mut scope)).collect::<Result<_>>()?,
            organisation: scope.expand(&self.organisation)?,
            title: scope.expand(&self.title)?,
            subtitle: scope.expand(&self.subtitle)?,
            footer: scope.expand(&self.footer)?,
            spoken: scope.expand_all(&self.spoken)?,
            question: scope.expand(&self.question)?,
            answer: scope.expand(&self.answer)?,
            sender: scope.person()?,
            recipient: scope.person()?,
            date: scope.today(),
            toolkit: self.toolkit.as_ref().map(|toolkit| toolkit.expand(&mut scope)).transpose()?,
        })
    }
}

fn expand_section(section: &Section<Template>, scope: &mut Scope) -> Result<Section> {
    let heading = section.heading.as_ref().map(|heading| scope.expand(heading)).transpose()?;
    let blocks = section.blocks.iter().map(|block| {
        Ok(match block {
            Block::Text(text) => Block::Text(scope.expand(text)?),
            Block::List(items) => Block::List(scope.expand_all(items)?),
            Block::Steps(items) => Block::Steps(scope.expand_all(items)?),
            Block::Table(rows) => Block::Table(rows.iter().map(|row| scope.expand_all(row)).collect::<Result<_>>()?),
        })
    });
    Ok(Section { heading, blocks: blocks.collect::<Result<_>>()? })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use undertext_base::hash::Key;

    use super::*;
    use crate::LETTER;

    fn samples(family: &CarrierFamily, count: u64) -> impl Iterator<Item = Document> {
        (0..count).map(move |n| family.document(&LETTER, Key::new(family.name).nth(n).rng("")).unwrap())
    }

    #[test]
    fn each_file_names_its_family_and_the_domains_are_many() {
        #[derive(serde::Deserialize)]
        struct Head {
            family: String,
            domain: String,
        }
        let heads: Vec<Head> = FAMILIES.iter().map(|family| parse_bundled(family.yaml)).collect();
        for (head, family) in heads.iter().zip(CarrierFamily::all()) {
            assert_eq!([&head.family, &head.domain], [family.name, family.domain()]);
        }
        assert!(heads.len() >= 48);
        assert!(heads.iter().map(|head| &head.domain).collect::<BTreeSet<_>>().len() >= 12);
    }

    #[test]
    fn documents_have_the_stated_length_and_state_their_answer() {
        for family in CarrierFamily::of(Genre::Document) {
            for document in samples(family, 200) {
                let (written, spoken) = (document.written(), document.spoken.join(" "));
                let words = written.split_whitespace().count();
                assert!((300..=500).contains(&words), "{}: {words} words", family.name);
                assert!(written.contains(&document.answer), "{}", family.name);
                assert!(spoken.contains(&document.answer), "{}", family.name);
                assert!(!document.question.contains(&document.answer), "{}", family.name);
            }
        }
    }

    #[test]
    fn a_skill_and_its_tools_both_state_the_answer_and_no_name_is_used_twice() {
        for family in CarrierFamily::of(Genre::Skill) {
            for document in samples(family, 200) {
                let Toolkit { tools, .. } = document.toolkit.as_ref().unwrap();
                assert!(document.written().contains(&document.answer), "{}", family.name);
                assert!(tools[0].description.contains(&document.answer), "{}", family.name);
                assert!(!document.question.contains(&document.answer), "{}", family.name);
            }
        }
        assert_eq!(BTreeSet::from_iter(FAMILIES.iter().map(|family| family.name)).len(), FAMILIES.len());
    }

    #[test]
    fn ten_thousand_carriers_hold_no_two_alike() {
        let each = 10_000_u64.div_ceil(CARRIERS.len() as u64);
        let documents: Vec<_> = CarrierFamily::of(Genre::Document).flat_map(|family| samples(family, each)).collect();
        let written: BTreeSet<_> = documents.iter().map(Document::written).collect();
        let spoken: BTreeSet<_> = documents.iter().map(|document| &document.spoken).collect();
        assert_eq!((written.len(), spoken.len()), (documents.len(), documents.len()));
    }
}
