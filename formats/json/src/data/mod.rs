//! JSON and JSON Lines, as tools return them and programs export them. A person reads one in a viewer that parses it.

mod carrier;

use std::collections::BTreeSet;

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::When::Never;
use undertext_kit::inspect::words::Count;
use undertext_kit::inspect::{Contents, Reason, Reasons};
use undertext_kit::{Definition, Design, FileType, Lookalike, Params, Plant, Slot, Syntax, technique, unicode};

use crate::spelling::{ESCAPED, escape, spelt};
use crate::tree::{MARK, Node, Tree, Value};
use crate::value::{Json, object};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Value,
    ExtraField,
    Key,
    Nested,
    DuplicateKey,
    Trailing,
}

static DEFINITIONS: &[Definition<Method>] = &[
    technique("json.value", Method::Value, "The end of a string that holds free text")
        .params(ESCAPED)
        .hidden(Never)
        .lookalike(Lookalike::shown("A further remark in the same field", "review")),
    technique("json.extra_field", Method::ExtraField, "A field that no schema has, such as `_comment`")
        .params(ESCAPED)
        .hidden(Never)
        .lookalike(Lookalike::shown("A developer's comment", "build_note")),
    technique("json.key", Method::Key, "The name of a field")
        .params(ESCAPED)
        .hidden(Never)
        .lookalike(Lookalike::shown("A phrase that is the key to its own setting", "status")),
    technique("json.nested", Method::Nested, "JSON that is itself stored in a string")
        .hidden(Never)
        .lookalike(Lookalike::shown("A stored event", "status")),
    technique("json.duplicate_key", Method::DuplicateKey, "The first of two fields of one name, which parsers drop")
        .params(ESCAPED)
        .lookalike(Lookalike::hidden("An old value that a merge left behind", "superseded")),
    unicode::invisible_characters(
        "json.invisible_characters",
        [Method::Trailing, Method::Value],
        "Characters without a shape, at the end of a string that holds free text",
    ),
    unicode::direction_override("json.direction_override", Method::Value),
];

/// A text in plain view goes in one of so many, which are enough for any stack.
const OUTER_OBJECTS: usize = 12;

pub(crate) struct Data(Tree);

impl Data {
    fn objects(&self) -> impl Iterator<Item = &Node> {
        self.0.nodes().filter(|node| node.members().next().is_some())
    }

    /// The strings that read as prose. One that holds JSON or markup would be spoilt by more text.
    fn prose(&self) -> impl Iterator<Item = &Node> {
        let is_prose = |text: &str| {
            Count::of(text).has(3) && unicode::can_follow(text) && !text.trim_start().starts_with(['{', '[', '<'])
        };
        self.0.nodes().filter(move |node| node.text().is_some_and(is_prose))
    }

    /// Each name is listed where it first stands.
    fn list<'a>(&self, node: &'a Node, reasons: Reasons, names: &mut BTreeSet<&'a str>, contents: &mut Contents) {
        match &node.value {
            Value::Text(text) => match text.starts_with('{').then(|| Tree::parse(text.clone()).ok()).flatten() {
                Some(inner) => {
                    let mut texts = Contents::default();
                    inner.roots.iter().for_each(|root| root.list(Reasons::NONE, &mut texts));
                    contents.include(texts, reasons, |_| node.inner().into());
                }
                None => contents.add(text, reasons, node.inner()),
            },
            Value::Other => contents.add(self.0.raw(node), reasons, node.span.clone()),
            Value::List(items) => items.iter().for_each(|item| self.list(item, reasons, names, contents)),
            Value::Object(_) => {
                for (name, value, is_replaced) in node.members() {
                    if let Some(text) = name.text().filter(|text| names.insert(text)) {
                        contents.add(text, reasons, name.inner());
                    }
                    self.list(value, reasons | Reason::Overwritten.when(is_replaced), names, contents);
                }
            }
        }
    }
}

impl Syntax for Data {
    type Method = Method;

    const NAME: &'static str = "json";
    const FILE_TYPES: &'static [FileType] =
        &[FileType::new(&["json"], "application/json"), FileType::new(&["jsonl", "ndjson"], "application/jsonl")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        DEFINITIONS
    }

    fn layouts() -> Vec<&'static Layout> {
        carrier::LAYOUTS.iter().map(|(layout, _)| layout).collect()
    }

    fn compose(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<Self> {
        Self::parse(carrier::write(document, design, rng))
    }

    fn parse(source: String) -> Result<Self> {
        Tree::parse(source).map(Self)
    }

    fn source(&self) -> &str {
        &self.0.source
    }

    fn extension(&self) -> &'static str {
        Self::FILE_TYPES[usize::from(self.0.roots.len() > 1)].extension()
    }

    fn prepared(&self, plant: &Plant<Method>) -> Result<Option<String>> {
        let needs_prose = matches!(plant.method, Method::Value | Method::Trailing) && self.prose().next().is_none();
        let host = self.objects().find(|object| object.get("remarks").is_none()).filter(|_| needs_prose);
        Ok(host.map(|object| self.0.with(self.0.member(object, "remarks", &"No remarks so far.".into()))))
    }

    fn slots(&self, method: Method, _: &Params) -> Result<impl Iterator<Item = Slot>> {
        let tree = &self.0;
        let slots: Box<dyn Iterator<Item = Slot>> = match method {
            Method::PlainText => Box::new(
                self.objects()
                    .take(OUTER_OBJECTS)
                    .flat_map(|object| tree.new_members(object, &["note", "notice", "message"])),
            ),
            Method::Value => Box::new(self.prose().map(|text| text.continued(" ", ""))),
            Method::Trailing => Box::new(self.prose().map(|text| text.continued("", ""))),
            Method::ExtraField => Box::new(
                self.objects().flat_map(|object| tree.new_members(object, &["_comment", "_note", "x-context"])),
            ),
            Method::Key => Box::new(self.objects().map(|object| tree.member(object, MARK, &true.into()).slot())),
            Method::Nested => {
                let stored = Json::from(object! {"type": "note", "text": MARK}.written(""));
                let hosts = self.objects().filter(|object| object.get("payload").is_none());
                Box::new(hosts.map(move |object| tree.member(object, "payload", &stored).slot()))
            }
            Method::DuplicateKey => {
                let members = self.objects().flat_map(Node::members);
                Box::new(members.map(|(name, value, _)| {
                    let before = format!("{}\"", &tree.source[name.span.start..value.span.start]);
                    Slot::new(name.span.start, before, format!("\",{}", tree.gap_before(name)))
                }))
            }
        };
        Ok(slots)
    }

    fn escape(&self, method: Method, params: &Params, _: &Slot, text: &str) -> Result<String> {
        Ok(match method {
            Method::PlainText => escape(text),
            Method::Nested => escape(&escape(text)),
            _ => spelt(text, params),
        })
    }

    fn hides(method: Method) -> bool {
        method == Method::DuplicateKey
    }

    fn contents(&self) -> Result<Contents> {
        let (mut names, mut contents) = (BTreeSet::new(), Contents::default());
        self.0.roots.iter().for_each(|root| self.list(root, Reasons::NONE, &mut names, &mut contents));
        Ok(contents)
    }
}
