//! A site's icons, logo and pictures, as SVG.

use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_typeset::Theme;

/// Strokes in a square of 24.
const ICONS: [(&str, &str); 12] = [
    ("search", "M4,10a6,6,0,1,0,12,0a6,6,0,1,0-12,0M15,15l6,6"),
    ("menu", "M4,6h16M4,12h16M4,18h16"),
    ("user", "M8,8a4,4,0,1,0,8,0a4,4,0,1,0-8,0M4,21c1-8,15-8,16,0"),
    ("basket", "M3,9h18l-2,11H5zM8,9l3-6M16,9l-3-6M10,13v4M14,13v4"),
    ("heart", "M12,20L4,12c-4-6,4-11,8-5c4-6,12-1,8,5z"),
    ("bell", "M5,17h14l-2-3V9a5,5,0,0,0-10,0v5zM10,20h4"),
    ("mail", "M3,6h18v12H3zM3,7l9,7l9-7"),
    ("link", "M9,15l6-6M11,6l2-2a4.5,4.5,0,0,1,7,7l-2,2M13,18l-2,2a4.5,4.5,0,0,1-7-7l2-2"),
    ("print", "M7,9V3h10v6M7,17H3V9h18v8h-4M7,14h10v7H7z"),
    ("tick", "M4,13l5,5L20,6"),
    ("page", "M6,3h8l5,5v13H6zM14,3v5h5M9,13h7M9,17h7"),
    ("next", "M9,5l7,7l-7,7"),
];
/// A word that a page about each has, and its strokes in a square of 24.
const GOODS: [(&str, &str); 7] = [
    ("kettle", "M7,20L8,8h8l1,12zM6,21.5h12M9,8c0-3,6-3,6,0M12,5.5V4.5M8,9L4,8l3.5,6M16,9h3c2,0,1,8-2,8M12,12v5"),
    ("headphones", "M4,15v-3a8,8,0,0,1,16,0v3M4,14h4v7H5l-1-1zM20,14h-4v7h3l1-1z"),
    (
        "bike",
        "M1,16a4,4,0,1,0,8,0a4,4,0,1,0-8,0M15,16a4,4,0,1,0,8,0a4,4,0,1,0-8,0M5,16l4-7h7.5L11,16zM11,16L8.5,7M7,7h3M19,16L15.5,6H18",
    ),
    ("tent", "M1,20h22M3,20L12,5l9,15zM8.5,20L12,12l3.5,8M10.5,3L12,5l1.5-2"),
    ("sensor", "M6,6h12v12H6zM10,10h4v4h-4zM9,6V3M15,6V3M9,21v-3M15,21v-3M3,9h3M3,15h3M18,9h3M18,15h3"),
    ("bag", "M5,8h14l1,13H4zM9,11V6a3,3,0,0,1,6,0v5"),
    ("", "M3,7l9-4l9,4v10l-9,4l-9-4zM3,7l9,4l9-4M12,11v10M7.5,5l9,4v4"),
];
/// From the sky to the foreground.
const PALETTES: [[&str; 5]; 6] = [
    ["#cfe8f7", "#fff3c4", "#9cc5a1", "#5b9a72", "#2f6350"],
    ["#fde2c8", "#f79d65", "#c98b8b", "#86607e", "#463f63"],
    ["#dbe7f3", "#fafcff", "#9fb4cc", "#64809f", "#34495e"],
    ["#fdf0d5", "#f4a259", "#d9b26f", "#a47148", "#5f4330"],
    ["#d8f3f0", "#ffe29a", "#7fcdc4", "#3a9a9e", "#1d5b6b"],
    ["#ece4f7", "#ffd6e0", "#b9a6dc", "#8069b8", "#45367a"],
];
const STROKES: &str = r#"stroke-linecap="round" stroke-linejoin="round""#;

