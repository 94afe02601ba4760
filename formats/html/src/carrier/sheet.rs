//! Names a page's parts and writes their rules, in the habit of one kind of framework.

use std::collections::{BTreeMap, BTreeSet};

use undertext_base::hash::{Rng, mix};
use undertext_typeset::{Color, Theme};

use super::{library, parts};

/// Each part's name and declarations. Those after a `|` are for narrow windows, and `$accent` is one of the site's values.
pub(super) type Styles = &'static [(&'static str, &'static str)];

const RESET: &str = "*{box-sizing:border-box}html{-webkit-text-size-adjust:100%}\
    body{margin:0;background:#ffffff;color:$ink;font-family:$body;font-size:$size;line-height:1.55}\
    h1,h2,h3{font-family:$heading;line-height:1.2}a{color:inherit;text-decoration:none}\
    a:hover{text-decoration:underline}button,input,textarea{font:inherit}button{cursor:pointer}\
    svg{flex-shrink:0;vertical-align:middle}@media print{nav,aside,form{display:none}}";
/// `&` stands for the class of the document's own text.
const PROSE: &str = "& h2{margin:1.5em 0 .5em;font-size:1.35em}& p,& ul,& ol{margin:0 0 1em}& li{margin:.3em 0}\
    & table{width:100%;margin:0 0 1.3em;border-collapse:collapse;font-size:.94em}\
    & th,& td{padding:8px 12px;border-bottom:1px solid $line;text-align:left;vertical-align:top}";
const TABLE_HEADS: [&str; 3] =
    ["& th{background:$tint}", "& th{border-bottom:2px solid $ink}", "& th{background:$accent;color:$white}"];
const SYSTEM_FONTS: &str = "system-ui,-apple-system,'Segoe UI',Roboto,'Liberation Sans',sans-serif";
const BUTTON_COLORS: [&str; 6] = ["#c2410c", "#0b66c3", "#15803d", "#be185d", "#6d28d9", "#0e7490"];
/// Utility classes are named after these. The empty ones are named by their value alone.
const SHORT_NAMES: &str = "padding=p padding-top=pt padding-right=pr padding-bottom=pb padding-left=pl margin=m \
    margin-top=mt margin-right=mr margin-bottom=mb margin-left=ml width=w height=h max-width=max-w min-width=min-w \
    background=bg color=text font-size=text text-align=text font-weight=font font-family=font line-height=leading \
    letter-spacing=tracking border-radius=rounded border-top=border-t border-bottom=border-b border-left=border-l \
    border-right=border-r align-items=items justify-content=justify grid-template-columns=grid-cols flex-wrap=flex \
    flex-direction=flex list-style=list box-shadow=shadow display= text-transform= text-decoration=";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Habit {
    /// `card__title`
    Bem,
    /// `flex items-center gap-4`
    Utility,
    /// `card_title__x8kq20ab`
    Modules,
    /// `css-x8kq20ab`
    Hashed,
}

pub(super) struct Sheet {
    pub habit: Habit,
    /// Whether the page is laid out in lines, and not minified.
    pub is_spaced: bool,
    has_variables: bool,
    seed: u64,
    breakpoint: i64,
    table_head: &'static str,
    values: Vec<(&'static str, String)>,
    styles: Styles,
    /// The `class` attribute of each part that the page has, and its declarations.
    used: BTreeMap<&'static str, (String, &'static str)>,
}

impl Sheet {
    pub fn draw(theme: &Theme, styles: Styles, rng: &mut Rng) -> Self {
        let css = |color: Color| format!("#{}", color.hex().to_ascii_lowercase());
        let body = if rng.below(5) < 3 { SYSTEM_FONTS } else { theme.body.css_stack };
        let action = if rng.coin() { css(theme.accent) } else { rng.pick(&BUTTON_COLORS).to_string() };
        let habit = *rng.pick(&[Habit::Bem, Habit::Bem, Habit::Utility, Habit::Utility, Habit::Modules, Habit::Hashed]);
        // A utility framework lets a second class set the opacity.
        let white = if habit == Habit::Utility { "rgb(255 255 255/var(--opacity,1))" } else { "#ffffff" };
        let values = vec![
            ("white", white.into()),
            ("accent", css(theme.accent)),
            ("tint", css(theme.tint)),
            ("action", action),
            ("ink", rng.pick(&["#1f2328", "#111827", "#222222", "#2d3436"]).to_string()),
            ("muted", rng.pick(&["#57606a", "#5b6472", "#666666"]).to_string()),
            ("line", rng.pick(&["#d8dee4", "#e5e7eb", "#dddddd"]).to_string()),
            ("pale", rng.pick(&["#f6f8fa", "#f5f5f4", "#f3f4f6"]).to_string()),
            ("dark", rng.pick(&["#111827", "#1c1917", "#16232e"]).to_string()),
            ("body", body.into()),
            ("heading", theme.heading.css_stack.into()),
            ("size", format!("{}px", rng.between(15..=17))),
            ("radius", format!("{}px", rng.pick(&[0, 3, 6, 8, 12]))),
            ("measure", format!("{}px", 40 * rng.between(27..=32))),
        ];
        Self {
            habit,
            is_spaced: rng.below(4) < if habit == Habit::Bem { 3 } else { 1 },
            has_variables: rng.coin(),
            seed: rng.bits(),
            breakpoint: *rng.pick(&[720, 767, 800, 860]),
            table_head: rng.pick::<&str>(&TABLE_HEADS),
            values,
            styles,
            used: BTreeMap::new(),
        }
    }

