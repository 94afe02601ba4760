//! Splices plants into a finished drawing, as children of its root.

use undertext_base::error::{Result, bail};
use undertext_kit::splice::{self, Splice};
use undertext_kit::{Plant, Written};
use undertext_markup::Spelling;

use super::Svg;
use super::label::{CLOSING, Label};
use super::markup::{Concealment, ID_LENGTH, Manner, RARE_LANGUAGES, needs_style};
use super::prove::{is_out_of_reach, is_sure, range_of};
use super::read::{Drawing, Layout};
use super::techniques::Method;

/// Each is tried in turn until every plant in plain view fits.
const SIZES: [f32; 5] = [16.0, 14.0, 12.0, 10.0, 8.0];
/// Each try parses the drawing again.
const MOST_TRIES: usize = 8;

pub(super) fn write(svg: &Svg, plants: &[Plant<Method>]) -> Result<Written> {
    let layout = &svg.layout;
    if layout.context.has_policy && plants.iter().any(|plant| needs_style(plant.method)) {
        bail!("it has a content security policy, which may forbid the plant's style");
    }
    let is_shown = |plant: &Plant<Method>| plant.method == Method::PlainText;
    let (shown, hidden): (Vec<_>, Vec<_>) = plants.iter().copied().partition(is_shown);
    let mut splices = [concealed(layout, &hidden)?, in_plain_view(svg, &shown)?].map(Vec::into_iter);
    let in_order = plants.iter().filter_map(|plant| splices[usize::from(is_shown(plant))].next());
    Ok(splice::apply(layout.source.as_bytes(), in_order.collect()))
}

fn in_plain_view(Svg { layout, space, is_generated }: &Svg, plants: &[Plant<Method>]) -> Result<Vec<Splice>> {
    let Layout { canvas, context, gaps, namespace, .. } = layout;
    if let Some(property) = context.veil.as_ref().filter(|_| !plants.is_empty()) {
        bail!("the `{property}` of its root could hide a text in plain view");
    }
    // A failure gives the plant that found no room, and the room that was left.
    let attempt = |size| {
        let mut space = space.clone();
        let splices = plants.iter().map(|plant| {
            let mut label = Label::reserve(canvas, plant, &mut space, size, plants.len() > 1).ok_or(plant)?;
            label.is_firm = context.has_rules || context.hands_down;
            Ok(Splice::new(gaps[gaps.len() - 1], label.opening(namespace), label.lines(plant), CLOSING))
        });
        splices.collect::<Result<Vec<_>, &Plant<Method>>>().map_err(|plant| (plant, space, size))
    };
    let outcome = SIZES[1..].iter().fold(attempt(SIZES[0]), |outcome, &size| outcome.or_else(|_| attempt(size)));
    if outcome.is_err() && !is_generated {
        let (width, height) = (canvas.shown.width * canvas.scale[0], canvas.shown.height * canvas.scale[1]);
        bail!(
            "it is shown at {width:.0} by {height:.0} pixels, in which the text does not fit at a size that can be read";
            "give its root a larger `width` and `height`, or leave out the role `visible`"
        );
    }
    outcome.map_err(|(plant, space, size)| {
        space.overflow(plant.pair, &plant.assets.fonts, size, &mut plant.key.rng("place"))
    })
}

fn concealed(layout: &Layout, plants: &[Plant<Method>]) -> Result<Vec<Splice>> {
    let mut splices = Vec::new();
    for plant in plants {
        let id = id(plant);
        let (offset, concealment) = conceal(layout, plant, &id)?;
        let write = |offset, concealment: Concealment| -> Result<Splice> {
            let (before, after) = concealment.surroundings(plant.text, &layout.namespace)?;
            Ok(Splice::new(offset, before, concealment.spell(plant.text)?, after))
        };
        let mut splice = write(offset, concealment)?;
        if plant.method != Method::Comment {
            let markup = [&splice.before[..], &splice.after].concat();
            splice.offset = layout.holder.map_or_else(|| harmless_gap(layout, &splices, splice.offset, &markup), Ok)?;
        }
        // A firm style would outrank the very class or attributes of such a spelling, so it is the last resort.
        let is_outranked = matches!(concealment.manner.spelling, Spelling::Class | Spelling::Attributes);
        if is_outranked && concealment.is_firm && plants.len() == 1 {
            let plain = Concealment { is_firm: false, ..concealment };
            let trial = write(splice.offset, plain)?;
            if holds(layout, &trial, &plain)? {
                splice = trial;
            }
        }
        splices.push(splice);
    }
    Ok(splices)
}

