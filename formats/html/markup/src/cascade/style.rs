//! Computes an element's style from the declarations that reach it.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::css::sheet::{Declaration, Sheets};
use crate::css::shorthand::{FONT_SIZES, is_among, longhands};
use crate::css::value::{self, UNKNOWN, parts, pixels, quantity};

const INHERITED: &str = "color color-scheme direction dominant-baseline fill fill-opacity font-family letter-spacing \
    line-height paint-order stroke stroke-opacity stroke-width text-anchor text-emphasis text-emphasis-style text-fill-color text-indent text-security \
    text-shadow text-stroke text-stroke-width visibility white-space word-spacing writing-mode";
const MEDIUM: f32 = 16.0;
/// An animation that takes longer is not waited for.
const PATIENCE_SECONDS: f32 = 5.0;
/// How many variables one value may look up. A cycle ends here too.
const MAX_LOOKUPS: usize = 64;

type Values = BTreeMap<Arc<str>, Arc<str>>;

/// Where a declaration comes from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Source {
    pub is_sheet: bool,
    pub is_important: bool,
    /// No sheet outside the file can outrank it.
    pub is_firm: bool,
}

impl Source {
    const DEFAULT: Self = Self { is_sheet: false, is_important: false, is_firm: false };
}

#[derive(Debug, Clone)]
pub struct Style {
    /// What is declared for this element. A value of `None` is the property's initial one.
    own: BTreeMap<Arc<str>, (Option<Arc<str>>, Source)>,
    /// The winning `all`.
    reset: Option<Source>,
    inherited: Arc<Values>,
    /// Has the [`bit`] of each own or inherited property. Most lookups find nothing, and this spares their search.
    filter: u128,
    variables: Arc<Values>,
    font_size: Option<f32>,
    root_font_size: Option<Option<f32>>,
    animated: Vec<Arc<str>>,
    pub(crate) prefers_dark: bool,
}

impl Style {
    /// The computed value in lower case, or `None` for the initial one. It may be [`UNKNOWN`].
    pub fn get(&self, property: &str) -> Option<&str> {
        if self.filter & bit(property) == 0 {
            return None;
        }
        self.own
            .get(property)
            .map_or_else(|| self.inherited.get(property), |(value, _)| value.as_ref())
            .map(|value| &**value)
    }

    /// In pixels, if it can be told.
    pub fn font_size(&self) -> Option<f32> {
        self.font_size
    }

    /// Whether the element itself sets the property, in a way that no sheet outside the file can outrank.
    pub fn is_firm(&self, property: &str) -> bool {
        self.source(property).is_some_and(|source| source.is_firm)
    }

    pub fn is_animated(&self, property: &str) -> bool {
        self.animated.iter().any(|moved| &**moved == property)
    }

    /// Those that a rule decides for this element.
    pub fn properties_from_sheets(&self) -> impl Iterator<Item = &str> {
        self.own.iter().filter(|(_, (_, source))| source.is_sheet).map(|(property, _)| &**property)
    }

    /// `None` if the element only inherits the property, or leaves it at its initial value.
    pub(crate) fn source(&self, property: &str) -> Option<Source> {
        self.own.get(property).map(|&(_, source)| source).or(self.reset.filter(|_| property != "direction"))
    }

    /// What the root element inherits from.
    pub(super) fn initial(color_scheme: Option<&str>, prefers_dark: bool) -> Self {
        Self {
            own: BTreeMap::new(),
            reset: None,
            inherited: Arc::new(
                color_scheme.map(|scheme| ("color-scheme".into(), scheme.into())).into_iter().collect(),
            ),
            filter: u128::MAX,
            variables: Arc::default(),
            font_size: Some(MEDIUM),
            root_font_size: None,
            animated: Vec::new(),
            prefers_dark,
        }
    }
}

fn bit(property: &str) -> u128 {
    let ends = property.bytes().next().zip(property.bytes().next_back());
    let (first, last) = ends.map_or((0, 0), |(first, last)| (usize::from(first), usize::from(last)));
    1 << ((31 * property.len() + 7 * first + 13 * last) % 128)
}

