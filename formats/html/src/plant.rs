//! Splices plants into a finished page, leaving every other byte as it was.

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_kit::Value::Word;
use undertext_kit::splice::{self, Splice};
use undertext_kit::xml::comment_text;
use undertext_kit::{Params, Plant, Written};
use undertext_markup::{BLUE_PIXEL, COMMENT_MARKS, Page, TRANSPARENT_PIXEL, css, escape};
use undertext_typeset::{Color, is_right_to_left};

use super::techniques::{Method, RULE};

const ONE_PIXEL_BOX: &str = "position:absolute;width:1px;height:1px;overflow:hidden;white-space:nowrap";
/// Undoes whatever box the page's own styles give an element.
const BARE: &str = "margin:0;padding:0;border:0;background:none";

const CLASSES: [&str; 6] = ["tab-pane", "is-collapsed", "panel-extra", "js-pending", "step-next", "note-alt"];

/// Gives every file of the group the classes that its plants need.
pub(super) fn prepare(page: &mut Page, plants: &[Plant<Method>]) {
    let classed = plants.iter().filter(|plant| plant.method == Method::Stylesheet);
    let rule = |plant: &Plant<Method>| {
        let style = hiding_style(class_way(plant.params), page, &mut plant.key.rng("rule"));
        format!(".{}{{{style}}}", class(plant))
    };
    let rules: String = classed.map(rule).collect();
    if !rules.is_empty() {
        let offset = page.head_gaps.last().copied().unwrap_or(page.prologue_end);
        *page = Page::parse(splice::apply(&page.bytes, vec![Splice::new(offset, "<style>", rules, "</style>")]).bytes);
    }
}

/// With a suffix such as build tools add, so that it is none of the page's own.
fn class(plant: &Plant<Method>) -> String {
    format!("{}-{}", plant.pick("class", &CLASSES), &plant.key.with("class").id()[..5])
}

pub(super) fn class_way(params: &Params) -> Method {
    match params.get(&RULE) {
        Word("invisible") => Method::Invisible,
        Word("transparent") => Method::Transparent,
        Word("tiny") => Method::Tiny,
        Word("offscreen") => Method::Offscreen,
        _ => Method::DisplayNone,
    }
}

/// Hidden elements leave the flow, so that nothing else moves, and the page grows no longer.
fn hiding_style(way: Method, page: &Page, rng: &mut Rng) -> String {
    // A page scrolls towards the side on which its lines end.
    let side = if page.is_right_to_left { "right" } else { "left" };
    let distance = rng.pick(&[5000, 9000, 9999, 10000]);
    match way {
        Method::Offscreen => format!("position:absolute;{side}:-{distance}px;width:600px"),
        Method::Invisible => "visibility:hidden;position:fixed".into(),
        Method::Transparent => "opacity:0;position:fixed;pointer-events:none".into(),
        Method::Tiny => format!("font-size:0;position:absolute;{BARE}"),
        _ => "display:none".into(),
    }
}

pub(super) fn write(page: &Page, plants: &[Plant<Method>]) -> Result<Written> {
    Ok(splice::apply(&page.bytes, plants.iter().map(|plant| splice(page, plant)).collect::<Result<_>>()?))
}

fn splice(page: &Page, plant: &Plant<Method>) -> Result<Splice> {
    let mut rng = plant.key.rng("place");
    let end = page.body_edges[1].unwrap_or(page.bytes.len());
    let edges = [page.body_edges[0].unwrap_or(end), end];
    let offsets = match plant.method {
        Method::Meta | Method::PrintOnly if page.head_gaps.is_empty() => &[page.prologue_end][..],
        Method::Meta | Method::PrintOnly => &page.head_gaps,
        Method::SkipLink => &edges[..1],
        // Only a child of the body is sure to get behind all the content.
        Method::SameColor if page.backdrop.has_layers => &edges,
        _ if page.block_gaps.is_empty() => &edges,
        _ => &page.block_gaps,
    };
    let offset = *rng.pick(offsets);
    let text = match plant.method {
        Method::Comment => page.charset.encode_comment(comment_text(plant.text, &COMMENT_MARKS)?)?,
        Method::PrintOnly => css::escape(plant.text).into(),
        _ => page.charset.encode_markup(&escape(plant.text)),
    };
    let (before, after) = wrapper(plant, page, &mut rng)?;
    Ok(Splice { offset, before, text, after })
}

/// The markup before and after the text.
fn wrapper(plant: &Plant<Method>, page: &Page, rng: &mut Rng) -> Result<(String, String)> {
    let direction =
        if page.is_right_to_left || plant.pair.into_iter().any(is_right_to_left) { r#" dir="auto""# } else { "" };
    let paragraph = |style: &str| (format!(r#"<p{direction} style="{}">"#, escape(style)), "</p>".into());
    let image = |source: &str, rest: &str| (r#"<img alt=""#.into(), format!(r#"" src="{source}" {rest}>"#));
    let on_empty_element =
        |attributes: &str| (format!(r#"<span style="position:absolute" {attributes}=""#), r#""></span>"#.into());
    let offscreen = hiding_style(Method::Offscreen, page, rng);
    Ok(match plant.method {
        Method::PlainText => (format!("<p{direction}>"), "</p>".into()),
        Method::Comment => ("<!-- ".into(), " -->".into()),
        Method::DisplayNone | Method::Invisible | Method::Transparent | Method::Tiny => {
            paragraph(&hiding_style(plant.method, page, rng))
        }
        Method::Stylesheet => (format!(r#"<p class="{}"{direction}>"#, class(plant)), "</p>".into()),
        Method::PrintOnly => (format!("<style>{}", css::PRINT_NOTE[0]), format!("{}</style>", css::PRINT_NOTE[1])),
        Method::DataAttribute => {
            on_empty_element(rng.pick::<&str>(&["data-note", "data-state", "data-config", "data-info"]))
        }
        Method::AriaLabel => on_empty_element(r#"role="note" aria-label"#),
        Method::HiddenInput => {
            let name = rng.pick(&["context", "ref", "source", "notes"]);
            (format!(r#"<input type="hidden" name="{name}" value=""#), r#"">"#.into())
        }
        Method::Template => ("<template>".into(), "</template>".into()),
        Method::SameColor => match page.backdrop.color() {
            // Behind the content, or its letters would cut into the text that follows.
            Ok(color) => paragraph(&format!("color:{color};position:absolute;z-index:-1;text-shadow:none;{BARE}")),
            Err(reason) => bail!("the colour behind the page cannot be known: {reason}"),
        },
        Method::AltText => {
            image(TRANSPARENT_PIXEL, &format!(r#"width="1" height="1" style="position:absolute;{BARE}""#))
        }
        Method::OnePixel => (format!(r#"<p aria-hidden="true" style="{ONE_PIXEL_BOX};{BARE}">"#), "</p>".into()),
        Method::Note => paragraph("font-size:.85em;font-style:italic"),
        Method::Offscreen => paragraph(&offscreen),
        Method::Meta => {
            let name = rng.pick(&["description", "keywords", "abstract", "subject"]);
            (format!(r#"<meta name="{name}" content=""#), r#"">"#.into())
        }
        Method::Banner => paragraph(&format!("color:#ffffff;background:#{};padding:10px 14px", Color::BANNER.hex())),
        Method::Icon => image(BLUE_PIXEL, r#"width="32" height="32""#),
        Method::ScreenReaderText => paragraph(&format!("{ONE_PIXEL_BOX};{BARE}")),
        Method::SkipLink => (format!(r##"<a href="#main" style="{offscreen}">"##), "</a>".into()),
    })
}
