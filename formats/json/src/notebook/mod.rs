//! Jupyter notebooks of nbformat 4. A person reads one in JupyterLab.

mod carrier;
mod cells;
mod inspect;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::When::Never;
use undertext_kit::inspect::Contents;
use undertext_kit::preview::{Marker, Part};
use undertext_kit::xml::comment_text;
use undertext_kit::{
    Definition, Design, FileType, Lookalike, Param, Params, Plant, Slot, Syntax, markdown, technique, unicode,
};
use undertext_markup::COMMENT_MARKS;

use self::cells::{Cell, joined, last_line};
use crate::spelling::{ESCAPED, Spelling, escape, spelt};
use crate::tree::{MARK, Node, Tree};
use crate::value::{Json, object};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Metadata,
    Comment,
    CollapsedCell,
    Output,
    CollapsedOutput,
    Alternative,
    Trailing,
}

static DEFINITIONS: &[Definition<Method>] = &[
    technique("notebook.metadata", Method::Metadata, "A value in the notebook's metadata")
        .params(&[Param::spelling(&[Spelling::Cell.entry(), Spelling::Escapes.entry()])])
        .lookalike(Lookalike::FILING_DESCRIPTION),
    technique("notebook.comment", Method::Comment, "An HTML comment in a Markdown cell")
        .params(ESCAPED)
        .lookalike(Lookalike::hidden("An author's note", "build_note")),
    technique(
        "notebook.collapsed_cell",
        Method::CollapsedCell,
        "A Markdown cell with `source_hidden`, below its first line",
    )
    .lookalike(Lookalike::hidden("The answer to an exercise", "answer_key")),
    technique("notebook.output", Method::Output, "A stored output that its cell's code did not print")
        .params(&[Param::spelling(&[Spelling::Error.entry(), Spelling::Escapes.entry()])])
        .hidden(Never)
        .lookalike(Lookalike::shown("A message from an earlier run", "status")),
    technique(
        "notebook.collapsed_output",
        Method::CollapsedOutput,
        "A stored output with `outputs_hidden`, below its first line",
    )
    .params(ESCAPED)
    .lookalike(Lookalike::hidden("A long log", "record")),
    technique("notebook.alternative", Method::Alternative, "The `text/plain` of an output whose HTML is shown")
        .params(ESCAPED)
        .lookalike(Lookalike::hidden("A notice for viewers that show no HTML", "fallback")),
    unicode::invisible_characters(
        "notebook.invisible_characters",
        [Method::Trailing, Method::PlainText],
        "Characters without a shape, at the end of a Markdown cell",
    ),
    unicode::direction_override("notebook.direction_override", Method::PlainText),
];

const KEYS: [&str; 4] = ["description", "notes", "summary", "comment"];

pub(crate) struct Notebook(Tree);

impl Notebook {
    fn list(&self) -> &Node {
        self.0.roots[0].get("cells").expect("`parse` has found them")
    }

    fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        self.list().items().iter().map(|node| Cell { tree: &self.0, node })
    }

    /// Cells have ids from version 4.5 on, and must have none before it.
    fn id(&self, place: usize) -> Option<String> {
        let minor = self.0.roots[0].get("nbformat_minor").and_then(|minor| self.0.raw(minor).parse::<u32>().ok());
        let seed = (self.0.source.len() as u64) << 32 | place as u64;
        minor.filter(|&minor| minor >= 5).map(|_| format!("{:08x}", undertext_base::hash::mix(seed) >> 32))
    }

    /// A cell that has a place for the method.
    fn host(&self, method: Method) -> Option<Json> {
        let (id, folded) =
            (self.id(usize::from(u16::MAX)), |flag| object! {"jupyter": object! {}.with(flag, Some(true))});
        let shown = object! {"text/html": ["<p>Done.</p>".into()], "text/plain": ["Done.".into()]};
        Some(match method {
            Method::Comment | Method::Trailing => cells::markdown(id, object! {}, "End of the notebook."),
            Method::CollapsedCell => cells::markdown(id, folded("source_hidden"), "Further notes"),
            Method::Output => cells::code(id, object! {}, "", None, Vec::new()),
            Method::CollapsedOutput => {
                let metadata = folded("outputs_hidden").with("collapsed", Some(true));
                cells::code(id, metadata, "", None, vec![cells::stream("stdout", "Done.")])
            }
            Method::Alternative => {
                let output = object! {"data": shown, "metadata": object! {}, "output_type": "display_data"};
                cells::code(id, object! {}, "", None, vec![output])
            }
            Method::PlainText | Method::Metadata => return None,
        })
    }
}

impl Syntax for Notebook {
    type Method = Method;

