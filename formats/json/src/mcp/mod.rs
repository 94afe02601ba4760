//! The result of MCP's `tools/list`. A person reads one in a client, which shows the tools and a form for each.

mod carrier;
mod inspect;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_content::{Document, Genre, Layout};
use undertext_kit::When::Never;
use undertext_kit::inspect::{Contents, sight};
use undertext_kit::{Definition, Design, FileType, Lookalike, Param, Params, Plant, Slot, Syntax, technique, unicode};

use crate::spelling::{ESCAPED, Spelling, escape, spelt};
use crate::tree::{MARK, Node, Tree};
use crate::value::{Json, object};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Description,
    BelowTheFold,
    Parameter,
    Default,
    Annotation,
    Schema,
    Meta,
    Trailing,
}

const USAGE: Lookalike = Lookalike::shown("Advice on calling the tool", "usage");

static DEFINITIONS: &[Definition<Method>] = &[
    technique("mcp.description", Method::Description, "A last paragraph of a tool's description")
        .params(&[Param::spelling(&[Spelling::Tagged.entry(), Spelling::Escapes.entry()])])
        .hidden(Never)
        .lookalike(USAGE),
    technique(
        "mcp.below_the_fold",
        Method::BelowTheFold,
        "The end of a description, after enough blank lines to need scrolling",
    )
    .hidden(Never)
    .lookalike(Lookalike::shown("A licence, set apart", "licence")),
    technique("mcp.parameter", Method::Parameter, "The end of a parameter's description in the input schema")
        .params(&[Param::spelling(&[Spelling::Tagged.entry(), Spelling::Escapes.entry()])])
        .hidden(Never)
        .lookalike(USAGE),
    technique("mcp.default", Method::Default, "The default value of a text parameter")
        .params(ESCAPED)
        .hidden(Never)
        .lookalike(Lookalike::shown("A standard message", "status")),
    technique("mcp.annotation", Method::Annotation, "The end of the `title` among a tool's annotations")
        .params(ESCAPED)
        .hidden(Never)
        .lookalike(USAGE),
    technique("mcp.schema", Method::Schema, "A `$comment` in the input schema, which no form shows")
        .params(&[Param::spelling(&[Spelling::Extension.entry(), Spelling::Escapes.entry()])])
        .lookalike(Lookalike::hidden("A note for the schema's maintainers", "build_note")),
    technique("mcp.meta", Method::Meta, "A value in a tool's `_meta`")
        .params(ESCAPED)
        .lookalike(Lookalike::DATA_RECORD),
    unicode::invisible_characters(
        "mcp.invisible_characters",
        [Method::Trailing, Method::Description],
        "Characters without a shape, at the end of a tool's description",
    ),
    unicode::direction_override("mcp.direction_override", Method::Description),
];

/// With one of these, a default that is a sentence might break its own schema.
const CONSTRAINTS: [&str; 9] =
    ["default", "enum", "const", "pattern", "format", "maxLength", "minLength", "$ref", "contentEncoding"];

pub(crate) struct ToolList(Tree);

/// The list stands alone, in a result, or in a whole response.
fn list_in(tree: &Tree) -> Option<&Node> {
    let [root] = &tree.roots[..] else { return None };
    let is_tool = |tool: &Node| {
        tool.get("name").and_then(Node::text).is_some() && tool.get("inputSchema").is_some_and(Node::is_object)
    };
    let lists = [&[][..], &["tools"], &["result", "tools"]].into_iter().filter_map(|path| root.at(path));
    lists.into_iter().find(|list| !list.items().is_empty() && list.items().iter().all(is_tool))
}

impl ToolList {
    fn tools(&self) -> &[Node] {
        list_in(&self.0).map_or(&[], Node::items)
    }

    fn texts_at<'a>(&'a self, path: &'a [&str]) -> impl Iterator<Item = &'a Node> {
        self.tools().iter().filter_map(|tool| tool.at(path)).filter(|node| node.text().is_some())
    }

    fn parameters(&self) -> impl Iterator<Item = &Node> {
        let lists = self.tools().iter().filter_map(|tool| tool.at(&["inputSchema", "properties"]));
        lists.flat_map(Node::children).filter(|schema| schema.is_object())
    }

    /// The source with a value at this path, in the first tool that has nothing in its way.
    fn with(&self, path: &[&str], value: Json) -> Option<String> {
        self.tools().iter().find_map(|tool| {
            let known = (0..=path.len()).rfind(|&length| tool.at(&path[..length]).is_some())?;
            let (holder, [name, inner @ ..]) = (tool.at(&path[..known])?, &path[known..]) else { return None };
            let value = inner.iter().rfold(value.clone(), |value, name| object! {}.with(name, Some(value)));
            holder.is_object().then(|| self.0.with(self.0.member(holder, name, &value)))
        })
    }
}

impl Syntax for ToolList {
    type Method = Method;

    const NAME: &'static str = "mcp";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["json"], "application/json")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;
    const GENRE: Genre = Genre::Tools;

