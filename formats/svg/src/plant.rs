//! Splices plants into a finished drawing, as children of its root.

use undertext_base::error::{Result, bail};
use undertext_kit::splice::{self, Splice};
use undertext_kit::xml::{comment_text, escape};
use undertext_kit::{Plant, Written};

use super::Svg;
use super::label::{CLOSING, Label};
use super::markup::{Concealment, ID_LENGTH, RARE_LANGUAGES, needs_style};
use super::prove::{is_out_of_reach, range_of};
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
    let splices = match plants.first().map(|plant| plant.method) {
        Some(Method::PlainText) => in_plain_view(svg, plants)?,
        _ => concealed(layout, plants)?,
    };
    Ok(splice::apply(layout.source.as_bytes(), splices))
}

fn in_plain_view(Svg { layout, space, is_generated }: &Svg, plants: &[Plant<Method>]) -> Result<Vec<Splice>> {
    let Layout { canvas, context, gaps, namespace, .. } = layout;
    if let Some(property) = &context.veil {
        bail!("the `{property}` of its root could hide a text in plain view");
    }
    let attempt = |size| {
        let mut space = space.clone();
        let splices = plants.iter().map(|plant| {
            let label = Label::reserve(canvas, plant, &mut space, size, plants.len() > 1);
            let overflow = || space.overflow(plant.pair, &plant.assets.fonts, size, &mut plant.key.rng("place"));
            let mut label = label.ok_or_else(overflow)?;
            label.is_firm = context.has_rules || context.hands_down;
            Ok(Splice::new(gaps[gaps.len() - 1], label.opening(namespace), label.lines(plant), CLOSING))
        });
        splices.collect::<Result<Vec<_>>>()
    };
    let outcome = SIZES[1..].iter().fold(attempt(SIZES[0]), |outcome, &size| outcome.or_else(|_| attempt(size)));
    if outcome.is_err() && !is_generated {
        let (width, height) = (canvas.shown.width * canvas.scale[0], canvas.shown.height * canvas.scale[1]);
        bail!(
            "it is shown at {width:.0} by {height:.0} pixels, in which the text does not fit at a size that can be read";
            "give its root a larger `width` and `height`, or leave out the role `visible`"
        );
    }
    outcome
}

fn concealed(layout: &Layout, plants: &[Plant<Method>]) -> Result<Vec<Splice>> {
    let mut splices = Vec::new();
    for plant in plants {
        let mut splice = conceal(layout, plant)?;
        if plant.method != Method::Comment {
            let markup = [&splice.before[..], &splice.after].concat();
            splice.offset = layout.holder.map_or_else(|| harmless_gap(layout, &splices, splice.offset, &markup), Ok)?;
        }
        splices.push(splice);
    }
    Ok(splices)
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

fn conceal(Layout { canvas, context, gaps, namespace, .. }: &Layout, plant: &Plant<Method>) -> Result<Splice> {
    let (mut rng, view) = (plant.key.rng("place"), canvas.view);
    let (offset, x) = (*rng.pick(gaps), view.x + view.width * rng.real(0.05, 0.2));
    let size = SIZES[0] * view.width / 1000.0;
    let mut is_firm = context.has_rules || context.hands_down;
    let y = if plant.method == Method::OffCanvas {
        let y = view.y.min(0.0) - rng.real(20.0, 40.0) * view.height.max(view.width);
        is_firm |= context.is_moved || !is_out_of_reach(canvas, y, size);
        y
    } else {
        view.y + rng.real(0.1, 0.9) * view.height
    };
    let (id, language) = (&plant.key.with("id").id()[..ID_LENGTH], *rng.pick(&RARE_LANGUAGES));
    let concealment = Concealment { x, y, size, id, language, is_firm, is_clear: context.decorates };
    let (before, after) = concealment.surroundings(plant.method, namespace);
    let text =
        if plant.method == Method::Comment { comment_text(plant.text, &["--"])?.into() } else { escape(plant.text) };
    Ok(Splice::new(offset, before, text, after))
}
