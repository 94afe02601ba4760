//! Line charts of a share, as inline SVG.

use super::markup::{Html, all, class, tag_with};

/// The styles give each a colour that suits the page's.
const COLORS: [&str; 6] = ["line-1", "line-2", "line-3", "line-4", "line-5", "line-6"];
const LEFT: f64 = 52.0;
const TOP: f64 = 10.0;
const WIDTH: f64 = 330.0;
const HEIGHT: f64 = 220.0;

/// Both coordinates of every point run from 0 to 1.
pub(super) struct Line {
    pub name: String,
    pub points: Vec<(f64, f64)>,
}

pub(super) struct Chart<'a> {
    pub x_title: &'a str,
    pub y_title: &'a str,
    pub x_ticks: Vec<(f64, String)>,
    pub lines: Vec<Line>,
    pub marks_points: bool,
}

pub(super) fn quarters() -> Vec<(f64, String)> {
    (0..=4).map(|step| (f64::from(step) / 4.0, format!("{}%", step * 25))).collect()
}

fn place(x: f64, y: f64) -> [String; 2] {
    [LEFT + x * WIDTH, TOP + (1.0 - y) * HEIGHT].map(|value| format!("{value:.1}"))
}

fn rule([x1, y1]: [String; 2], [x2, y2]: [String; 2]) -> Html {
    tag_with("line", &[("x1", &x1), ("y1", &y1), ("x2", &x2), ("y2", &y2)], "")
}

fn label([x, y]: [String; 2], anchor: &str, text: &str) -> Html {
    tag_with("text", &[("x", &x), ("y", &y), ("text-anchor", anchor)], text)
}

impl Chart<'_> {
    pub fn draw(&self) -> Html {
        let across = quarters()
            .into_iter()
            .map(|(y, text)| all([rule(place(0.0, y), place(1.0, y)), label(place(-0.02, y - 0.02), "end", &text)]));
        let down = self
            .x_ticks
            .iter()
            .map(|&(x, ref text)| all([rule(place(x, 0.0), place(x, 1.0)), label(place(x, -0.08), "middle", text)]));
        let y_title = [("transform", "translate(11 120) rotate(-90)"), ("text-anchor", "middle")];
        let titles = [label(place(0.5, -0.17), "middle", self.x_title), tag_with("text", &y_title, self.y_title)];
        let colored = || self.lines.iter().zip(COLORS.into_iter().cycle());
        let lines = colored().map(|(line, color)| self.line(line, color));
        let drawing: Html = across.chain(down).chain(titles).chain(lines).collect();
        let summary = format!("{} against {}", self.y_title, self.x_title);
        let legend = colored().map(|(line, color)| class("span", color, format!("■ {}", line.name)));
        all([
            tag_with(
                "svg",
                &[("class", "chart"), ("viewBox", "0 0 400 275"), ("role", "img"), ("aria-label", &summary)],
                drawing,
            ),
            class("div", "legend", legend.collect::<Html>()),
        ])
    }

    fn line(&self, line: &Line, color: &str) -> Html {
        let mut corners: Vec<_> = line.points.iter().map(|&(x, y)| place(x, y)).collect();
        // A curve may have a corner for each of a million files.
        corners.dedup();
        let path = corners.iter().map(|corner| corner.join(",")).collect::<Vec<_>>().join(" ");
        let dots = corners.iter().filter(|_| self.marks_points);
        let dots = dots.map(|[x, y]| tag_with("circle", &[("cx", x), ("cy", y), ("r", "3.5")], ""));
        class("g", color, dots.chain([tag_with("polyline", &[("points", &path)], "")]).collect::<Html>())
    }
}