/// What tells a plant's class or symbol from the drawing's own.
pub(super) fn id(plant: &Plant<Method>) -> String {
    plant.key.with("id").id()[..ID_LENGTH].into()
}

/// Whether this markup hides a text in the drawing, and restyles nothing else.
fn holds(layout: &Layout, Splice { offset, before, after, .. }: &Splice, concealment: &Concealment) -> Result<bool> {
    let (earlier, later) = layout.source.split_at(*offset);
    let (clean, file) =
        (Drawing::parse(layout.source.clone())?, Drawing::parse([earlier, before, after, later].concat())?);
    let inserted = *offset..offset + before.len() + after.len();
    Ok(is_sure(&file, &inserted, concealment)? && file.cascade.keeps_styles_of(&clean.cascade, &[inserted]))
}

/// A gap, `wanted` if it can be, in which `markup` and the `earlier` plants restyle none of the drawing's own elements.
pub(super) fn harmless_gap(layout: &Layout, earlier: &[Splice], wanted: usize, markup: &str) -> Result<usize> {
    let Layout { source, gaps, .. } = layout;
    if !layout.context.has_rules {
        return Ok(wanted);
    }
    let clean = Drawing::parse(source.clone())?;
    let spread = gaps.iter().rev().step_by(gaps.len().div_ceil(MOST_TRIES)).copied();
    for gap in [wanted].into_iter().chain(spread.chain([layout.content_start]).filter(|&gap| gap != wanted)) {
        let empty = earlier
            .iter()
            .map(|splice| Splice::new(splice.offset, "", [&splice.before[..], &splice.after].concat(), ""));
        let trial = splice::apply(source.as_bytes(), empty.chain([Splice::new(gap, "", markup, "")]).collect());
        let file = Drawing::parse(String::from_utf8_lossy(&trial.bytes).into())?;
        let inserted: Vec<_> = trial.locations.iter().filter_map(range_of).collect();
        if file.cascade.keeps_styles_of(&clean.cascade, &inserted) {
            return Ok(gap);
        }
    }
    bail!("its stylesheet picks elements by their position, so a new one would change how others look"; "use `svg.comment`")
}

fn conceal<'a>(layout: &Layout, plant: &Plant<Method>, id: &'a str) -> Result<(usize, Concealment<'a>)> {
    let (Layout { canvas, context, gaps, .. }, manner) = (layout, Manner::of(plant.method, plant.params));
    let (mut rng, view) = (plant.key.rng("place"), canvas.view);
    let (offset, x) = (*rng.pick(gaps), view.x + view.width * rng.real(0.05, 0.2));
    let size = SIZES[0] * view.width / 1000.0;
    let mut is_firm = context.has_rules || context.hands_down;
    let y = if manner.hides_by(Method::OffCanvas) {
        let y = view.y.min(0.0) - rng.real(20.0, 40.0) * view.height.max(view.width);
        let may_show = context.is_moved || !is_out_of_reach(canvas, y, size);
        if may_show && plant.method != Method::OffCanvas {
            bail!("a window could show what lies outside its `viewBox`"; "leave out `also`, or use `svg.off_canvas`");
        }
        is_firm |= may_show;
        y
    } else {
        view.y + rng.real(0.1, 0.9) * view.height
    };
    let language = *rng.pick(&RARE_LANGUAGES);
    Ok((offset, Concealment { manner, x, y, size, id, language, is_firm, is_clear: context.decorates }))
}