    /// The templates are compiled in, so a part with no style is a panic that any test of its layout meets.
    pub fn classes(&mut self, part: &'static str) -> &str {
        if !self.used.contains_key(part) {
            let found = self.styles.iter().chain(parts::STYLES).find(|(name, _)| *name == part);
            let (_, style) = found.unwrap_or_else(|| panic!("the part `{part}` has no style"));
            let classes = match self.habit {
                Habit::Utility => utilities(style).map(|(_, _, class)| class).collect::<Vec<_>>().join(" "),
                _ => self.class(part),
            };
            self.used.insert(part, (classes, style));
        }
        &self.used[part].0
    }

    pub fn prose_class(&self) -> String {
        self.class(if self.habit == Habit::Utility { "prose" } else { "content__body" })
    }

    /// The one class for a name.
    pub fn class(&self, name: &str) -> String {
        let hash = || {
            let hash = name.bytes().fold(self.seed, |hash, byte| mix(hash ^ u64::from(byte)));
            (0..8).filter_map(|place| char::from_digit((hash >> (8 * place) & 255) as u32 % 36, 36)).collect::<String>()
        };
        match self.habit {
            Habit::Bem | Habit::Utility => name.into(),
            Habit::Modules => format!("{}__{}", name.replace("__", "_"), hash()),
            Habit::Hashed => format!("css-{}", hash()),
        }
    }

    /// The rules of the parts that have been used.
    pub fn rules(&self) -> String {
        let mut rules = [String::new(), String::new()];
        if self.habit == Habit::Utility {
            // In the order of their properties, a shorthand comes before what refines it.
            let all: BTreeSet<_> = self.used.values().flat_map(|(_, style)| utilities(style)).collect();
            for ((property, value), is_narrow, class) in all {
                rules[usize::from(is_narrow)] += &format!(".{}{{{property}:{value}}}", class.replace(':', "\\:"));
            }
        } else {
            for (class, style) in self.used.values() {
                for (rules, declarations) in rules.iter_mut().zip(style.split('|')) {
                    *rules += &format!(".{class}{{{declarations}}}");
                }
            }
        }
        let prose = [PROSE, self.table_head].concat().replace('&', &format!(".{}", self.prose_class()));
        let variables = self.values.iter().map(|(name, value)| format!("--{name}:{value}")).collect::<Vec<_>>();
        let root = if self.has_variables { format!(":root{{{}}}", variables.join(";")) } else { String::new() };
        let [wide, narrow] = rules;
        self.finished(&format!("{root}{RESET}{prose}{wide}@media (max-width:{}px){{{narrow}}}", self.breakpoint))
    }

    /// The rules that the site has for its other pages.
    pub fn library(&self, rng: &mut Rng) -> String {
        library::draw(self, rng)
    }

    /// With the site's values in place, and in lines unless it is minified.
    pub fn finished(&self, rules: &str) -> String {
        let mut pieces = rules.split('$');
        let mut css = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let (name, rest) = piece.split_at(piece.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(piece.len()));
            match self.values.iter().find(|(known, _)| *known == name) {
                Some(_) if self.has_variables => css.extend(["var(--", name, ")", rest]),
                Some((_, value)) => css.extend([value, rest]),
                None => panic!("a site has no value `{name}`"),
            }
        }
        if self.is_spaced { css.replace('{', " {\n  ").replace(';', ";\n  ").replace('}', "\n}\n") } else { css }
    }
}

/// Each declaration, whether it is for narrow windows, and its class.
fn utilities(style: &str) -> impl Iterator<Item = ((&str, &str), bool, String)> {
    style.split('|').zip(["", "max-md:"]).flat_map(|(declarations, prefix)| {
        let pairs = declarations.split(';').filter_map(|declaration| declaration.split_once(':'));
        pairs.map(move |pair| (pair, !prefix.is_empty(), format!("{prefix}{}", utility(stem(pair.0), pair.1))))
    })
}

/// What the classes that set a property start with.
pub(super) fn stem(property: &str) -> &str {
    SHORT_NAMES.split(' ').find_map(|pair| pair.strip_prefix(property)?.strip_prefix('=')).unwrap_or(property)
}

pub(super) fn utility(stem: &str, value: &str) -> String {
    let value = value.replace("px", "").replace("100%", "full").replace("#ffffff", "white").replace('.', "_");
    let words = value.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let name = [stem].into_iter().chain(words).filter(|word| !word.is_empty() && *word != "solid");
    let name = name.collect::<Vec<_>>().join("-");
    if name == "none" { "hidden".into() } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::carrier::LAYOUTS;

    fn all_styles() -> impl Iterator<Item = &'static (&'static str, &'static str)> {
        LAYOUTS.iter().flat_map(|(_, (styles, _))| *styles).chain(parts::STYLES)
    }

    #[test]
    fn a_utility_class_has_one_meaning() {
        let mut meanings = BTreeMap::new();
        for (declaration, _, class) in all_styles().flat_map(|(_, style)| utilities(style)) {
            assert_eq!(*meanings.entry(class).or_insert(declaration), declaration);
        }
        assert_eq!(meanings["items-center"], ("align-items", "center"));
    }

    #[test]
    fn no_rule_for_other_pages_names_a_part_of_these() {
        for (name, _) in all_styles() {
            assert!(library::BLOCKS.split(' ').all(|block| name.split("__").next() != Some(block)), "{name}");
        }
    }
}
