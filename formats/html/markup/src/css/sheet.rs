//! Parses a file's stylesheets into one flat list of rules.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cssparser::{
    AtRuleParser, CowRcStr, DeclarationParser, Delimiter, ParseError, Parser, ParserState, QualifiedRuleParser,
    RuleBodyItemParser, RuleBodyParser, StyleSheetParser, parse_important,
};

use super::condition::{Condition, Conditions};
use super::selector::{self, Namespaces, SelectorList};
use super::value;

/// Each level of nesting can double the work of matching, and each compound selector takes a frame of the stack.
const MAX_NESTING: usize = 8;
const MAX_SELECTOR_BYTES: usize = 1 << 16;
const MAX_SELECTOR_PARTS: usize = 256;

#[derive(Debug, Clone)]
pub struct Declaration {
    pub property: Arc<str>,
    pub value: Arc<str>,
    pub is_important: bool,
}

pub struct Rule {
    pub selectors: SelectorList,
    pub declarations: Vec<Declaration>,
    pub conditions: Vec<Condition>,
    /// Its place among the layers at each depth. Rules outside any layer come last at theirs.
    pub layer: Vec<usize>,
}

#[derive(Default)]
pub struct Keyframes {
    pub properties: BTreeSet<Arc<str>>,
    pub last: Vec<Declaration>,
    /// Whether conditions or layers choose among several of this name.
    pub is_contested: bool,
}

#[derive(Default)]
pub struct Sheets {
    pub rules: Vec<Rule>,
    pub keyframes: BTreeMap<String, Keyframes>,
    /// The variables of `@property` rules, which do not inherit or default as others do.
    pub registered: BTreeSet<String>,
    pub has_fonts: bool,
    pub conditions: Conditions,
    /// Why rules that are not listed may apply, and how many layers were declared before them.
    pub unread: Option<(&'static str, usize)>,
    layers: BTreeMap<(Vec<usize>, String), usize>,
}

impl Sheets {
    pub fn add(&mut self, css: &str, conditions: Vec<Condition>) {
        let scope = Scope { conditions, ..Scope::default() };
        let mut reader = Reader { sheets: self, namespaces: &mut Namespaces::new(), scope, pending: Vec::new() };
        // Browsers skip what they cannot parse.
        StyleSheetParser::new(&mut Parser::new(css), &mut reader).for_each(drop);
    }

    pub fn note_unread(&mut self, reason: &'static str) {
        self.unread.get_or_insert((reason, self.layers.len()));
    }

    /// Whether no sheet that we have not read can outrank the rule's important declarations.
    pub fn is_in_first_layers(&self, rule: &Rule) -> bool {
        rule.layer[0] < self.unread.map_or(usize::MAX, |(_, layers)| layers)
    }

    /// A layer without a name is a new one each time.
    fn layer(&mut self, outer: &[usize], name: &str) -> Vec<usize> {
        name.split('.').fold(outer.to_vec(), |mut path, part| {
            let next = self.layers.len();
            let part = if part.is_empty() { next.to_string() } else { part.into() };
            path.push(*self.layers.entry((path.clone(), part)).or_insert(next));
            path
        })
    }
}

/// The declarations of a `style` attribute.
pub fn declarations(block: &str) -> Vec<Declaration> {
    declarations_in(&mut Parser::new(block))
}

fn declarations_in(input: &mut Parser) -> Vec<Declaration> {
    let (sheets, namespaces) = (&mut Sheets::default(), &mut Namespaces::new());
    let mut reader = Reader { sheets, namespaces, scope: Scope::default(), pending: Vec::new() };
    RuleBodyParser::new(input, &mut reader).for_each(drop);
    reader.pending
}

/// What the rules around a rule say of it.
#[derive(Clone, Default)]
struct Scope {
    selectors: Option<SelectorList>,
    nesting: usize,
    conditions: Vec<Condition>,
    layer: Vec<usize>,
}

struct Reader<'a> {
    sheets: &'a mut Sheets,
    namespaces: &'a mut Namespaces,
    scope: Scope,
    /// The declarations since the last nested rule.
    pending: Vec<Declaration>,
}

type Parsed<T> = Result<T, ParseError<()>>;

impl Reader<'_> {
    fn flush(&mut self) {
        let Scope { selectors: Some(selectors), conditions, layer, .. } = &self.scope else { return };
        let declarations = std::mem::take(&mut self.pending);
        if !declarations.is_empty() && !conditions.contains(&Condition::Never) {
            let (selectors, layer) = (selectors.clone(), [layer, &[usize::MAX][..]].concat());
            self.sheets.rules.push(Rule { selectors, declarations, conditions: conditions.clone(), layer });
        }
    }

    fn enter(&mut self, scope: Scope, input: &mut Parser) {
        self.flush();
        let mut inner = Reader { sheets: self.sheets, namespaces: self.namespaces, scope, pending: Vec::new() };
        if inner.scope.selectors.is_some() {
            RuleBodyParser::new(input, &mut inner).for_each(drop);
        } else {
            StyleSheetParser::new(input, &mut inner).for_each(drop);
        }
        inner.flush();
    }

    fn read_keyframes(&mut self, name: &str, input: &mut Parser) {
        let name = name.trim_matches(['"', '\'']).to_ascii_lowercase();
        let mut frames = Keyframes { is_contested: !self.scope.conditions.is_empty(), ..Keyframes::default() };
        while let Ok(times) = input.parse_until_before(Delimiter::CurlyBracketBlock, rest)
            && input.expect_curly_bracket_block().is_ok()
        {
            let block: Parsed<_> = input.parse_nested_block(|input| Ok(declarations_in(input)));
            let block = block.unwrap_or_default();
            frames.properties.extend(block.iter().map(|declaration| declaration.property.clone()));
            if times.split(',').any(|time| time.trim().eq_ignore_ascii_case("to") || time.trim() == "100%") {
                frames.last.extend(block);
            }
        }
        if let Some(earlier) = self.sheets.keyframes.remove(&name) {
            // Pages repeat their keyframes for each vendor's prefix.
            let values = |last: &[Declaration]| last.iter().map(|each| each.value.clone()).collect::<Vec<_>>();
            frames.is_contested |= earlier.is_contested || values(&earlier.last) != values(&frames.last);
            frames.properties.extend(earlier.properties);
        }
        self.sheets.keyframes.insert(name, frames);
    }
}