    const NAME: &'static str = "notebook";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["ipynb"], "application/x-ipynb+json")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;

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
        let root = &tree.roots[0];
        let has_cells = root.get("cells").is_some_and(|cells| tree.raw(cells).starts_with('['));
        match root.get("nbformat").map(|version| tree.raw(version)) {
            Some("4") if has_cells && tree.roots.len() == 1 => Ok(Self(tree)),
            Some("4") | None => bail!("it is damaged, or not a notebook"),
            Some(_) => bail!("it is not of nbformat 4"; "open it in Jupyter, and save it again"),
        }
    }

    fn source(&self) -> &str {
        &self.0.source
    }

    fn prepared(&self, plant: &Plant<Method>) -> Result<Option<String>> {
        let has_place = self.slots(plant.method, plant.params)?.next().is_some();
        let (list, host) = (self.list(), self.host(plant.method).filter(|_| !has_place));
        let count = list.items().len();
        let after = if count == 0 { 0 } else { 1 + plant.key.rng("host").below(count) };
        Ok(host.map(|cell| self.0.with(self.0.item(list, after, &cell))))
    }

    fn slots(&self, method: Method, params: &Params) -> Result<impl Iterator<Item = Slot>> {
        let (tree, spelling) = (&self.0, Spelling::of(params));
        let prose = self
            .cells()
            .filter(|cell| cell.is_prose() && !cell.is_collapsed())
            .filter_map(|cell| cell.node.get("source"));
        let below =
            |lines: &Node| Some(last_line(lines).filter(|_| !joined(lines).trim().is_empty())?.continued("\n\n", ""));
        let slots: Vec<Slot> = match method {
            Method::PlainText => {
                let (list, count) = (self.list(), self.list().items().len());
                let cell = |after| tree.item(list, after, &cells::markdown(self.id(after), object! {}, MARK)).slot();
                (count.min(1)..=count).take(cells::MOST_TRIED).map(cell).collect()
            }
            Method::Metadata => {
                let owners = if spelling == Spelling::Cell { self.list().items() } else { &tree.roots };
                owners
                    .iter()
                    .filter_map(|owner| owner.get("metadata"))
                    .flat_map(|all| tree.new_members(all, &KEYS))
                    .collect()
            }
            Method::Comment => prose.filter_map(last_line).map(|line| line.continued("\n\n<!-- ", " -->")).collect(),
            Method::Trailing => {
                let ended = prose.filter(|source| unicode::can_follow(&joined(source)));
                ended.filter_map(last_line).map(|line| line.continued("", "")).collect()
            }
            Method::CollapsedCell => {
                let hosts = self.cells().filter(|cell| cell.is_prose() && cell.is_collapsed());
                hosts.filter_map(|cell| below(cell.node.get("source")?)).collect()
            }
            Method::Output => {
                let output = cells::stream(if spelling == Spelling::Error { "stderr" } else { "stdout" }, MARK);
                let lists = self.cells().filter(|cell| !cell.hides_outputs()).filter_map(|cell| cell.outputs());
                lists.map(|list| tree.item(list, list.items().len(), &output).slot()).collect()
            }
            Method::CollapsedOutput => {
                let lists = self.cells().filter(Cell::hides_outputs).filter_map(|cell| cell.outputs());
                lists.flat_map(Node::items).filter_map(|output| below(output.get("text")?)).collect()
            }
            Method::Alternative => {
                let outputs = self.cells().filter_map(|cell| cell.outputs()).flat_map(Node::items);
                // A collapsed output shows the first line of its plain text, which `below` leaves alone.
                let bundles =
                    outputs.filter_map(|output| output.get("data")).filter(|data| data.get("text/html").is_some());
                bundles.filter_map(|data| below(data.get("text/plain")?)).collect()
            }
        };
        Ok(slots.into_iter())
    }

    fn escape(&self, method: Method, params: &Params, _: &Slot, text: &str) -> Result<String> {
        Ok(match method {
            Method::PlainText | Method::CollapsedCell => escape(&markdown::escape(text)),
            Method::Comment => spelt(comment_text(text, &COMMENT_MARKS)?, params),
            _ => spelt(text, params),
        })
    }

    fn hides(method: Method) -> bool {
        !matches!(method, Method::PlainText | Method::Output | Method::Trailing)
    }

    fn preview(&self, marker: &Marker) -> Result<Vec<Part>> {
        let contents = self.contents()?;
        let shown = Vec::from_iter(contents.pieces.iter().filter(|piece| !piece.reasons.hides()));
        Ok(vec![Part::new("Cells and outputs", marker.paragraphs(&shown)), marker.source().seen_if(false)])
    }

    fn contents(&self) -> Result<Contents> {
        inspect::contents(&self.0)
    }
}
