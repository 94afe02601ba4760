//! Shows that a drawing is its clean one with the plants' own markup and not a byte more, and that their labels hold.

use std::ops::Range;

use roxmltree::Node;
use undertext_base::error::{Error, Result, bail};
use undertext_kit::{Claim, Location, splice, xml};
use undertext_markup::{Spelling, Style};

use super::canvas::Canvas;
use super::context::{overruled, styles};
use super::label::{CLOSING, Label};
use super::markup::{Concealment, Manner, holder, needs_style, stylesheet};
use super::read::{DAMAGED, Drawing, Layout};
use super::techniques::Method;

/// A window may be much taller than the drawing, and shows what lies just beyond it.
const LEAST_SIDES_AWAY: f32 = 10.0;

enum Spelt<'a> {
    Concealed(Concealment<'a>),
    Label(Label),
}

pub(super) fn range_of(location: &Location) -> Option<Range<usize>> {
    let &Location::Bytes { start, end } = location else { return None };
    Some(start..end)
}

/// Whether a line of text is too far above the drawing for any window.
pub(super) fn is_out_of_reach(Canvas { view, headroom, .. }: &Canvas, baseline: f32, size: f32) -> bool {
    view.y - baseline - size >= headroom.max(LEAST_SIDES_AWAY * view.width.max(view.height))
}

pub(super) fn only_plants_added(clean: &Drawing, file: &Drawing, claims: &[Claim<Method>]) -> Result<()> {
    let Layout { source, canvas, context, namespace, .. } = &file.layout;
    if !file.is_verbatim || !file.is_utf8 && claims.iter().any(|claim| !claim.text.is_ascii()) {
        bail!("the file is not in the encoding that its plants are written in");
    }
    let spelt = claims.iter().map(|claim| {
        let error = || Error::new(format!("{} are not exactly a plant of the row's text", claim.location));
        as_written(source, namespace, claim).ok_or_else(error)
    });
    let (inserted, spelt): (Vec<_>, Vec<_>) = spelt.collect::<Result<_>>()?;
    splice::prove_rest_equal(clean.layout.source.as_bytes(), source.as_bytes(), inserted.clone())?;
    let (document, mut labels) = (xml::parse(source.as_bytes(), DAMAGED)?, Vec::new());
    let root = document.root_element();
    let is_planted = |node: Node| inserted.iter().any(|range| range.contains(&node.range().start));
    let is_holder = |node: &Node| clean.layout.holder.is_some() && source[node.range()].starts_with(&holder(namespace));
    for ((claim, range), spelt) in claims.iter().zip(&inserted).zip(spelt) {
        let mut children =
            root.children().chain(root.children().filter(is_holder).flat_map(|holder| holder.children()));
        let Some(plant) = children.find(|child| child.range() == (range.start + 1..range.end)) else {
            bail!("the plant at {} is inside one of the drawing's own elements", claim.location);
        };
        let doubt = match spelt {
            _ if context.has_policy && needs_style(claim.method) => Some("a content security policy".into()),
            Spelt::Label(label) => {
                if plant.parent() != Some(root) || !plant.next_siblings().filter(Node::is_element).all(is_planted) {
                    bail!("the label at {} is not drawn last, and could be covered", claim.location);
                }
                label.prove_legible(canvas, &labels)?;
                let doubt = if label.is_firm { None } else { doubt_of_plain(file, plant)? };
                labels.push(label);
                context.veil.as_ref().map(|property| format!("the root's `{property}`")).or(doubt)
            }
            Spelt::Concealed(_) if plant.is_element() && context.has_unseen_rules && plant.parent() == Some(root) => {
                Some(UNSEEN.into())
            }
            Spelt::Concealed(concealment) => doubt_of_concealed(file, plant, &concealment)?,
        };
        if let Some(doubt) = doubt {
            bail!("how the text at {} looks depends on {doubt}", claim.location);
        }
    }
    if labels.is_empty() && context.has_rules && !file.cascade.keeps_styles_of(&clean.cascade, &inserted) {
        bail!("its stylesheet picks elements by their position, so a plant changes how others look");
    }
    Ok(())
}