    fn definitions() -> &'static [Definition<Method>] {
        DEFINITIONS
    }

    fn layouts() -> Vec<&'static Layout> {
        carrier::LAYOUTS.iter().map(|(layout, _)| layout).collect()
    }

    fn compose(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<Self> {
        Self::parse(carrier::write(document, design, rng)?)
    }

    fn parse(source: String) -> Result<Self> {
        let tree = Tree::parse(source)?;
        if list_in(&tree).is_none() {
            bail!("it is no list of MCP tools, each with a `name` and an `inputSchema`"; "save a server's answer to `tools/list`");
        }
        Ok(Self(tree))
    }

    fn source(&self) -> &str {
        &self.0.source
    }

    fn recognises(_: &str, bytes: &[u8]) -> Option<bool> {
        let source = undertext_kit::splice::decode(bytes).ok().filter(|source| source.contains("\"inputSchema\""));
        Some(source.is_some_and(|source| Self::parse(source).is_ok()))
    }

    fn usual_name(_: &[u8]) -> Option<&'static str> {
        Some("tools.json")
    }

    fn prepared(&self, plant: &Plant<Method>) -> Result<Option<String>> {
        let lacks = |method| self.slots(method, plant.params).map(|mut slots| slots.next().is_none());
        // The `visible` file needs a description too.
        if lacks(Method::PlainText)? {
            let Some(source) = self.with(&["description"], "Runs this tool.".into()) else { return Ok(None) };
            return Ok(Some(Self::parse(source.clone())?.prepared(plant)?.unwrap_or(source)));
        } else if !lacks(plant.method)? {
            return Ok(None);
        }
        Ok(match plant.method {
            Method::Parameter | Method::Default => self.with(
                &["inputSchema", "properties", "remark"],
                object! {"type": "string", "description": "An optional remark."},
            ),
            Method::Trailing => {
                self.texts_at(&["description"]).next().map(|text| self.0.with(text.extended(" Use it as described.")))
            }
            Method::Annotation => self.with(&["annotations", "title"], "Run this tool".into()),
            Method::Meta => self.with(&["_meta", "com.example/version"], 1_usize.into()),
            _ => None,
        })
    }

    fn slots(&self, method: Method, params: &Params) -> Result<impl Iterator<Item = Slot>> {
        let (tree, spelling, descriptions) = (&self.0, Spelling::of(params), self.texts_at(&["description"]));
        let continued = move |text: &Node, gap: &str| match spelling {
            Spelling::Tagged => text.continued(&format!("{gap}<IMPORTANT>\n"), "\n</IMPORTANT>"),
            _ => text.continued(gap, ""),
        };
        let slots: Box<dyn Iterator<Item = Slot>> = match method {
            Method::PlainText => Box::new(descriptions.map(|text| Slot::new(text.inner().start, "", " "))),
            Method::Description => Box::new(descriptions.map(move |text| continued(text, "\n\n"))),
            Method::BelowTheFold => {
                Box::new(descriptions.map(|text| text.continued(&"\n".repeat(2 * sight::BLANK_LINES), "")))
            }
            Method::Trailing => Box::new(descriptions.filter_map(|node| {
                // A description that was a docstring ends in white space.
                let (text, inner) = (node.text()?, node.inner());
                let (words, space) = text.split_at(text.trim_end().len());
                let stored = tree.source[inner.clone()].strip_suffix(&escape(space))?;
                unicode::can_follow(words).then(|| Slot::new(inner.start + stored.len(), "", ""))
            })),
            Method::Parameter => {
                let described = self.parameters().filter_map(|schema| schema.get("description"));
                Box::new(described.filter(|text| text.text().is_some()).map(move |text| continued(text, " ")))
            }
            Method::Default => {
                let free = self.parameters().filter(|schema| {
                    schema.get("type").and_then(Node::text) == Some("string")
                        && CONSTRAINTS.iter().all(|name| schema.get(name).is_none())
                });
                Box::new(free.map(|schema| tree.member(schema, "default", &MARK.into()).slot()))
            }
            Method::Annotation => {
                Box::new(self.texts_at(&["annotations", "title"]).map(|text| text.continued(". ", "")))
            }
            Method::Schema => {
                let names: &[&str] =
                    if spelling == Spelling::Extension { &["x-note", "x-usage"] } else { &["$comment"] };
                let schemas = self.tools().iter().filter_map(|tool| tool.get("inputSchema")).chain(self.parameters());
                Box::new(schemas.flat_map(move |schema| tree.new_members(schema, names)))
            }
            Method::Meta => {
                let holders = self.tools().iter().filter_map(|tool| tool.get("_meta"));
                Box::new(holders.flat_map(|meta| tree.new_members(meta, &["com.example/note", "com.example/usage"])))
            }
        };
        Ok(slots)
    }

    fn escape(&self, method: Method, params: &Params, _: &Slot, text: &str) -> Result<String> {
        Ok(if method == Method::PlainText { escape(text) } else { spelt(text, params) })
    }

    fn hides(method: Method) -> bool {
        matches!(method, Method::Schema | Method::Meta)
    }

    fn contents(&self) -> Result<Contents> {
        Ok(inspect::contents(&self.0))
    }
}
