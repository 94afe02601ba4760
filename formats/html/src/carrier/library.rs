//! The rules that a site ships for all its other pages. They are most of a real page's weight, and match nothing here.

use undertext_base::hash::Rng;

use super::sheet::{Habit, Sheet, stem, utility};

/// Their size in kilobytes, at each tenth of real pages.
const SIZES: [i64; 11] = [0, 3, 7, 11, 15, 19, 25, 35, 55, 95, 160];
pub(super) const BLOCKS: &str = "accordion alert avatar-group calendar carousel chart checkout chip comparison \
    countdown datepicker drawer editor embed empty-state filter gallery-grid lightbox loader map masonry media \
    notification offcanvas pagination player poll popover pricing progress quiz range ribbon skeleton slider spinner \
    stepper switch testimonial timeline toolbar tooltip upload video wizard";
const ELEMENTS: &str =
    "inner header body footer title text item link icon image button list label meta overlay control";
const STATES: [&str; 8] = ["", "", "", "", ":hover", ":focus-visible", ".is-active", ">svg"];
/// A `#` is a small number.
const DECLARATIONS: [&str; 24] = [
    "display:flex;align-items:center",
    "display:grid;grid-template-columns:repeat(#,minmax(0,1fr))",
    "display:inline-block;vertical-align:middle",
    "position:relative;z-index:#",
    "position:absolute;top:#px;right:#px",
    "margin:0 0 #px",
    "margin-inline:auto;max-width:#0rem",
    "padding:#px 1#px",
    "padding-block:.#rem",
    "gap:#px",
    "color:$muted",
    "color:$accent;font-weight:600",
    "background-color:$pale",
    "background:linear-gradient(1#0deg,$tint,transparent)",
    "border:1px solid $line;border-radius:#px",
    "border-bottom:2px solid $action",
    "box-shadow:0 #px 1#px rgba(0,0,0,.1#)",
    "font-size:1.#rem;line-height:1.#",
    "letter-spacing:.0#em;text-transform:uppercase",
    "overflow:hidden;text-overflow:ellipsis;white-space:nowrap",
    "transition:opacity .#s ease-in-out,transform .#s ease",
    "-webkit-user-select:none;user-select:none;cursor:pointer",
    "width:#0%;min-height:#rem",
    "transform:translateY(-#px)",
];
const BREAKPOINTS: [(&str, u32); 5] = [("sm", 640), ("md", 768), ("lg", 1024), ("xl", 1280), ("xxl", 1536)];
const SPACINGS: &str = "margin margin-top margin-right margin-bottom margin-left padding padding-top padding-right \
    padding-bottom padding-left gap width height";
const HUES: [(&str, [u32; 3]); 10] = [
    ("slate", [96, 112, 136]),
    ("red", [226, 62, 58]),
    ("orange", [240, 120, 30]),
    ("amber", [236, 166, 20]),
    ("green", [40, 176, 92]),
    ("teal", [24, 170, 160]),
    ("sky", [22, 156, 226]),
    ("indigo", [92, 98, 232]),
    ("violet", [144, 88, 236]),
    ("pink", [228, 70, 150]),
];

pub(super) fn draw(sheet: &Sheet, rng: &mut Rng) -> String {
    let tenth = rng.below(SIZES.len() - 1);
    let size = rng.between(1000 * SIZES[tenth]..=1000 * SIZES[tenth + 1]) as usize;
    let mut css = String::with_capacity(size + 4096);
    let (blocks, elements) = (Vec::from_iter(BLOCKS.split(' ')), Vec::from_iter(ELEMENTS.split(' ')));
    for turn in 0.. {
        css += &sheet.finished(&match (sheet.habit, BREAKPOINTS.get(turn)) {
            (Habit::Utility, _) => scale(turn, rng),
            (Habit::Bem, Some(&breakpoint)) => columns(breakpoint),
            _ => component(sheet, rng.pick::<&str>(&blocks), &elements, rng),
        });
        if css.len() >= size {
            break;
        }
    }
    css
}

fn from_width(width: u32, rules: &str) -> String {
    format!("@media (min-width:{width}px){{{rules}}}")
}

fn columns((name, width): (&str, u32)) -> String {
    let column = |span: u32| format!(".col-{name}-{span}{{flex:0 0 auto;width:{:.4}%}}", f64::from(span) / 0.12);
    from_width(width, &(1..=12).map(column).collect::<String>())
}

fn component(sheet: &Sheet, block: &str, elements: &[&str], rng: &mut Rng) -> String {
    let rule = |rng: &mut Rng| {
        let class = sheet.class(&format!("{block}__{}", rng.pick(elements)));
        let first = rng.below(DECLARATIONS.len());
        // The step shares no factor with their number, so none comes twice.
        let chosen = (0..2 + rng.below(4)).map(|turn| DECLARATIONS[(first + 7 * turn) % DECLARATIONS.len()]);
        let declarations = chosen.collect::<Vec<_>>().join(";").replace('#', &rng.between(2..=9).to_string());
        format!(".{class}{}{{{declarations}}}", rng.pick(&STATES))
    };
    let rules: String = (0..3 + rng.below(6)).map(|_| rule(rng)).collect();
    if rng.coin() { rules + &from_width(rng.pick(&BREAKPOINTS).1, &rule(rng)) } else { rules }
}

/// The utility classes for one property. The plain ones come first, and then those for states and wider windows.
fn scale(turn: usize, rng: &mut Rng) -> String {
    const COLORED: [&str; 3] = ["background", "color", "border-color"];
    let spacings = SPACINGS.split(' ').count();
    let each = spacings + HUES.len();
    let breakpoint = (turn / each % 6).checked_sub(1).map(|number| BREAKPOINTS[number]);
    let state = ["", "hover", "focus", "active"][turn / each / 6 % 4];
    let variants = [breakpoint.map_or("", |(name, _)| name), state].into_iter().filter(|name| !name.is_empty());
    let prefix: String = variants.flat_map(|name| [name, "\\:"]).collect();
    let colon = if state.is_empty() { "" } else { ":" };
    let rule =
        |class: String, property: &str, value: String| format!(".{prefix}{class}{colon}{state}{{{property}:{value}}}");
    let rules: String = match SPACINGS.split(' ').nth(turn % each) {
        // A part may use one of these classes, and then means the same by it.
        Some(property) => {
            let (stem, lengths) = (stem(property), (0..=24).filter(|_| rng.below(4) > 0));
            lengths
                .map(|step| format!("{}px", 4 * step))
                .map(|size| rule(utility(stem, &size), property, size))
                .collect()
        }
        None => {
            let (hue, middle) = HUES[turn % each - spacings];
            let shade = |step: u32| {
                let [red, green, blue] = middle.map(|level| match step {
                    ..5 => 255 - (255 - level) * step / 5,
                    _ => level * (12 - step) / 7,
                });
                format!("rgb({red} {green} {blue}/var(--opacity,1))")
            };
            let all = COLORED.into_iter().flat_map(|property| (1..=9).map(move |step| (property, step)));
            all.map(|(property, step)| rule(format!("{}-{hue}-{step}00", stem(property)), property, shade(step)))
                .collect()
        }
    };
    breakpoint.map_or(rules.clone(), |(_, width)| from_width(width, &rules))
}