/// All the bytes of a plant and its choices, if it is as planting writes it.
fn as_written<'a>(source: &'a str, namespace: &str, claim: &Claim<Method>) -> Option<(Range<usize>, Spelt<'a>)> {
    let Range { start, end } = range_of(&claim.location)?;
    let (text, from) = (source.get(start..end)?, source[..start].rfind('\n')?);
    let before = &source[from..start];
    let (is_exact, after, spelt) = if claim.method == Method::PlainText {
        let label = Label::read(before)?;
        (before == label.opening(namespace) && label.holds(text, claim.text), CLOSING.into(), Spelt::Label(label))
    } else {
        let concealment = Concealment::read(before, Manner::of(claim.method, &claim.params));
        let (opening, closing) = concealment.surroundings(claim.text, namespace).ok()?;
        (before == opening && text == concealment.spell(claim.text).ok()?, closing, Spelt::Concealed(concealment))
    };
    (is_exact && source[end..].starts_with(&after)).then_some((from..end + after.len(), spelt))
}

const UNSEEN: &str = "rules that are not in the file";

/// What could change how a plant in a plain markup looks.
fn doubt_of_plain(file: &Drawing, plant: Node) -> Result<Option<String>> {
    let context = &file.layout.context;
    Ok(if context.has_unseen_rules {
        Some(UNSEEN.into())
    } else if context.hands_down {
        Some("what it inherits from the root".into())
    } else {
        overruled(&file.cascade, plant)?.map(|property| format!("a rule's `{property}`"))
    })
}

/// Whether the plant at these bytes is hidden whatever else the drawing says.
pub(super) fn is_sure(file: &Drawing, inserted: &Range<usize>, spelt: &Concealment) -> Result<bool> {
    let document = xml::parse(file.layout.source.as_bytes(), DAMAGED)?;
    let plant = document.descendants().find(|node| node.is_element() && inserted.contains(&node.range().start));
    plant.map_or(Ok(false), |plant| Ok(doubt_of_concealed(file, plant, spelt)?.is_none()))
}

fn doubt_of_concealed(file: &Drawing, plant: Node, spelt: &Concealment) -> Result<Option<String>> {
    let (Manner { method, spelling, also }, layout) = (spelt.manner, &file.layout);
    if spelling == Spelling::Class && !layout.source.contains(&stylesheet(&layout.namespace, spelt.id)) {
        return Ok(Some("a rule that the drawing lacks".into()));
    }
    let second = match (also, plant.descendants().find(|node| xml::is(*node, "text"))) {
        // Only as a first hiding has it a viewport of its own.
        (Some(Method::OffCanvas), _)
            if layout.context.is_moved || !is_out_of_reach(&layout.canvas, spelt.y, spelt.size) =>
        {
            Some("the window".into())
        }
        (Some(also), Some(text)) => doubt_of_hiding(file, text, also, spelt)?,
        _ => None,
    };
    Ok(doubt_of_hiding(file, plant, method, spelt)?.or(second))
}

fn doubt_of_hiding(file: &Drawing, plant: Node, method: Method, spelt: &Concealment) -> Result<Option<String>> {
    let (Layout { canvas, context, source, .. }, &Concealment { y, size, is_firm, is_clear, id, .. }) =
        (&file.layout, spelt);
    let is_undisplayed = |style: &Style| style.get("display") == Some("none");
    Ok(match method {
        Method::OffCanvas if is_firm => (y + size >= 0.0).then(|| "the window".into()),
        Method::OffCanvas if context.is_moved || !is_out_of_reach(canvas, y, size) => Some("the window".into()),
        Method::UnusedSymbol => source.contains(&format!("#sprite-{id}")).then(|| "what refers to it".into()),
        Method::Unpainted if context.decorates && !is_clear => Some("the root's `text-decoration`".into()),
        _ if is_firm => None,
        Method::DisplayNone
            if !context.has_unseen_rules && styles(&file.cascade, plant)?.iter().all(is_undisplayed) =>
        {
            None
        }
        Method::DisplayNone if spelt.manner.spelling == Spelling::Class => Some("a rule's `display`".into()),
        Method::OtherLanguage if !context.has_rules => None,
        Method::DisplayNone | Method::Unpainted | Method::OffCanvas | Method::OtherLanguage => {
            doubt_of_plain(file, plant)?
        }
        Method::Comment | Method::Description | Method::Metadata | Method::PlainText | Method::Code => None,
    })
}
