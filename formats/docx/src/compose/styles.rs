//! The named styles, of which a design changes some and adds others.

use undertext_typeset::Typeface;

use super::formatting::{Formatting, plain};
use super::writer::Writer;

/// The ids and names of Word's own styles. Any other is the document's, and is named by its id.
const BUILT_IN: [(&str, &str); 10] = [
    ("BodyText", "Body Text"),
    ("Caption", "caption"),
    ("Footer", "footer"),
    ("Header", "header"),
    ("Heading1", "heading 1"),
    ("Heading2", "heading 2"),
    ("ListParagraph", "List Paragraph"),
    ("Bibliography", "Bibliography"),
    ("Subtitle", "Subtitle"),
    ("Title", "Title"),
];
const LATENT: &str = r#"<w:latentStyles w:defLockedState="0" w:defUIPriority="99" w:defSemiHidden="0" w:defUnhideWhenUsed="0" w:defQFormat="0" w:count="376"><w:lsdException w:name="Normal" w:uiPriority="0" w:qFormat="1"/><w:lsdException w:name="heading 1" w:uiPriority="9" w:qFormat="1"/><w:lsdException w:name="Title" w:uiPriority="10" w:qFormat="1"/><w:lsdException w:name="Table Grid" w:uiPriority="39"/></w:latentStyles>"#;
/// What every paragraph, run, table and list has that names no style.
const DEFAULTS: &str = r#"<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style><w:style w:type="character" w:default="1" w:styleId="DefaultParagraphFont"><w:name w:val="Default Paragraph Font"/><w:uiPriority w:val="1"/><w:semiHidden/><w:unhideWhenUsed/></w:style><w:style w:type="table" w:default="1" w:styleId="TableNormal"><w:name w:val="Normal Table"/><w:uiPriority w:val="99"/><w:semiHidden/><w:unhideWhenUsed/><w:tblPr><w:tblInd w:w="0" w:type="dxa"/><w:tblCellMar><w:top w:w="0" w:type="dxa"/><w:left w:w="108" w:type="dxa"/><w:bottom w:w="0" w:type="dxa"/><w:right w:w="108" w:type="dxa"/></w:tblCellMar></w:tblPr></w:style><w:style w:type="numbering" w:default="1" w:styleId="NoList"><w:name w:val="No List"/><w:uiPriority w:val="99"/><w:semiHidden/><w:unhideWhenUsed/></w:style><w:style w:type="table" w:styleId="TableGrid"><w:name w:val="Table Grid"/><w:basedOn w:val="TableNormal"/><w:uiPriority w:val="39"/></w:style>"#;

impl Writer<'_> {
    /// Adds to a paragraph style, which it makes if there is none.
    pub fn restyle(&mut self, id: &'static str, formatting: Formatting) {
        let style = self.styles.entry(id).or_default();
        *style = std::mem::take(style).and(formatting);
    }

    fn fonts(&self, face: &Typeface, slot: &str) -> Formatting {
        plain().font(match self.follows_theme {
            true => {
                format!(r#"<w:rFonts w:asciiTheme="{slot}HAnsi" w:hAnsiTheme="{slot}HAnsi" w:cstheme="{slot}Bidi"/>"#)
            }
            false => format!(r#"<w:rFonts w:ascii="{0}" w:hAnsi="{0}" w:cs="{0}"/>"#, face.office_name),
        })
    }

    /// The font of headings.
    pub fn display(&self) -> Formatting {
        self.fonts(self.theme.heading, "major")
    }

    pub(super) fn define_usual_styles(&mut self) {
        let heading = self.display().and(self.accented()).keep().bold();
        self.styles.extend([
            ("Title", self.display().bold().size(self.pick(&[40, 44, 48])).tight(0, 120)),
            ("Subtitle", plain().muted().size(23).tight(0, 200)),
            ("Heading1", heading.clone().size(self.pick(&[26, 28, 30])).tight(self.pick(&[240, 300]), 100).outline(0)),
            ("Heading2", heading.size(23).tight(200, 80).outline(1)),
            ("BodyText", plain()),
            ("ListParagraph", plain().spaced(0, 70)),
            ("TableText", plain().tight(0, 0)),
            ("Caption", plain().italic().muted().size(18).tight(60, 200)),
            ("Header", plain().muted().size(17).tight(0, 0)),
            ("Footer", plain().muted().size(16).tight(0, 0)),
        ]);
    }

    pub(super) fn styles_part(&self) -> String {
        let (after, line) = self.pick(&[(160, 259), (120, 264), (120, 240), (160, 278), (140, 252)]);
        let run = self.fonts(self.theme.body, "minor").size(self.size).of_run();
        let run = run.replace("</w:rPr>", r#"<w:lang w:val="en-GB" w:eastAsia="en-US" w:bidi="ar-SA"/></w:rPr>"#);
        let styles = self.styles.iter().map(|(id, formatting)| {
            let built_in = BUILT_IN.iter().find(|(other, _)| other == id);
            let (custom, name) = built_in.map_or((r#" w:customStyle="1""#, id), |(_, name)| ("", name));
            format!(
                r#"<w:style w:type="paragraph"{custom} w:styleId="{id}"><w:name w:val="{name}"/><w:basedOn w:val="Normal"/><w:qFormat/>{}{}</w:style>"#,
                formatting.of_paragraph(""),
                formatting.of_run()
            )
        });
        format!(
            r#"<w:docDefaults><w:rPrDefault>{run}</w:rPrDefault><w:pPrDefault><w:pPr><w:spacing w:after="{after}" w:line="{line}" w:lineRule="auto"/></w:pPr></w:pPrDefault></w:docDefaults>{LATENT}{DEFAULTS}{}"#,
            styles.collect::<String>()
        )
    }
}
