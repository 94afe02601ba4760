//! Draws a file's sketch, either as a person sees the file or with all that it hides revealed.

use undertext_base::hash::sha256;
use undertext_kit::Revealed;
use undertext_kit::inspect::Reason;
use undertext_kit::preview::{Area, Block, Line, Mark, Part, Run, Shape};

use super::frame::frame;
use super::markup::{Html, all, class, each, scrolling, tag, tag_with};

const WHOLE: Area = [0.0, 0.0, 1.0, 1.0];
/// So much of a box is shown off its page, as a share of the page.
const FARTHEST: f64 = 0.6;
/// A box that is far off starts this share of the page away from it.
const MARGIN: f64 = 0.05;
/// In bytes.
const LONG_CELL: usize = 24;

/// A picture or a sound that a page needs beside it. It is named by its content, so that copies are stored once.
pub(super) fn media(block: &Block) -> Option<(String, &[u8])> {
    let (bytes, ending) = match block {
        Block::Picture { png: Some(png), .. } | Block::Enhanced(Revealed::Png(png)) => (png, "png"),
        Block::Enhanced(Revealed::Wav(wav)) => (wav, "wav"),
        _ => return None,
    };
    Some((format!("previews/{}.{ending}", &sha256(bytes)[..32]), bytes))
}

/// A box with a caption, and a button that enlarges it. No other on its page has this `id`.
pub(super) fn figure(id: &str, caption: &str, content: Html) -> Html {
    let words = all([class("span", "closed", "Enlarge"), class("span", "open", "Close")]);
    let bar = tag("figcaption", all([tag("span", caption), tag_with("button", &[("popovertarget", id)], words)]));
    class("div", "slot", tag_with("figure", &[("id", id), ("popover", "")], all([bar, scrolling(caption, content)])))
}

#[derive(Clone, Copy)]
pub(super) struct Painter<'a> {
    /// What leads from the page to the gallery's folder.
    pub root: &'a str,
    /// The file's name in that folder.
    pub file: &'a str,
    /// What the file is called for those who cannot see it.
    pub label: &'a str,
    pub is_revealed: bool,
    /// A text to write beside a picture's mark.
    pub callout: Option<&'a str>,
}