fn rest(input: &mut Parser) -> Parsed<String> {
    value::plain(input).ok_or_else(ParseError::unexpected_token)
}

/// Every browser reads `-webkit-transform` and its like as the standard property.
fn unprefixed(name: &str) -> String {
    let name = name.to_ascii_lowercase();
    name.strip_prefix("-webkit-").unwrap_or(&name).into()
}

impl<'i> DeclarationParser<'i> for Reader<'_> {
    type Declaration = ();
    type Error = ();

    fn parse_value(&mut self, name: CowRcStr<'i>, input: &mut Parser<'i>, _: &ParserState) -> Parsed<()> {
        let value = input.parse_until_before(Delimiter::Bang, rest)?;
        let is_important = input.try_parse(parse_important).is_ok();
        input.expect_exhausted()?;
        let property = if name.starts_with("--") { name.to_string() } else { unprefixed(&name) };
        // The names of variables keep their case.
        let value = if value::has_variable(&value) { value } else { value.to_ascii_lowercase() };
        self.pending.push(Declaration { property: property.into(), value: value.into(), is_important });
        Ok(())
    }
}

impl<'i> QualifiedRuleParser<'i> for Reader<'_> {
    type Prelude = Scope;
    type QualifiedRule = ();
    type Error = ();

    fn parse_prelude(&mut self, input: &mut Parser<'i>) -> Parsed<Scope> {
        let start = input.position();
        let parsed = selector::parse(input, self.namespaces, self.scope.selectors.as_ref());
        let (selectors, is_doubtful) = parsed.ok_or_else(ParseError::unexpected_token)?;
        let (source, mut scope) = (input.slice_from(start), self.scope.clone());
        let is_long =
            source.len() > MAX_SELECTOR_BYTES || selectors.slice().iter().any(|one| one.len() > MAX_SELECTOR_PARTS);
        if is_long || scope.nesting == MAX_NESTING {
            self.sheets.note_unread("its selectors are too long or too deeply nested to follow");
            return Err(ParseError::unexpected_token());
        }
        scope.conditions.extend(is_doubtful.then(|| self.sheets.conditions.open(source)));
        Ok(Scope { selectors: Some(selectors), nesting: scope.nesting + 1, ..scope })
    }

    fn parse_block(&mut self, scope: Scope, _: &ParserState, input: &mut Parser<'i>) -> Parsed<()> {
        self.enter(scope, input);
        Ok(())
    }
}

impl<'i> AtRuleParser<'i> for Reader<'_> {
    /// The rule's name, and what follows it.
    type Prelude = (String, String);
    type AtRule = ();
    type Error = ();

    fn parse_prelude(&mut self, name: CowRcStr<'i>, input: &mut Parser<'i>) -> Parsed<Self::Prelude> {
        let name = unprefixed(&name);
        if name == "namespace" {
            let prefix = input.try_parse(Parser::expect_ident_cloned).map(|prefix| prefix.to_string());
            self.namespaces.insert(prefix.unwrap_or_default(), (&*input.expect_url_or_string()?).into());
        }
        Ok((name, rest(input)?))
    }

    fn rule_without_block(&mut self, (name, prelude): Self::Prelude, _: &ParserState) -> Result<(), ()> {
        match name.as_str() {
            "import" => self.sheets.note_unread("it imports a stylesheet"),
            "layer" => prelude.split(',').for_each(|name| _ = self.sheets.layer(&self.scope.layer, name.trim())),
            _ => {}
        }
        Ok(())
    }

    fn parse_block(&mut self, (name, prelude): Self::Prelude, _: &ParserState, input: &mut Parser<'i>) -> Parsed<()> {
        let mut scope = self.scope.clone();
        match name.as_str() {
            "media" => scope.conditions.push(self.sheets.conditions.media(&prelude)),
            "layer" => scope.layer = self.sheets.layer(&scope.layer, &prelude),
            "supports" | "container" | "starting-style" | "scope" => {
                if name == "scope" {
                    self.sheets.note_unread("it has `@scope` rules");
                }
                scope.conditions.push(self.sheets.conditions.open(&format!("@{name} {prelude}")));
            }
            _ => {
                match name.as_str() {
                    "keyframes" => self.read_keyframes(&prelude, input),
                    "font-face" => self.sheets.has_fonts = true,
                    "property" => _ = self.sheets.registered.insert(prelude),
                    _ => {}
                }
                return Ok(());
            }
        }
        scope.conditions.retain(|&condition| condition != Condition::Always);
        self.enter(scope, input);
        Ok(())
    }
}

impl RuleBodyItemParser<'_, (), ()> for Reader<'_> {
    fn parse_declarations(&self) -> bool {
        true
    }

    fn parse_qualified(&self) -> bool {
        self.scope.selectors.is_some()
    }
}
