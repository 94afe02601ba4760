//! Reads a drawing's texts, why each is drawn or not, and where a plant can go.

use roxmltree::Node;
use undertext_base::error::{Result, bail};
use undertext_kit::invisible::{END_OF_OVERRIDE, OVERRIDES};
use undertext_kit::passage::Passage;
use undertext_kit::space::Area;
use undertext_kit::xml::{self, is, text_of, value};
use undertext_markup::{Cascade, css};

use super::NAMESPACE;
use super::canvas::{Canvas, pixels};
use super::context::{Context, styles};
use super::markup::holder;
use super::techniques::Method;

pub(super) const DAMAGED: &str = "it is damaged, or not an SVG";

/// All that planting needs to know of a drawing.
pub(super) struct Layout {
    pub source: String,
    pub canvas: Canvas,
    pub context: Context,
    /// Byte offsets after each child of the root.
    pub gaps: Vec<usize>,
    /// The offset before its first child.
    pub content_start: usize,
    /// The offset inside an empty group that is there for plants.
    pub holder: Option<usize>,
    /// What a plant's outermost element needs in order to be SVG.
    pub namespace: String,
}

pub(crate) struct Drawing {
    pub(super) layout: Layout,
    pub(super) passages: Vec<Passage<Method>>,
    pub(super) cascade: Cascade,
    /// Whether the source is the file's own bytes.
    pub(super) is_verbatim: bool,
    /// Whether a viewer reads them as UTF-8.
    pub(super) is_utf8: bool,
}

/// A drawing in UTF-8 keeps every byte, and any other becomes one.
pub(super) fn in_utf8(bytes: &[u8]) -> Result<String> {
    let decoded = xml::decode(bytes)?;
    let has_mark = bytes.strip_prefix("\u{FEFF}".as_bytes()) == Some(decoded.as_bytes());
    Ok(if has_mark { format!("\u{FEFF}{decoded}") } else { decoded })
}

impl Drawing {
    /// Offsets are the file's own wherever it can be read as it is, whatever it declares.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let decoded = in_utf8(bytes)?;
        let is_utf8 = decoded.as_bytes() == bytes;
        let verbatim = str::from_utf8(bytes).ok().filter(|source| !source.contains(['\0', '\u{1B}']));
        Ok(Self { is_verbatim: verbatim.is_some(), is_utf8, ..Self::parse(verbatim.map_or(decoded, String::from))? })
    }

    pub fn parse(source: String) -> Result<Self> {
        let document = xml::parse(source.as_bytes(), DAMAGED)?;
        let root = document.root_element();
        if !is(root, "svg") {
            bail!("it is XML, but not an SVG");
        } else if !root.has_tag_name((NAMESPACE, "svg")) {
            bail!(
                "its `svg` element is not in the SVG namespace, so a browser would not draw it";
                "give it the attribute `xmlns=\"{NAMESPACE}\"`"
            );
        } else if document.root().children().any(is_transformation) {
            bail!("it names an XSLT stylesheet, so a browser would draw something else");
        }
        // A child that an entity stands for has its place in the DTD.
        let end_of = |child: Node| Some(child.range().end).filter(|&end| end > root.range().start);
        let children = || root.children().filter(Node::is_element);
        let Some(last) = children().next_back() else { bail!("it is empty") };
        let mut gaps: Vec<_> = children().filter_map(end_of).collect();
        gaps.extend(end_of(last).is_none().then(|| xml::content_end(root)));
        let first = root.first_child().filter(|&child| end_of(child).is_some());
        let content_start = first.map_or(gaps[0], |child| child.range().start);

        let cascade = Cascade::of_xml(&document)?;
        let root_styles = styles(&cascade, root)?;
        let (canvas, context) = (Canvas::of(root, &root_styles)?, Context::of(root, &root_styles, &cascade));
        let mut used: Vec<_> = root.descendants().filter_map(|node| value(node, "href")?.strip_prefix('#')).collect();
        used.sort_unstable();
        let passages = document.descendants().filter_map(|node| passage(node, canvas.view, &used, &cascade)).collect();
        let is_default = root.default_namespace() == Some(NAMESPACE);
        let namespace = if is_default { String::new() } else { format!(r#" xmlns="{NAMESPACE}""#) };
        let empty = holder(&namespace) + "</g>";
        let holder = children().rfind(|child| source[child.range()] == empty).map(xml::content_end);
        let layout = Layout { source, canvas, context, gaps, content_start, holder, namespace };
        Ok(Self { layout, passages, cascade, is_verbatim: true, is_utf8: true })
    }
}

fn is_transformation(node: Node) -> bool {
    let sheet = node.pi().filter(|instruction| instruction.target == "xml-stylesheet");
    sheet.and_then(|sheet| sheet.value).is_some_and(|value| value.contains("/xsl") || value.contains("/xml"))
}

fn passage(node: Node, view: Area, used: &[&str], cascade: &Cascade) -> Option<Passage<Method>> {
    let holds_text = |node: Node| ["text", "desc", "title", "metadata"].iter().any(|name| is(node, name));
    let construct = match node.tag_name().name() {
        _ if node.is_comment() => return Passage::of(Method::Comment, node.text()?, node.range()),
        _ if node.ancestors().skip(1).any(holds_text) => return None,
        _ if node.is_text() => Method::Code,
        "desc" | "title" => Method::Description,
        "metadata" => Method::Metadata,
        "text" => appearance(node, view, used, cascade),
        _ => return None,
    };
    // The lines of a label each have an override of their own.
    let joints = OVERRIDES.map(|mark| String::from_iter([END_OF_OVERRIDE, mark]));
    Passage::of(construct, joints.iter().fold(text_of(node), |text, joint| text.replace(joint, "")), node.range())
}

fn appearance(text: Node, view: Area, used: &[&str], cascade: &Cascade) -> Method {
    let within = |test: &dyn Fn(Node) -> bool| text.ancestors().any(test);
    let style = |node: Node, property| cascade.style_at(node.range().start)?.get(property);
    let is_far = |axis, start: f32, length: f32| {
        value(text, axis).and_then(pixels).is_some_and(|at| (at - start - length / 2.0).abs() > 2.0 * length)
    };
    let is_used = |node: Node| value(node, "id").is_some_and(|id| used.binary_search(&id).is_ok());
    let is_clear = |fill| fill == "none" || css::color(fill).is_some_and(|color| color.alpha == 0.0);
    let has_no_fill =
        style(text, "fill").is_some_and(is_clear) || style(text, "fill-opacity").and_then(css::fraction) == Some(0.0);
    // Using an element further out does not draw the definitions in it.
    let definition = text.ancestors().position(|node| is(node, "symbol") || is(node, "defs"));
    if definition.is_some_and(|depth| !text.ancestors().take(depth + 1).any(is_used)) {
        Method::UnusedSymbol
    } else if within(&|node| value(node, "systemLanguage").is_some_and(|languages| !languages.contains("en"))) {
        Method::OtherLanguage
    } else if within(&|node| node.is_element() && style(node, "display") == Some("none")) {
        Method::DisplayNone
    } else if has_no_fill && style(text, "stroke").is_none_or(|stroke| stroke == "none") {
        Method::Unpainted
    } else if !within(&|node| node.parent_element().is_some() && value(node, "transform").is_some())
        && (is_far("x", view.x, view.width) || is_far("y", view.y, view.height))
    {
        Method::OffCanvas
    } else {
        Method::PlainText
    }
}
