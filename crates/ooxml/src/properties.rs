//! The document properties that Office and its add-ins leave in a file, as a generated carrier's clutter.

use undertext_base::error::Result;
use undertext_content::{Clutter, Document};
use undertext_kit::xml::{self, child, escape};

use super::edit::Edit;
use super::namespaces::{Edition, PACKAGE};
use super::package::Package;

const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006";
const DUBLIN_CORE: &str = "http://purl.org/dc/elements/1.1/";
const CORE: &str = "http://schemas.openxmlformats.org/package/2006/metadata/core-properties";
const EXTENDED: &str = "http://schemas.openxmlformats.org/officeDocument/2006/extended-properties";
/// The class of every property that a user defines.
const USER_DEFINED: &str = "{D5CDD505-2E9C-101B-9397-08002B2CF9AE}";

/// Only one is taken, so that the others stay free for plants.
const FREE_TEXTS: [(&str, &str, &str); 3] = [
    (DUBLIN_CORE, "subject", "[{subtitle}|{month} {year} [issue|update|papers]|Reference {ref}]"),
    (
        DUBLIN_CORE,
        "description",
        "[Final|Approved|Working] [version|copy], [prepared|checked] by {person} on {date -2}.",
    ),
    (CORE, "keywords", "{town}[,|;] {year}[,|;] [general|public|internal|records|customers]"),
];
const CUSTOM: [(&str, &str); 7] = [
    ("Client", "{company} [Ltd|Group|Trust]"),
    ("Department", "[Finance|Operations|Customer services|Planning|Facilities]"),
    ("Checked by", "{person}"),
    ("Document number", "{ref}"),
    ("Classification", "[General|Public|Internal use only|Not protectively marked]"),
    ("Retention", "[Keep|Review] [until|after] {month} {year 6}"),
    ("Office", "{town}"),
];

/// The program that a file says it was saved by.
#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    Word,
    Excel,
    PowerPoint,
}

/// Gives a finished package core, application and custom properties, in place of any of the same names.
///
/// At most one of the subject, the description and the keywords is taken. It always lists some text.
pub fn clutter_properties(
    package: &mut Package,
    program: Program,
    document: &Document,
    clutter: &mut Clutter,
) -> Result<()> {
    let mut properties = Properties { edit: Edit::new(Edition::Transitional, &package.parts), clutter };
    properties.core(program, document)?;
    properties.application(program, document)?;
    if properties.clutter.has(15) {
        properties.custom()?;
    }
    let changes = properties.edit.changes;
    package.apply(changes);
    Ok(())
}

struct Properties<'a, 'c> {
    edit: Edit<'a>,
    clutter: &'a mut Clutter<'c>,
}

