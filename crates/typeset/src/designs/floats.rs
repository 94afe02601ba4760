//! Figures with captions, which wait until a frame has room for them.

use std::collections::VecDeque;

use super::draft::Draft;
use crate::figures::{Chart, Scene, Series, chart, diagram, picture};
use crate::setting::{Align, Flow};

pub(super) enum Figure {
    Chart(Chart, Series),
    Diagram(String),
    Picture(Scene),
}

impl Draft<'_> {
    /// The document's own figures, if it has some. They are seldom the parts of one whole, so they make no pie.
    pub fn own_chart(&self) -> Option<Figure> {
        Series::of(self.document).map(|series| Figure::Chart(Chart::Bars, series))
    }

    pub fn monthly_chart(&mut self, name: &'static str) -> Figure {
        let (name, kind) = (self.fill(name), *self.rng.pick(&[Chart::Columns, Chart::Line]));
        Figure::Chart(kind, Series::monthly(self.document, name, &mut self.rng))
    }

    /// Invented figures for the labels, which are separated by commas.
    pub fn invented_chart(&mut self, kind: Chart, name: &'static str, labels: &'static str) -> Figure {
        let (name, labels) = (self.fill(name), self.fill(labels));
        Figure::Chart(kind, Series::invented(name, labels.split(", ").map(String::from), &mut self.rng))
    }

    pub fn diagram(&mut self, stages: &'static str) -> Figure {
        Figure::Diagram(self.fill(stages))
    }

    pub fn scene(&mut self) -> Figure {
        Figure::Picture(Scene::draw(&mut self.rng))
    }
}

impl Figure {
    pub fn height(&self, flow: &Flow) -> f32 {
        match self {
            Self::Chart(Chart::Bars, series) => (36.0 * series.points.len() as f32).max(120.0),
            Self::Diagram(_) => 105.0,
            Self::Chart(..) | Self::Picture(_) => 130.0 + 0.2 * flow.frame.width,
        }
    }

    pub fn draw(&self, draft: &mut Draft, flow: &mut Flow) {
        let (frame, style) = (flow.take(self.height(flow)), flow.style.clone());
        let middle = frame.inset((frame.width - 620.0).max(0.0) / 2.0, 0.0);
        match self {
            Self::Chart(kind, series) => chart(flow.page(), middle, *kind, series, &style),
            Self::Diagram(stages) => diagram(flow.page(), middle, &Vec::from_iter(stages.split(", ")), &style),
            Self::Picture(scene) => picture(flow.page(), frame, *scene, &mut draft.rng),
        }
    }

    fn caption(&self, draft: &mut Draft) -> String {
        match self {
            Self::Chart(_, series) => {
                let note = draft.fill("[|Values are rounded.|Data up to {month -30} {year}.|Compiled by {person}.]");
                format!("{}. {note}", series.name)
            }
            Self::Diagram(_) => draft.fill("[Outline|Overview|The main stages] of the [process|procedure|method]."),
            Self::Picture(scene) => format!("{} {}", scene.description(), draft.fill("[near|outside|at] {town}.")),
        }
    }
}

pub(super) struct Floats {
    waiting: VecDeque<Figure>,
    word: String,
    count: usize,
}

impl Floats {
    pub fn new(draft: &mut Draft, figures: impl IntoIterator<Item = Figure>) -> Self {
        Self { waiting: figures.into_iter().collect(), word: draft.fill("[Figure|Figure|Fig.]"), count: 0 }
    }

    /// Sets the next figure here if its turn has come after so many sections, and it leaves no gap.
    pub fn offer(&mut self, draft: &mut Draft, flow: &mut Flow, sections: usize) {
        if sections >= 2 * (self.count + 1) && self.room(flow).is_some_and(|room| room <= flow.frame.height) {
            self.set_next(draft, flow);
        }
    }

    pub fn flush(mut self, draft: &mut Draft, flow: &mut Flow) {
        while let Some(room) = self.room(flow) {
            flow.need(room);
            self.set_next(draft, flow);
        }
    }

    fn room(&self, flow: &Flow) -> Option<f32> {
        self.waiting.front().map(|figure| figure.height(flow) + 4.0 * flow.style.body.size)
    }

    fn set_next(&mut self, draft: &mut Draft, flow: &mut Flow) {
        let Some(figure) = self.waiting.pop_front() else { return };
        self.count += 1;
        flow.gap(0.6);
        figure.draw(draft, flow);
        flow.gap(0.6);
        let caption = format!("{} {}: {}", self.word, self.count, figure.caption(draft));
        flow.write(&caption, flow.style.body.scaled(0.85), Align::Center);
        flow.gap(0.8);
    }
}
