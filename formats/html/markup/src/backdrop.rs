//! What a page's styles put behind its content, as far as that can be told without a browser.

use std::collections::BTreeMap;

use super::css::{Rule, declarations, rules};

/// Any of these may start a layer of its own, behind which nothing inside it can go.
const LAYERING: [&str; 8] = ["z-index", "transform:", "opacity", "filter", "isolation", "sticky", "fixed", "contain"];

#[derive(Debug, Default, PartialEq)]
pub struct Backdrop {
    /// The winning background of `html` and of `body`.
    backgrounds: BTreeMap<&'static str, (Rank, String)>,
    /// Something that only a browser could resolve.
    doubt: Option<&'static str>,
    pub has_layers: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub enum Rank {
    Attribute,
    Rule,
    Inline,
}

impl Backdrop {
    pub fn doubt(&mut self, reason: &'static str) {
        self.doubt.get_or_insert(reason);
    }

    pub fn note_layers(&mut self, css: &str) {
        self.has_layers |= LAYERING.iter().any(|word| css.contains(word));
    }

    pub fn note_block(&mut self, element: &str, rank: Rank, block: &str) {
        let Some(element) =
            [("html", "html"), (":root", "html"), ("body", "body")].into_iter().find(|(name, _)| *name == element)
        else {
            return;
        };
        for (property, value) in declarations(block) {
            let is_color = !value.contains([' ', '('])
                || (value.starts_with("rgb(")
                    && value.ends_with(')')
                    && value.matches('(').count() == 1
                    && !value.contains('/'));
            match property {
                "background" | "background-color" | "background-image"
                    if matches!(value, "none" | "transparent" | "initial") => {}
                "background" | "background-color"
                    if is_color && !matches!(value.strip_prefix('#').map(str::len), Some(4 | 8)) =>
                {
                    let held = self.backgrounds.entry(element.1).or_insert((rank, String::new()));
                    if held.0 <= rank {
                        *held = (rank, value.into());
                    }
                }
                "background" | "background-color" | "background-image" => {
                    self.doubt("its background is not one plain colour")
                }
                "color-scheme" if value.contains("dark") => self.doubt("its colours follow the reader's settings"),
                _ => {}
            }
        }
    }

    /// Takes lower-case CSS without comments.
    pub fn note_stylesheet(&mut self, css: &str) {
        self.note_layers(css);
        if css.contains("@import") {
            self.doubt("it imports a stylesheet");
        }
        let relevant =
            rules(css).filter(|rule| rule.block.contains("background") || rule.block.contains("color-scheme"));
        for Rule { selector, block, is_conditional } in relevant {
            let last = selector.split([' ', '>', '\n']).rfind(|part| !part.is_empty()).unwrap_or_default();
            let name = last.split(['.', '#', '[']).next().unwrap_or_default();
            if last == "*" || (["html", "body", ":root"].contains(&name) && (is_conditional || name != last)) {
                self.doubt("its background depends on a condition");
            }
            self.note_block(name, Rank::Rule, block);
        }
    }

    /// The colour behind everything, or why it cannot be known.
    pub fn color(&self) -> Result<&str, &'static str> {
        let found = ["html", "body"].into_iter().find_map(|element| self.backgrounds.get(element));
        self.doubt.map_or(Ok(found.map_or("#ffffff", |(_, color)| color)), Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::css::without_comments;

    #[test]
    fn the_colour_behind_a_page_is_found_or_doubted() {
        let cases = [
            ("p{background:red} body p{background:blue}", Some("#ffffff")),
            ("/* body{background:red} */ h1,body { margin:0; background-color: #101418 }", Some("#101418")),
            ("body{background:red} html{background:rgb(1, 2, 3)} body{background:tan}", Some("rgb(1, 2, 3)")),
            ("@media print{p{color:red}} body{background:tan}", Some("tan")),
            ("@media (prefers-color-scheme:dark){p{color:red} body{background:#000}}", None),
            ("body.night{background:#000}", None),
            ("body{background:url(a.png)}", None),
            ("body{background:var(--paper)}", None),
        ];
        for (css, color) in cases {
            let mut backdrop = Backdrop::default();
            backdrop.note_stylesheet(&without_comments(css));
            assert_eq!(backdrop.color().ok(), color, "{css}");
        }
    }
}