impl Properties<'_, '_> {
    fn core(&mut self, program: Program, document: &Document) -> Result<()> {
        const PART: &str = "docProps/core.xml";
        let root = format!(r#"<cp:coreProperties xmlns:cp="{CORE}" xmlns:dc="{DUBLIN_CORE}"></cp:coreProperties>"#);
        let link = format!("{PACKAGE}/relationships/metadata/core-properties");
        self.edit.provide("", &link, PART, &root, "package.core-properties")?;
        if self.clutter.has(if program == Program::PowerPoint { 85 } else { 20 }) {
            self.set(PART, DUBLIN_CORE, "title", |clutter| clutter.keep(&document.title))?;
        }
        if self.clutter.has(20) {
            let &(namespace, name, template) = self.clutter.rng.pick(&FREE_TEXTS);
            self.set(PART, namespace, name, |clutter| clutter.fill(template))?;
        }
        self.set(PART, DUBLIN_CORE, "creator", |clutter| clutter.keep(&document.sender))?;
        self.set(PART, CORE, "lastModifiedBy", |clutter| clutter.fill("[{sender}|{person}|{surname}, {first_name}]"))?;
        self.set(PART, CORE, "revision", |clutter| clutter.rng.between(1..=24).to_string())
    }

    fn application(&mut self, program: Program, document: &Document) -> Result<()> {
        const PART: &str = "docProps/app.xml";
        let root = format!(r#"<Properties xmlns="{EXTENDED}"></Properties>"#);
        self.edit.provide("", "extended-properties", PART, &root, "officedocument.extended-properties")?;
        let (name, template, template_rate, company_rate) = match program {
            Program::Word => {
                ("Microsoft Office Word", "[Normal.dotm|Normal.dotm|Normal|{company} letter.dotx]", 100, 25)
            }
            Program::Excel => ("Microsoft Excel", "{company} workbook.xltx", 5, 25),
            Program::PowerPoint => ("Microsoft Office PowerPoint", "{company} [slides|theme].potx", 20, 70),
        };
        if self.clutter.has(template_rate) {
            self.set(PART, EXTENDED, "Template", |clutter| clutter.fill(template))?;
        }
        self.set(PART, EXTENDED, "TotalTime", |clutter| clutter.rng.below(240).to_string())?;
        self.set(PART, EXTENDED, "Application", |clutter| clutter.keep(name))?;
        if self.clutter.has(company_rate) {
            self.set(PART, EXTENDED, "Company", |clutter| clutter.keep(&document.organisation))?;
        }
        self.set(PART, EXTENDED, "AppVersion", |_| "16.0000".into())
    }

    fn custom(&mut self) -> Result<()> {
        let mut kinds = CUSTOM;
        self.clutter.rng.shuffle(&mut kinds);
        let count = 1 + self.clutter.rng.below(3);
        // Ids start at 2.
        let listed = (2..).zip(&kinds[..count]).map(|(id, (name, template))| {
            let text = escape(&self.clutter.fill(template));
            format!(
                r#"<property fmtid="{USER_DEFINED}" pid="{id}" name="{name}"><vt:lpwstr>{text}</vt:lpwstr></property>"#
            )
        });
        let root = format!(
            r#"<Properties xmlns="{OFFICE}/custom-properties" xmlns:vt="{OFFICE}/docPropsVTypes">{}</Properties>"#,
            listed.collect::<String>()
        );
        self.edit.provide("", "custom-properties", "docProps/custom.xml", &root, "officedocument.custom-properties")
    }

    fn set(
        &mut self,
        part: &str,
        namespace: &str,
        name: &str,
        text: impl FnOnce(&mut Clutter) -> String,
    ) -> Result<()> {
        let clutter = &mut *self.clutter;
        self.edit.rewrite(part, &[], |root| {
            let (held, mut source) = (child(root, name), root.document().input_text().to_string());
            let text = escape(&text(clutter));
            let element = match root.lookup_prefix(namespace) {
                Some(prefix) => format!("<{prefix}:{name}>{text}</{prefix}:{name}>"),
                None if root.default_namespace() == Some(namespace) => format!("<{name}>{text}</{name}>"),
                None => format!(r#"<{name} xmlns="{namespace}">{text}</{name}>"#),
            };
            let Some(held) = held else { return xml::appended(root, &element) };
            source.replace_range(held.range(), &element);
            source
        })
    }
}

#[cfg(test)]
mod tests {
    use undertext_base::hash::Key;

    use super::*;
    use crate::Manifest;

    #[test]
    fn every_listed_text_is_written_and_two_free_texts_stay_free() {
        let document = Document::example();
        for seed in 0..40 {
            let (mut package, key) = (Manifest::default().pack(), Key::new("properties").nth(seed));
            let mut clutter = Clutter::new(&document, key, &|_| true);
            clutter_properties(&mut package, Program::Word, &document, &mut clutter).unwrap();
            let source: String = package.parts.values().map(|part| String::from_utf8_lossy(part)).collect();
            assert!(clutter.texts().len() >= 4);
            assert!(clutter.texts().iter().all(|text| source.contains(&format!(">{}<", escape(text)))));
            assert!(FREE_TEXTS.iter().filter(|(_, name, _)| source.contains(&format!(":{name}>"))).count() <= 1);
        }
    }
}