impl Painter<'_> {
    pub fn part(self, part: &Part) -> Html {
        class("div", "sketch", each(part.blocks.iter().map(|block| self.block(block))))
    }

    pub fn block(self, block: &Block) -> Html {
        let address = format!("{}{}", self.root, media(block).map_or(self.file.into(), |(name, _)| name));
        let alt = format!("{}{}", self.label, if self.is_revealed { ", revealed" } else { "" });
        let picture = || tag_with("img", &[("src", &address), ("loading", "lazy"), ("alt", &alt)], "");
        let player =
            || tag_with("audio", &[("src", &address), ("controls", ""), ("preload", "none"), ("aria-label", &alt)], "");
        match block {
            Block::Heading(line) | Block::Paragraph(line) if !self.shows(line) => Html::default(),
            Block::Heading(line) => tag_with("p", &[("class", "heading"), ("dir", "auto")], self.line(line)),
            Block::Paragraph(line) => tag_with("p", &[("dir", "auto")], self.line(line)),
            Block::Gap(count) => class("p", "gap", format!("[{count} more, which the file has]")),
            Block::Fields(fields) => {
                let shown = fields.iter().filter(|(_, line)| self.shows(line));
                tag("dl", each(shown.map(|(name, line)| all([tag("dt", name), tag("dd", self.line(line))]))))
            }
            Block::Table { columns, rows, is_sheet } => self.table(columns, rows, *is_sheet),
            Block::Slide { ratio, shapes } => self.slide(*ratio, shapes),
            Block::Source(line) => tag("pre", self.line(line)),
            Block::Page { html, marked, .. } => {
                frame(if self.is_revealed { marked } else { html }, &alt, self.is_revealed)
            }
            Block::Picture { ratio, marks, .. } => canvas(*ratio, picture(), self.marks(marks)),
            Block::Drawing | Block::Enhanced(Revealed::Png(_)) => picture(),
            Block::Recording { peaks, marks } => all([canvas(6.0, waveform(peaks), self.marks(marks)), player()]),
            Block::Enhanced(Revealed::Wav(_)) => player(),
        }
    }

    fn shows(self, line: &Line) -> bool {
        line.iter().any(|run| self.is_revealed || !run.reasons.hides())
    }

    pub fn line(self, line: &[Run]) -> Html {
        each(line.iter().map(|Run { text, reasons, plant }| {
            let why = || Vec::from_iter(reasons.iter().map(|reason| reason.to_string())).join(", ");
            match (self.is_revealed, plant) {
                (false, _) if reasons.hides() => Html::default(),
                (true, Some(_)) if reasons.has(Reason::InvisibleCharacters) => {
                    all([class("small", "decoded", "decoded: "), tag("mark", text)])
                }
                (true, Some(_)) => tag("mark", with_controls_named(text)),
                (true, None) if reasons.hides() => tag_with("span", &[("class", "unseen"), ("title", &why())], text),
                _ => text.into(),
            }
        }))
    }

    fn table(self, columns: &[usize], rows: &[(usize, Vec<Line>)], is_sheet: bool) -> Html {
        let is_left_out = |line: &Line| !line.is_empty() && !self.shows(line);
        // A person is shown no row and no column that holds only hidden cells.
        let is_shown =
            |cells: Vec<&Line>| cells.iter().any(|line| self.shows(line)) || !cells.into_iter().any(is_left_out);
        let shown = Vec::from_iter(
            (0..columns.len()).filter(|&at| is_shown(rows.iter().map(|(_, cells)| &cells[at]).collect())),
        );
        let letters = shown.iter().map(|&at| tag_with("th", &[("scope", "col")], column_name(columns[at])));
        let header = is_sheet.then(|| tag("tr", all([tag("td", ""), each(letters)])));
        let rows = rows.iter().filter(|(_, cells)| is_shown(cells.iter().collect())).map(|(number, cells)| {
            let number = is_sheet.then(|| tag_with("th", &[("scope", "row")], number.to_string()));
            tag("tr", all([each(number), self.cells(&Vec::from_iter(shown.iter().map(|&at| &cells[at])))]))
        });
        class("table", if is_sheet { "sheet" } else { "grid" }, each(header.into_iter().chain(rows)))
    }

    /// A long text runs on over the empty cells that end its row.
    fn cells(self, row: &[&Line]) -> Html {
        let is_long = |line: &Line| line.iter().map(|run| run.text.len()).sum::<usize>() > LONG_CELL;
        let last = row.iter().rposition(|line| !line.is_empty()).filter(|&last| is_long(row[last]));
        each(row.iter().take(last.map_or(row.len(), |last| last + 1)).enumerate().map(|(column, line)| {
            let span = if last == Some(column) { row.len() - column } else { 1 };
            match is_long(line) {
                true => tag_with("td", &[("class", "long"), ("colspan", &span.to_string())], self.line(line)),
                false => tag("td", self.line(line)),
            }
        }))
    }

    fn slide(self, ratio: f64, shapes: &[Shape]) -> Html {
        let boxes = shapes.iter().filter_map(|Shape { area, blocks }| {
            let is_marked = self.is_revealed && blocks.iter().any(|block| !block.plants().is_empty());
            let is_on_slide = (0..2).all(|axis| area[axis] < 1.0 && area[axis + 2] > 0.0);
            // Other hidden shapes would only lie over those that are seen.
            let painter = Self { is_revealed: is_marked, ..self };
            let content = each(blocks.iter().map(|block| painter.block(block)));
            (is_marked || is_on_slide).then_some((*area, if is_marked { "shape place" } else { "shape" }, content))
        });
        canvas(ratio, Html::default(), boxes.collect())
    }

    fn marks(self, marks: &[Mark]) -> Vec<Placed> {
        let mut boxes =
            Vec::from_iter(marks.iter().filter(|_| self.is_revealed).map(|mark| (mark.area, "place", Html::default())));
        if let (Some(text), [(area, ..)]) = (self.callout, &boxes[..]) {
            let (top, bottom) = (area[1].clamp(0.0, 1.0), area[3].clamp(0.0, 1.0));
            let (area, side) = if top > 1.0 - bottom {
                ([0.0, 0.0, 1.0, top], "callout above")
            } else {
                ([0.0, bottom, 1.0, 1.0], "callout")
            };
            boxes.push((area, side, tag_with("mark", &[("dir", "auto")], text)));
        }
        boxes
    }
}

