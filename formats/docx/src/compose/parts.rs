//! Packs a body with the parts that Word keeps beside it.

use std::collections::BTreeSet;

use undertext_base::error::Result;
use undertext_ooxml::{DRAWING, Edit, Edition, Package, RELATIONSHIPS, WORD};

use super::MAIN;
use super::formatting::style;
use super::writer::Writer;
use crate::side_parts::{CORE_LINK, allow_png, core_properties};

pub(super) const HEADER: &str = "word/header1.xml";
pub(super) const FOOTER: &str = "word/footer1.xml";
const THEME: &str = "word/theme/theme1.xml";
const EXTENSIONS: &str = r#"xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml" mc:Ignorable="w14""#;
const COLOR_MAPPING: &str = r#"<w:clrSchemeMapping w:bg1="light1" w:t1="dark1" w:bg2="light2" w:t2="dark2" w:accent1="accent1" w:accent2="accent2" w:accent3="accent3" w:accent4="accent4" w:accent5="accent5" w:accent6="accent6" w:hyperlink="hyperlink" w:followedHyperlink="followedHyperlink"/>"#;

impl Writer<'_> {
    pub fn finish(self, body: &str) -> Result<Package> {
        let header = if self.header.is_empty() { self.paragraph(&style("Header"), "") } else { self.header.clone() };
        let body = format!("<w:body>{body}{}</w:body>", self.section(1));
        let beside = [
            ("styles", "styles", self.styles_part()),
            ("numbering", "numbering", self.numbering_part()),
            ("settings", "settings", self.settings()),
            ("webSettings", "webSettings", "<w:optimizeForBrowser/><w:allowPNG/>".into()),
            ("fontTable", "fonts", self.font_table()),
        ];
        let state = self.state.into_inner();
        let mut manifest = state.manifest;
        let mut add = |part: &str, kind: &str, name: &str, content: &str| {
            let namespaces =
                format!(r#"xmlns:r="{RELATIONSHIPS}" xmlns:wp="{DRAWING}/wordprocessingDrawing" xmlns:w="{WORD}""#);
            let root = format!("<w:{name} {namespaces} {EXTENSIONS}>{content}</w:{name}>");
            manifest.add(part, &root, &format!("officedocument.wordprocessingml.{kind}"));
        };
        add(MAIN, "document.main", "document", &body);
        add(HEADER, "header", "hdr", &header);
        add(FOOTER, "footer", "ftr", &self.footer);
        let beside = || beside.iter().filter(|(.., content)| !content.is_empty());
        beside().for_each(|(kind, name, content)| add(&format!("word/{kind}.xml"), kind, name, content));
        beside().for_each(|(kind, ..)| _ = manifest.link(MAIN, kind, &format!("word/{kind}.xml")));
        manifest.add(THEME, &undertext_ooxml::theme(Edition::Transitional, &self.theme), "officedocument.theme");
        manifest.link(MAIN, "theme", THEME);
        manifest.add("docProps/core.xml", &core_properties(), "package.core-properties");
        manifest.link("", "officeDocument", MAIN);
        manifest.link("", CORE_LINK, "docProps/core.xml");
        let mut package = manifest.pack();
        let mut edit = Edit::new(Edition::Transitional, &package.parts);
        if !state.pictures.is_empty() {
            allow_png(&mut edit)?;
        }
        let changes = edit.changes.into_iter().chain(state.pictures).collect();
        package.apply(changes);
        Ok(package)
    }

    fn settings(&self) -> String {
        let compatibility = [
            ("compatibilityMode", 15),
            ("overrideTableStyleFontSizeAndJustification", 1),
            ("enableOpenTypeFeatures", 1),
            ("doNotFlipMirrorIndents", 1),
        ];
        let compatibility = compatibility.map(|(name, value)| {
            format!(
                r#"<w:compatSetting w:name="{name}" w:uri="http://schemas.microsoft.com/office/word" w:val="{value}"/>"#
            )
        });
        let sessions = self.sessions.first().map_or(String::new(), |first| {
            let all = BTreeSet::from_iter(&self.sessions)
                .into_iter()
                .map(|session| format!(r#"<w:rsid w:val="{session}"/>"#));
            format!(r#"<w:rsids><w:rsidRoot w:val="{first}"/>{}</w:rsids>"#, all.collect::<String>())
        });
        format!(
            r#"<w:zoom w:percent="{}"/><w:defaultTabStop w:val="720"/><w:characterSpacingControl w:val="doNotCompress"/><w:compat>{}</w:compat>{sessions}<w:themeFontLang w:val="en-GB"/>{COLOR_MAPPING}<w:decimalSymbol w:val="."/><w:listSeparator w:val=","/>"#,
            self.pick(&[100, 100, 110, 120, 90]),
            compatibility.concat()
        )
    }

    fn font_table(&self) -> String {
        let faces = [self.theme.body, self.theme.heading];
        let faces = BTreeSet::from(faces.map(|face| (face.office_name, face.css_stack.ends_with("sans-serif"))));
        let fonts = faces.into_iter().map(|(name, is_sans)| {
            format!(
                r#"<w:font w:name="{name}"><w:charset w:val="00"/><w:family w:val="{}"/><w:pitch w:val="variable"/></w:font>"#,
                if is_sans { "swiss" } else { "roman" }
            )
        });
        fonts.collect()
    }
}