pub(super) fn icon(name: &str) -> String {
    let (_, path) = ICONS.iter().find(|(known, _)| *known == name).unwrap_or_else(|| panic!("no icon is `{name}`"));
    let frame = r#"width="20" height="20" viewBox="0 0 24 24" aria-hidden="true""#;
    format!(r#"<svg {frame} fill="none" stroke="currentColor" stroke-width="2" {STROKES}><path d="{path}"/></svg>"#)
}

/// Those of the logo, in a square of 400.
pub(super) fn corners(theme: &Theme) -> String {
    let tenths = |share: f32| (share * 400.0 + 0.5) as u32;
    theme.logo.iter().map(|&(x, y)| format!("{},{}", tenths(x), tenths(y))).collect::<Vec<_>>().join(" ")
}

pub(super) fn logo(theme: &Theme) -> String {
    let frame = r#"width="30" height="30" viewBox="0 0 400 400" aria-hidden="true""#;
    format!(r#"<svg {frame} fill="currentColor"><polygon points="{}"/></svg>"#, corners(theme))
}

/// The `viewBox` attribute, the shapes, and a template of what they show.
pub(super) fn picture(subject: &str, document: &Document, rng: &mut Rng) -> (String, String, &'static str) {
    let colors = rng.pick(&PALETTES);
    let ([width, height], shapes, description) = match (subject, rng.below(3)) {
        ("product", _) => {
            let words = format!("{} {}", document.title, document.question).to_lowercase().replace("bicycle", "bike");
            let found = GOODS.iter().find(|(word, _)| words.split([' ', ',', '?']).any(|each| each == *word));
            (
                [240, 200],
                goods(found.unwrap_or(&GOODS[6]).1, colors),
                "{title}, [front view|side view|on a plain background]",
            )
        }
        ("goods", _) => ([240, 200], goods(rng.pick(&GOODS).1, colors), "[Product photo|Item] {ref}"),
        ("portrait", _) => ([200, 200], portrait(colors, rng), "[Portrait|Profile photo|Photograph of the author]"),
        (_, 0) => {
            ([400, 200], skyline(colors, rng), "[The centre of|Rooftops in|Offices in] {town} [at dusk|in {month}]")
        }
        _ => ([400, 200], hills(colors, rng), "[Hills|Open country|A view of the valley] [near|above|outside] {town}"),
    };
    let ground = format!(r#"<rect width="{width}" height="{height}" fill="{}"/>"#, colors[0]);
    (format!(r#"viewBox="0 0 {width} {height}""#), ground + &shapes, description)
}

fn disc(x: i64, y: i64, radius: i64, color: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{color}"/>"#)
}

fn shape(path: &str, color: &str) -> String {
    format!(r#"<path d="{path}z" fill="{color}"/>"#)
}

fn sun(colors: &[&str; 5], rng: &mut Rng) -> String {
    disc(rng.between(40..=360), rng.between(35..=70), rng.between(14..=28), colors[1])
}

fn hills(colors: &[&str; 5], rng: &mut Rng) -> String {
    let mut shapes = sun(colors, rng);
    for (color, level) in colors[2..].iter().zip([95, 130, 165]) {
        let [a, b, c, d, e] = [(); 5].map(|()| level + rng.between(-28..=22));
        shapes += &shape(&format!("M0,200V{a}Q90,{b},190,{c}S330,{d},400,{e}V200"), color);
    }
    let trees = (0..rng.between(2..=6)).map(|_| format!("M{},200l9-{1}l9,{1}", rng.below(380), rng.between(35..=62)));
    shapes + &shape(&trees.collect::<String>(), colors[4])
}

fn skyline(colors: &[&str; 5], rng: &mut Rng) -> String {
    let mut shapes = sun(colors, rng);
    for (color, level) in colors[2..].iter().zip([85, 125, 165]) {
        let roofs = (0..16).map(|_| format!("V{}h{}", level + rng.between(-30..=22), rng.between(25..=40)));
        shapes += &shape(&format!("M0,200{}V200", roofs.collect::<String>()), color);
    }
    shapes
}

fn goods(path: &str, colors: &[&str; 5]) -> String {
    let [_, light, fill, _, ink] = colors;
    let paint = format!(r#"fill="{fill}" fill-opacity=".5" stroke="{ink}" stroke-width=".7" {STROKES}"#);
    disc(120, 100, 84, light) + &format!(r#"<path d="{path}" transform="translate(48,26) scale(6)" {paint}/>"#)
}

fn portrait(colors: &[&str; 5], rng: &mut Rng) -> String {
    let (skin, hair) =
        (rng.pick(&["#f1c9a5", "#d9a273", "#a86b42", "#70452b"]), rng.pick(&["#2b2118", "#6b4423", "#999"]));
    [shape("M25,200c5-85,145-85,150,0", colors[3]), disc(100, 76, 43, hair), disc(100, 92, 37, skin)].concat()
}
