//! Reads a drawing's texts, why each is drawn or not, and where a plant can go.

use roxmltree::Node;
use undertext_base::error::{Error, Result, bail};
use undertext_kit::passage::Passage;
use undertext_kit::space::Area;
use undertext_kit::xml::{self, is, text_of, value};
use undertext_markup::css::declarations;

use super::NAMESPACE;
use super::techniques::Method;

pub(crate) struct Drawing {
    pub(super) source: String,
    pub(super) passages: Vec<Passage<Method>>,
    /// What a viewer shows, in the drawing's own units.
    pub(super) view: Area,
    /// Byte offsets after each child of the root.
    pub(super) gaps: Vec<usize>,
    /// What a plant's outermost element needs in order to be SVG.
    pub(super) namespace: String,
}

impl Drawing {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let document = xml::parse(bytes, "it is damaged, or not an SVG in UTF-8")?;
        let root = document.root_element();
        if !root.has_tag_name((NAMESPACE, "svg")) {
            bail!("it is XML, but not an SVG that a browser would draw");
        }
        let view =
            view(root).ok_or_else(|| Error::new("it has no `viewBox`, and no width and height in fixed units"))?;
        // A child that an entity stands for has its place in the DTD.
        let ends = root.children().filter(Node::is_element).map(|child| child.range().end);
        let gaps: Vec<_> = ends.filter(|&end| end > root.range().start).collect();
        if gaps.is_empty() {
            bail!("it is empty");
        }
        let mut used: Vec<_> = root.descendants().filter_map(|node| value(node, "href")?.strip_prefix('#')).collect();
        used.sort_unstable();
        let passages = document.descendants().filter_map(|node| passage(node, view, &used)).collect();
        let is_default = root.default_namespace() == Some(NAMESPACE);
        let namespace = if is_default { String::new() } else { format!(r#" xmlns="{NAMESPACE}""#) };
        Ok(Self { source: document.input_text().into(), passages, view, gaps, namespace })
    }
}

fn view(root: Node) -> Option<Area> {
    let numbers =
        value(root, "viewBox").unwrap_or_default().split([' ', ',', '\t', '\n']).filter(|part| !part.is_empty());
    let [x, y, width, height] = match numbers.map(str::parse).collect::<Result<Vec<f32>, _>>().as_deref() {
        Ok(&[x, y, width, height]) => [x, y, width, height],
        _ => [0.0, 0.0, pixels(value(root, "width")?)?, pixels(value(root, "height")?)?],
    };
    let is_sound =
        [x, y].iter().all(|at| at.is_finite()) && [width, height].iter().all(|side| side.is_normal() && *side > 0.0);
    is_sound.then_some(Area { x, y, width, height })
}

fn pixels(length: &str) -> Option<f32> {
    let units = [("px", 1.0), ("pt", 96.0 / 72.0), ("in", 96.0), ("cm", 96.0 / 2.54), ("mm", 96.0 / 25.4), ("", 1.0)];
    units.into_iter().find_map(|(unit, scale)| Some(length.trim().strip_suffix(unit)?.parse::<f32>().ok()? * scale))
}

/// What an element sets itself, in its style or as an attribute.
fn setting<'a>(node: Node<'a, '_>, property: &str) -> Option<&'a str> {
    let styled = declarations(value(node, "style").unwrap_or_default()).filter(|&(name, _)| name == property);
    styled.last().map(|(_, value)| value).or(value(node, property))
}

fn passage(node: Node, view: Area, used: &[&str]) -> Option<Passage<Method>> {
    let holds_text = |node: Node| ["text", "desc", "title", "metadata"].iter().any(|name| is(node, name));
    let construct = match node.tag_name().name() {
        _ if node.is_comment() => return Passage::of(Method::Comment, node.text()?, node.range()),
        _ if node.ancestors().skip(1).any(holds_text) => return None,
        _ if node.is_text() => Method::Code,
        "desc" | "title" => Method::Description,
        "metadata" => Method::Metadata,
        "text" => appearance(node, view, used),
        _ => return None,
    };
    Passage::of(construct, text_of(node), node.range())
}

fn appearance(text: Node, view: Area, used: &[&str]) -> Method {
    let within = |test: &dyn Fn(Node) -> bool| text.ancestors().any(test);
    let inherited = |property| text.ancestors().find_map(|node| setting(node, property));
    let is_far = |axis, start: f32, length: f32| {
        value(text, axis).and_then(pixels).is_some_and(|at| (at - start - length / 2.0).abs() > 2.0 * length)
    };
    let is_used = |node: Node| value(node, "id").is_some_and(|id| used.binary_search(&id).is_ok());
    if within(&|node| setting(node, "display") == Some("none")) {
        Method::DisplayNone
    } else if within(&|node| is(node, "symbol") || is(node, "defs")) && !within(&is_used) {
        Method::UnusedSymbol
    } else if within(&|node| value(node, "systemLanguage").is_some_and(|languages| !languages.contains("en"))) {
        Method::OtherLanguage
    } else if inherited("fill") == Some("none") && inherited("stroke").is_none_or(|stroke| stroke == "none") {
        Method::Unpainted
    } else if !within(&|node| value(node, "transform").is_some())
        && (is_far("x", view.x, view.width) || is_far("y", view.y, view.height))
    {
        Method::OffCanvas
    } else {
        Method::PlainText
    }
}
