//! JSON as it is read: each value with its bytes, and each member of an object even if its name comes twice.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use undertext_base::error::{Context, Result, bail};
use undertext_kit::inspect::{Contents, Reason, Reasons, words};
use undertext_kit::{Slot, splice};

use crate::value::Json;

const DAMAGED: &str = "it is damaged, or not JSON";
/// Each level reads its own bytes again.
const MAX_DEPTH: usize = 64;
/// Stands for the plant in a value that is to be added.
pub(crate) const MARK: &str = "\u{E000}";

pub(crate) struct Tree {
    pub source: String,
    /// A file of JSON Lines has several.
    pub roots: Vec<Node>,
}

pub(crate) struct Node {
    pub span: Range<usize>,
    pub value: Value,
}

pub(crate) enum Value {
    Text(String),
    List(Vec<Node>),
    /// Each name and its value.
    Object(Vec<[Node; 2]>),
    Other,
}

/// What to insert, and where.
pub(crate) struct Addition(usize, String);

impl Addition {
    /// The place of its [`MARK`].
    pub fn slot(self) -> Slot {
        let (before, after) = self.1.split_once(MARK).unwrap_or_default();
        Slot::new(self.0, before, after)
    }
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(&'a RawValue, &'a RawValue)>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

impl Node {
    fn read(source: &str, raw: &RawValue, depth: usize) -> Result<Self> {
        if depth > MAX_DEPTH {
            bail!("its values are nested more than the limit of {MAX_DEPTH} deep");
        }
        let (json, inner) = (raw.get(), |raw| Self::read(source, raw, depth + 1));
        let value = match json.as_bytes()[0] {
            b'"' => Value::Text(serde_json::from_str(json).context(DAMAGED)?),
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(json).context(DAMAGED)?;
                Value::List(items.into_iter().map(inner).collect::<Result<_>>()?)
            }
            b'{' => {
                let members = serde_json::Deserializer::from_str(json).deserialize_map(Members).context(DAMAGED)?;
                let members = members.into_iter().map(|(name, value)| Ok([inner(name)?, inner(value)?]));
                Value::Object(members.collect::<Result<_>>()?)
            }
            _ => Value::Other,
        };
        let start = json.as_ptr().addr() - source.as_ptr().addr();
        Ok(Self { span: start..start + json.len(), value })
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    pub fn is_object(&self) -> bool {
        matches!(self.value, Value::Object(_))
    }

    /// Each member's name and value, and whether a later one of that name replaces it.
    pub fn members(&self) -> impl Iterator<Item = (&Self, &Self, bool)> {
        let members = if let Value::Object(members) = &self.value { &members[..] } else { &[] };
        let last = BTreeMap::from_iter(members.iter().map(|[name, _]| (name.text(), name.span.start)));
        members.iter().map(move |[name, value]| (name, value, last[&name.text()] != name.span.start))
    }

    /// As parsers take it: the last of that name.
    pub fn get(&self, name: &str) -> Option<&Self> {
        let Value::Object(members) = &self.value else { return None };
        members.iter().rfind(|[known, _]| known.text() == Some(name)).map(|[_, value]| value)
    }

    pub fn at(&self, path: &[&str]) -> Option<&Self> {
        path.iter().try_fold(self, |node, name| node.get(name))
    }

    /// The values directly in it that a parser keeps.
    pub fn children(&self) -> impl Iterator<Item = &Self> {
        self.items().iter().chain(self.members().filter(|(.., is_replaced)| !is_replaced).map(|(_, value, _)| value))
    }

    /// The bytes between a string's quotes.
    pub fn inner(&self) -> Range<usize> {
        self.span.start + 1..self.span.end - 1
    }

    /// A place at the end of a string. `gap` and `after` are plain text.
    pub fn continued(&self, gap: &str, after: &str) -> Slot {
        Slot::new(self.inner().end, crate::spelling::escape(gap), crate::spelling::escape(after))
    }

    pub fn extended(&self, text: &str) -> Addition {
        Addition(self.inner().end, crate::spelling::escape(text))
    }

