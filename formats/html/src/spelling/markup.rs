//! The tags around a plant.

use undertext_base::error::Result;
use undertext_markup::{BLUE_PIXEL, Markup, Spelling, TRANSPARENT_PIXEL, css};

use super::{Details, Manner};
use crate::techniques::Method;

impl Details<'_> {
    /// The ordinary markup comes first. Later ones depend less on the page.
    pub fn markups(&self, manner: Manner, text: &str) -> Result<Vec<Markup>> {
        let (Self { direction, name, .. }, Manner { method, spelling, .. }) = (self, manner);
        let styles = self.styles(manner)?;
        let styled = |write: &dyn Fn(String) -> Markup| -> Vec<Markup> {
            styles.iter().map(|style| write(spelling.style(style))).collect()
        };
        let paragraph = |attributes: String| spelling.element("p", &format!("{direction}{attributes}"));
        let image = |source: &str, size: u32, style: String| {
            spelling.tags(r#"<img alt=""#, &format!(r#"" src="{source}" width="{size}" height="{size}"{style}>"#))
        };
        let empty = |first: &str, last: &str| spelling.tags(&format!(r#"<span{first} {last}=""#), r#""></span>"#);
        let undisplayed = || [String::new(), spelling.style(&css::important("display:none"))];
        Ok(match method {
            Method::PlainText => [vec![paragraph(String::new())], styled(&paragraph)].concat(),
            Method::DisplayNone if spelling == Spelling::HiddenAttribute => {
                let second = styles[0].split_once(';').map(|(_, second)| spelling.style(second));
                let styles = [second.unwrap_or_default(), spelling.style(&styles[1])];
                styles.map(|style| paragraph(format!(" hidden{style}"))).into()
            }
            // A content security policy can block a style, but not this attribute.
            Method::DisplayNone if manner.is_standard() => {
                [styled(&paragraph), vec![paragraph(" hidden".into())]].concat()
            }
            Method::DataAttribute => [styled(&|style| empty(&style, name)), vec![empty(" hidden", name)]].concat(),
            Method::AriaLabel if spelling == Spelling::Title => styled(&|style| empty(&style, "title")),
            Method::AriaLabel => styled(&|style| empty(&style, r#"role="note" aria-label"#)),
            Method::OnePixel => styled(&|style| spelling.element("p", &format!(r#" aria-hidden="true"{style}"#))),
            Method::SkipLink => styled(&|style| spelling.element("a", &format!(r##" href="#main"{style}"##))),
            Method::AltText => styled(&|style| image(TRANSPARENT_PIXEL, 1, style)),
            Method::Icon => {
                [vec![image(BLUE_PIXEL, 32, String::new())], styled(&|style| image(BLUE_PIXEL, 32, style))].concat()
            }
            Method::Comment => vec![spelling.comment(text, "\n")?],
            Method::Stylesheet => vec![spelling.element("p", &format!(" {}{direction}", self.hook(spelling)[1]))],
            Method::HiddenInput => {
                vec![spelling.tags(&format!(r#"<input type="hidden" name="{name}" value=""#), r#"">"#)]
            }
            Method::Template => undisplayed().map(|style| spelling.element("template", &style)).into(),
            Method::Meta => {
                let key = if spelling == Spelling::Property { "property" } else { "name" };
                let meta = |style| spelling.tags(&format!(r#"<meta{style} {key}="{name}" content=""#), r#"">"#);
                undisplayed().map(meta).into()
            }
            Method::PrintOnly => {
                let [start, end] = css::PRINT_NOTE;
                undisplayed().map(|style| (format!("<style{style}>{start}"), format!("{end}</style>"))).into()
            }
            _ => styled(&paragraph),
        })
    }

    /// The selector of a `stylesheet` plant's rule, and the attribute that it matches.
    pub fn hook(&self, spelling: Spelling) -> [String; 2] {
        let name = self.name;
        match spelling {
            Spelling::IdSelector => [format!("#{name}"), format!(r#"id="{name}""#)],
            Spelling::AttributeSelector => [format!("[data-{name}]"), format!(r#"data-{name}="""#)],
            _ => [format!(".{name}"), format!(r#"class="{name}""#)],
        }
    }
}