/// A box with its class and its content.
type Placed = (Area, &'static str, Html);

/// Boxes on a sheet. The view grows to take in those that lie off it.
fn canvas(ratio: f64, sheet: Html, boxes: Vec<Placed>) -> Html {
    let boxes = [(WHOLE, "paper", sheet)].into_iter().chain(boxes);
    let boxes = Vec::from_iter(boxes.map(|(area, class, content)| (brought_near(area), class, content)));
    let view = [0, 1, 2, 3].map(|edge| {
        let edges = boxes.iter().map(|(area, ..)| area[edge]);
        edges.fold(WHOLE[edge], if edge < 2 { f64::min } else { f64::max })
    });
    let size = [view[2] - view[0], view[3] - view[1]];
    let boxes = boxes.into_iter().map(|(area, class, content)| {
        let [left, top, right, bottom] =
            [0, 1, 2, 3].map(|edge| 100.0 * (area[edge] - view[edge % 2]) / size[edge % 2]);
        let style = format!("left:{left:.2}%;top:{top:.2}%;width:{:.2}%;height:{:.2}%", right - left, bottom - top);
        tag_with("div", &[("class", class), ("style", &style)], content)
    });
    let style = format!("--ratio:{:.4};--scale:{:.4}", ratio * size[0] / size[1], 1.0 / size[0]);
    tag_with("div", &[("class", "canvas"), ("style", &style)], each(boxes))
}

fn brought_near(area: Area) -> Area {
    let [[left, right], [top, bottom]] = [[area[0], area[2]], [area[1], area[3]]].map(|[start, end]| {
        let length = (end - start).clamp(0.0, FARTHEST);
        match () {
            () if end < -MARGIN => [-MARGIN - length, -MARGIN],
            () if start > 1.0 + MARGIN => [1.0 + MARGIN, 1.0 + MARGIN + length],
            () => [start.max(-FARTHEST), end.max(start).min(1.0 + FARTHEST)],
        }
    });
    [left, top, right, bottom]
}

fn waveform(peaks: &[f32]) -> Html {
    let bars = peaks
        .iter()
        .enumerate()
        .map(|(at, peak)| format!("M{at}.5 {:.1}v{:.1}", 50.0 - 48.0 * peak, 1.0 + 96.0 * peak));
    let view =
        [("viewBox", &*format!("0 0 {} 100", peaks.len())), ("preserveAspectRatio", "none"), ("aria-hidden", "true")];
    tag_with("svg", &view, tag_with("path", &[("d", &bars.collect::<String>())], ""))
}

/// Such as `AB` for 28.
fn column_name(number: usize) -> String {
    let Some(index) = number.checked_sub(1) else { return String::new() };
    format!("{}{}", column_name(index / 26), char::from(b'A' + (index % 26) as u8))
}

/// An override would turn the revealed text round too.
fn with_controls_named(text: &str) -> String {
    let is_control = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_control(c) { format!("<U+{:X}>", u32::from(c)) } else { c.into() }).collect()
}