/// What one element's style is computed from.
pub(super) struct Inputs<'a> {
    pub parent: &'a Style,
    pub defaults: &'a [(&'a str, String)],
    /// From the weakest to the strongest.
    pub declared: &'a [(&'a Declaration, Source)],
    pub sheets: &'a Sheets,
    pub has_quirks: bool,
}

impl Inputs<'_> {
    pub fn compute(&self) -> Style {
        let mut style = Style {
            own: BTreeMap::new(),
            reset: None,
            inherited: self.parent.inherited.clone(),
            filter: u128::MAX,
            variables: self.variables(),
            animated: Vec::new(),
            ..*self.parent
        };
        self.defaults.iter().for_each(|(property, value)| self.declare(&mut style, property, value, Source::DEFAULT));
        for (Declaration { property, value, .. }, source) in self.declared {
            if !property.starts_with("--") {
                self.declare(&mut style, property, value, *source);
            }
        }
        self.animate(&mut style);
        style.font_size = self.font_size(&style);
        style.root_font_size.get_or_insert(style.font_size);
        for (property, (value, _)) in style.own.iter().filter(|(property, _)| is_among(property, INHERITED)) {
            let inherited = Arc::make_mut(&mut style.inherited);
            match value {
                Some(value) => inherited.insert(property.clone(), value.clone()),
                None => inherited.remove(property),
            };
        }
        style.filter = style.own.keys().chain(style.inherited.keys()).fold(0, |filter, name| filter | bit(name));
        style
    }

    fn variables(&self) -> Arc<Values> {
        let own = self.declared.iter().filter(|(declaration, _)| declaration.property.starts_with("--"));
        let own: Values = own.map(|(each, _)| (each.property.clone(), each.value.clone())).collect();
        let mut variables = self.parent.variables.clone();
        for name in own.keys() {
            let value = self.variable(name, &own, &mut 0).map(Arc::from);
            if value.as_ref() != variables.get(name) {
                let variables = Arc::make_mut(&mut variables);
                match value {
                    Some(value) => variables.insert(name.clone(), value),
                    None => variables.remove(name),
                };
            }
        }
        variables
    }

    fn variable(&self, name: &str, own: &Values, lookups: &mut usize) -> Option<String> {
        *lookups += 1;
        match own.get(name).map(|value| &**value) {
            _ if *lookups > MAX_LOOKUPS => Some(UNKNOWN.into()),
            None | Some("inherit" | "unset" | "revert") => {
                self.parent.variables.get(name).map(|value| value.to_string())
            }
            Some("initial") => None,
            Some(value) if !value::has_variable(value) => Some(value.into()),
            Some(value) => value::substituted(value, &mut |name| self.variable(name, own, lookups)),
        }
    }

    fn declare(&self, style: &mut Style, property: &str, value: &str, source: Source) {
        let substituted = value::has_variable(value).then(|| {
            let mut lookup = |name: &str| match self.sheets.registered.contains(name) || self.is_in_keyframes(name) {
                true => Some(UNKNOWN.into()),
                false => style.variables.get(name).map(|value| value.to_string()),
            };
            let value = value::substituted(value, &mut lookup).map(|value| value.to_ascii_lowercase());
            // It is too late to drop the declaration, so a wrong value acts as `unset`.
            value.filter(|value| !longhands(property, value).is_empty()).unwrap_or("unset".into())
        });
        let value = substituted.as_deref().unwrap_or(value);
        let is_opaque = value == "revert-layer" || (substituted.is_some() && value.contains(UNKNOWN));
        let value = if is_opaque { UNKNOWN } else { value };
        match property {
            "all" => return self.reset(style, value, source),
            "animation" => style.own.retain(|property, _| !property.starts_with("animation-")),
            _ => {}
        }
        for (property, value) in longhands(property, value) {
            let is_inherited = property == "font-size" || is_among(property, INHERITED);
            let default = || self.defaults.iter().rfind(|(name, _)| *name == property).map(|(_, value)| value.as_str());
            let is_hex = || matches!(value.len(), 3 | 6) && value.bytes().all(|digit| digit.is_ascii_hexdigit());
            let value = match value {
                "revert" if default().is_some() => default().map(Arc::from),
                "inherit" => self.inherit(property),
                "unset" | "revert" if is_inherited => self.inherit(property),
                "currentcolor" if property == "color" => self.inherit(property),
                "initial" | "unset" | "revert" => None,
                _ if self.has_quirks && property.ends_with("color") && is_hex() => Some(format!("#{value}").into()),
                _ => Some(value.into()),
            };
            style.own.insert(property.into(), (value, source));
        }
    }

    fn is_in_keyframes(&self, variable: &str) -> bool {
        self.sheets.keyframes.values().any(|frames| frames.properties.contains(variable))
    }

    fn inherit(&self, property: &str) -> Option<Arc<str>> {
        if property == "font-size" { Some("1em") } else { self.parent.get(property) }.map(Arc::from)
    }

    fn reset(&self, style: &mut Style, keyword: &str, source: Source) {
        if !is_among(keyword, "initial inherit unset revert ?") {
            return;
        }
        style.own.retain(|property, _| &**property == "direction");
        style.reset = Some(source);
        let known = self.parent.own.keys().chain(self.parent.inherited.keys()).map(|property| &**property);
        for property in known.chain(["font-size", "display", "color"]).filter(|&property| property != "direction") {
            self.declare(style, property, keyword, source);
        }
    }

    /// Gives each property that an animation moves the value on which it settles.
    fn animate(&self, style: &mut Style) {
        let settings = style.own.keys().filter(|property| property.starts_with("animation"));
        let settings = settings.filter_map(|property| style.get(property)).collect::<Vec<_>>().join(" ");
        let words = parts(&settings);
        let names = style.get("animation-name").or(style.get("animation")).unwrap_or_default().to_string();
        let is_named =
            |name: &str| names == UNKNOWN || parts(&names).iter().any(|part| part.trim_matches(['"', '\'']) == name);
        let running: Vec<_> = self.sheets.keyframes.iter().filter(|(name, _)| is_named(name)).collect();
        let is_endless = |word: &&str| match quantity(word) {
            Some((number, "s")) => number > PATIENCE_SECONDS,
            Some((number, "ms")) => number > PATIENCE_SECONDS * 1000.0,
            Some((count, _)) => count != 1.0,
            None => is_among(word, "infinite paused reverse alternate alternate-reverse ?"),
        };
        let settles = running.len() == 1 && !words.iter().any(is_endless) && style.get("animation-timeline").is_none();
        let stays = words.iter().any(|word| is_among(word, "forwards both"));
        for (_, frames) in running {
            for (property, _) in frames.properties.iter().flat_map(|property| longhands(property, UNKNOWN)) {
                if !style.source(property).is_some_and(|source| source.is_important) {
                    style.animated.push(property.into());
                }
            }
            let mut settled = style.clone();
            let source = Source { is_sheet: true, ..Source::DEFAULT };
            if !settles || frames.is_contested {
                frames.properties.iter().for_each(|property| self.declare(&mut settled, property, UNKNOWN, source));
            } else if stays {
                frames.last.iter().for_each(|last| self.declare(&mut settled, &last.property, &last.value, source));
            }
            settled.own.retain(|property, _| style.is_animated(property));
            style.own.extend(settled.own);
        }
    }

    fn font_size(&self, style: &Style) -> Option<f32> {
        let Some((value, _)) = style.own.get("font-size") else { return self.parent.font_size };
        let value = value.as_deref().unwrap_or("medium");
        let times = |factor: f32| self.parent.font_size.map(|size| size * factor);
        match quantity(value) {
            Some((0.0, _)) => Some(0.0),
            Some((number, _)) if number < 0.0 => None,
            Some((_, "")) if !self.has_quirks => None,
            Some((number, "em")) => times(number),
            Some((number, "%")) => times(number / 100.0),
            Some((number, "rem")) => self.parent.root_font_size.unwrap_or(Some(MEDIUM)).map(|size| size * number),
            Some(_) => pixels(value),
            None if value == "smaller" => times(1.0 / 1.2),
            None if value == "larger" => times(1.2),
            None => FONT_SIZES.iter().find(|(name, _)| *name == value).map(|&(_, size)| size),
        }
    }
}