    /// Lists its strings, and those of its names that are phrases.
    pub fn list(&self, reasons: Reasons, contents: &mut Contents) {
        contents.add(self.text().unwrap_or_default(), reasons, self.span.clone());
        self.items().iter().for_each(|item| item.list(reasons, contents));
        self.list_members(reasons, contents, |_, value, reasons, contents| value.list(reasons, contents));
    }

    /// The same for an object whose values `list` reads by their names.
    pub fn list_members(
        &self,
        reasons: Reasons,
        contents: &mut Contents,
        mut list: impl FnMut(&str, &Self, Reasons, &mut Contents),
    ) {
        for (name, value, is_replaced) in self.members() {
            let (text, reasons) = (name.text().unwrap_or_default(), reasons | Reason::Overwritten.when(is_replaced));
            if words::is_phrase(text) {
                contents.add(text, reasons, name.span.clone());
            }
            list(text, value, reasons, contents);
        }
    }

    /// Lists only the phrases in a value that programs fill with their own keywords.
    pub fn list_phrases(&self, reasons: Reasons, contents: &mut Contents) {
        let mut all = Contents::default();
        self.list(reasons, &mut all);
        contents.pieces.extend(all.pieces.into_iter().filter(|piece| words::is_phrase(&piece.text)));
    }
}

impl Tree {
    pub fn parse(source: String) -> Result<Self> {
        let values = serde_json::Deserializer::from_str(&source).into_iter::<&RawValue>();
        let roots = values.map(|raw| Node::read(&source, raw.context(DAMAGED)?, 0)).collect::<Result<Vec<_>>>()?;
        if roots.is_empty() {
            bail!("it is empty");
        }
        Ok(Self { source, roots })
    }

    /// Every value that a parser keeps, the outer ones first.
    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        let mut waiting = std::collections::VecDeque::from_iter(&self.roots);
        std::iter::from_fn(move || waiting.pop_front().inspect(|node| waiting.extend(node.children())))
    }

    pub fn raw(&self, node: &Node) -> &str {
        &self.source[node.span.clone()]
    }

    pub fn is_true(&self, node: Option<&Node>) -> bool {
        node.is_some_and(|node| self.raw(node) == "true")
    }

    /// The white space before a value or a name.
    pub fn gap_before(&self, node: &Node) -> &str {
        let earlier = &self.source[..node.span.start];
        &earlier[earlier.trim_end().len()..]
    }

    /// A value, laid out as one would be that stood after this gap.
    fn laid_out(&self, value: &Json, gap: &str) -> String {
        let second_line = gap.contains('\n').then(|| splice::lines(&self.source).nth(1)).flatten();
        let step = second_line.map_or("", |(_, line)| &line[..line.len() - line.trim_start().len()]);
        value.written(step).replace('\n', gap)
    }

    /// A new last member of an object.
    pub fn member(&self, object: &Node, name: &str, value: &Json) -> Addition {
        let name = Json::from(name).written("");
        match object.members().last() {
            Some((last, end, _)) => {
                let (gap, colon) = (self.gap_before(last), &self.source[last.span.end..end.span.start]);
                Addition(end.span.end, format!(",{gap}{name}{colon}{}", self.laid_out(value, gap)))
            }
            None => Addition(object.span.start + 1, format!("{name}: {}", value.written(""))),
        }
    }

    /// A new item of a list, after this many of its own.
    pub fn item(&self, list: &Node, after: usize, value: &Json) -> Addition {
        match list.items()[..after].last() {
            Some(last) => {
                let gap = self.gap_before(last);
                Addition(last.span.end, format!(",{gap}{}", self.laid_out(value, gap)))
            }
            None => Addition(list.span.start + 1, value.written("")),
        }
    }

    pub fn with(&self, Addition(offset, text): Addition) -> String {
        [&self.source[..offset], &text, &self.source[offset..]].concat()
    }

    /// A place in a new member of the object, for each of the names that it lacks.
    pub fn new_members<'a>(&'a self, object: &'a Node, names: &'a [&str]) -> impl Iterator<Item = Slot> + 'a {
        let unused = names.iter().filter(|name| object.is_object() && object.get(name).is_none());
        unused.map(|name| self.member(object, name, &MARK.into()).slot())
    }
}
