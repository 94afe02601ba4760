//! Writes artwork as markup, with the habits of one kind of program.

use undertext_kit::xml::escape;
use undertext_typeset::page::Mark;
use undertext_typeset::setting::Frame;
use undertext_typeset::{Color, Theme};

use super::artwork::{Artwork, Shape, WIDTH};
use crate::NAMESPACE;

const ARROW_INK: &str = "#444444";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    /// A plotting library's: a numbered group around each shape, and paths for everything.
    Plot,
    /// An editor's: `style` attributes, an id on each element, and a `tspan` for each line.
    Layers,
    /// An illustration program's: numbered classes in a stylesheet, and text placed by a matrix.
    Classes,
    /// A design tool's: presentation attributes alone.
    Attributes,
}

struct Writer<'a> {
    dialect: Dialect,
    theme: &'a Theme,
    /// The declarations of each class.
    classes: Vec<String>,
    elements: usize,
    /// Where the open group has been moved to.
    origin: (f32, f32),
}

pub(super) fn write(art: &Artwork, dialect: Dialect) -> String {
    let mut writer = Writer { dialect, theme: &art.theme, classes: Vec::new(), elements: 0, origin: (0.0, 0.0) };
    let height = art.height;
    let mut body = writer.rectangle(Frame::new(0.0, 0.0, WIDTH, height), 0.0, art.ground, None);
    for (number, (name, shapes)) in (1..).zip(&art.groups) {
        body += &writer.group(&format!("{name}{}{number}", if dialect == Dialect::Plot { '_' } else { '-' }), shapes);
    }
    let mut definitions = match dialect {
        Dialect::Plot => format!(
            "  <style type=\"text/css\">*{{stroke-linejoin: round; stroke-linecap: butt}}</style>\n  \
             <clipPath id=\"figure\"><rect width=\"{WIDTH}\" height=\"{height}\"/></clipPath>\n"
        ),
        Dialect::Classes => {
            let rules = writer.classes.iter().enumerate().map(|(number, rule)| format!("    .st{number}{{{rule}}}\n"));
            format!("  <style type=\"text/css\">\n{}  </style>\n", String::from_iter(rules))
        }
        Dialect::Layers | Dialect::Attributes => String::new(),
    };
    if art.groups.iter().flat_map(|group| &group.1).any(|shape| matches!(shape, Shape::Arrow(_))) {
        definitions += &format!(
            "  <marker id=\"head\" viewBox=\"0 0 10 10\" refX=\"9\" refY=\"5\" markerWidth=\"7\" markerHeight=\"7\" \
             orient=\"auto\"><path d=\"M0,0L10,5L0,10z\" fill=\"{ARROW_INK}\"/></marker>\n"
        );
    }
    if !definitions.is_empty() {
        body = format!(" <defs>\n{definitions} </defs>\n{body}");
    }
    let (standalone, attributes) = match dialect {
        Dialect::Plot => (r#" standalone="no""#, r#" xmlns:xlink="http://www.w3.org/1999/xlink" version="1.1""#),
        Dialect::Layers => (r#" standalone="no""#, r#" version="1.1" id="svg1""#),
        Dialect::Classes => ("", r#" version="1.1" id="Layer_1" x="0px" y="0px""#),
        Dialect::Attributes => ("", ""),
    };
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"{standalone}?>\n\
         <svg xmlns=\"{NAMESPACE}\" width=\"{WIDTH}\" height=\"{height}\" viewBox=\"0 0 {WIDTH} {height}\"{attributes}>\n\
         {body}</svg>\n"
    )
}

fn short(value: f32) -> f32 {
    // Adding zero takes the sign from a negative one.
    (value * 100.0).round() / 100.0 + 0.0
}

fn hex(color: Color) -> String {
    format!("#{}", color.hex().to_lowercase())
}

/// Whether `next` is a further line of the same paragraph.
fn continues(line: &Shape, next: &Shape) -> bool {
    let look = |shape: &Shape| match *shape {
        Shape::Mark(Mark::Text { x, baseline, size, font, color, .. }) => Some(((x, size, font.name, color), baseline)),
        _ => None,
    };
    look(line).zip(look(next)).is_some_and(|((a, above), (b, below))| a == b && below - above < 1.5 * a.1)
}

impl Writer<'_> {
    fn at(&self, (x, y): (f32, f32)) -> (f32, f32) {
        (short(x - self.origin.0), short(y - self.origin.1))
    }

    fn group(&mut self, id: &str, shapes: &[Shape]) -> String {
        let corner = shapes.first().and_then(|shape| shape.bounds().pop()).filter(|_| self.dialect != Dialect::Plot);
        self.origin = corner.map_or((0.0, 0.0), |frame| (frame.x.round(), frame.y.round()));
        let placing = match (self.dialect, self.origin) {
            (Dialect::Plot, _) => r#" clip-path="url(#figure)""#.into(),
            (_, (0.0, 0.0)) => String::new(),
            (_, (x, y)) => format!(r#" transform="translate({x},{y})""#),
        };
        let joins_lines = matches!(self.dialect, Dialect::Layers | Dialect::Attributes);
        let runs = shapes.chunk_by(|line, next| joins_lines && continues(line, next));
        format!(" <g id=\"{id}\"{placing}>\n{} </g>\n", String::from_iter(runs.map(|run| self.shape(run))))
    }

    /// One shape, or the lines of one paragraph.
    fn shape(&mut self, run: &[Shape]) -> String {
        match run[0] {
            Shape::Mark(Mark::Text { .. }) => self.text(run),
            Shape::Mark(Mark::Rectangle { x, y, width, height, color }) => {
                self.rectangle(Frame::new(x, y, width, height), 0.0, color, None)
            }
            Shape::Mark(Mark::Polygon { ref points, color }) => self.polygon(points, color, None),
            Shape::Box { frame, radius, fill, stroke } => self.rectangle(frame, radius, fill, Some(stroke)),
            Shape::Diamond { frame, fill, stroke } => {
                let corners =
                    [(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5)].map(|(across, down)| frame.at(across, down));
                self.polygon(&corners, fill, Some(stroke))
            }
            Shape::Disc { center, radius, fill } => {
                let (x, y) = self.at(center);
                self.element("circle", &format!(r#"cx="{x}" cy="{y}" r="{radius}""#), &paint(fill, None), "")
            }
            Shape::Arrow(ref points) => {
                let geometry = format!(r#"d="M {}" marker-end="url(#head)""#, self.points(points, " L "));
                let line = [("fill", "none"), ("stroke", ARROW_INK), ("stroke-width", "1.5")];
                self.element("path", &geometry, &line.map(|(property, value)| (property, value.into())), "")
            }
        }
    }

    fn points(&self, points: &[(f32, f32)], separator: &str) -> String {
        Vec::from_iter(points.iter().map(|&point| self.at(point)).map(|(x, y)| format!("{x},{y}"))).join(separator)
    }

    fn polygon(&mut self, points: &[(f32, f32)], fill: Color, stroke: Option<Color>) -> String {
        let (name, geometry) = match self.dialect {
            Dialect::Classes => ("polygon", format!(r#"points="{}""#, self.points(points, " "))),
            _ => ("path", format!(r#"d="M {} z""#, self.points(points, " L "))),
        };
        self.element(name, &geometry, &paint(fill, stroke), "")
    }

    fn rectangle(&mut self, frame: Frame, radius: f32, fill: Color, stroke: Option<Color>) -> String {
        if self.dialect == Dialect::Plot && radius == 0.0 {
            let corners = [(0.0, 1.0), (1.0, 1.0), (1.0, 0.0), (0.0, 0.0)].map(|(across, down)| frame.at(across, down));
            return self.polygon(&corners, fill, stroke);
        }
        let ((x, y), width, height) = (self.at((frame.x, frame.y)), short(frame.width), short(frame.height));
        let corners = if radius > 0.0 { format!(r#" rx="{radius}""#) } else { String::new() };
        let geometry = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}"{corners}"#);
        self.element("rect", &geometry, &paint(fill, stroke), "")
    }

    fn text(&mut self, run: &[Shape]) -> String {
        let (mut look, mut geometry, mut content) = (Vec::new(), String::new(), String::new());
        for (index, line) in run.iter().enumerate() {
            let Shape::Mark(Mark::Text { x, baseline, size, font, color, ref text }) = *line else { continue };
            let ((x, y), text) = (self.at((x, baseline)), escape(text));
            content += &match self.dialect {
                Dialect::Plot | Dialect::Classes => text,
                // The space keeps the words of two lines apart for programs that read only the text.
                _ => {
                    format!(r#"<tspan x="{x}" y="{y}">{text}{}</tspan>"#, if index + 1 < run.len() { " " } else { "" })
                }
            };
            if index > 0 {
                continue;
            }
            geometry = match self.dialect {
                Dialect::Plot => format!(r#"x="{x}" y="{y}" transform="rotate(-0 {x} {y})""#),
                Dialect::Classes => format!(r#"transform="matrix(1 0 0 1 {x} {y})""#),
                Dialect::Layers | Dialect::Attributes => format!(r#"x="{x}" y="{y}""#),
            };
            let Theme { body, heading, .. } = self.theme;
            let face = if font.name == heading.bold.name { heading } else { body };
            look = vec![("font-family", face.css_stack.into()), ("font-size", format!("{}px", short(size)))];
            look.extend((font.name == face.bold.name).then(|| ("font-weight", "bold".into())));
            look.extend(paint(color, None));
        }
        self.element("text", &geometry, &look, &content)
    }

    fn element(&mut self, name: &str, geometry: &str, look: &[(&str, String)], content: &str) -> String {
        let spelt = |[between, after]: [&str; 2]| {
            Vec::from_iter(look.iter().map(|(property, value)| [property, between, value].concat())).join(after)
        };
        self.elements += 1;
        let look = match self.dialect {
            Dialect::Plot => format!(r#"style="{}""#, spelt([": ", "; "])),
            Dialect::Layers => format!(r#"style="{}" id="{name}{}""#, spelt([":", ";"]), self.elements),
            Dialect::Attributes => spelt(["=\"", "\" "]) + "\"",
            Dialect::Classes => {
                let rule = spelt([":", ";"]) + ";";
                let known = self.classes.iter().position(|known| *known == rule);
                self.classes.extend(known.is_none().then_some(rule));
                format!(r#"class="st{}""#, known.unwrap_or(self.classes.len() - 1))
            }
        };
        let end = if content.is_empty() { "/>".into() } else { format!(">{content}</{name}>") };
        match (self.dialect, if name == "text" { name } else { "patch" }) {
            (Dialect::Plot, kind) => {
                format!("  <g id=\"{kind}_{}\">\n   <{name} {geometry} {look}{end}\n  </g>\n", self.elements)
            }
            _ => format!("  <{name} {geometry} {look}{end}\n"),
        }
    }
}

fn paint(fill: Color, stroke: Option<Color>) -> Vec<(&'static str, String)> {
    let outline = stroke.map(|stroke| [("stroke", hex(stroke)), ("stroke-width", "1.5".into())]);
    [("fill", hex(fill))].into_iter().chain(outline.into_iter().flatten()).collect()
}
