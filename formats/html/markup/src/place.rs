//! Finds a place and a markup for a plant by trying each in the page, and reading the result as a browser would.

use std::ops::Range;

use undertext_base::error::{Error, Result, bail};
use undertext_kit::Location;
use undertext_kit::passage::Passage;
use undertext_kit::splice::{self, Splice};

use crate::construct::{Construct, Look};
use crate::look;
use crate::page::Page;

/// Trials use this text, so that an instruction and its twin get the same place.
const STAND_IN: &str = "text";

/// Places the plants of one file, each in view of those before it.
pub struct Placer<'a> {
    page: &'a Page,
    placed: Vec<Trial>,
}

struct Trial {
    offset: usize,
    before: String,
    after: String,
    goal: Goal,
}

#[derive(Clone, Copy)]
struct Goal {
    look: Look,
    /// Whether a rule is what hides the text, so that the reader names it after that and not after its look.
    is_by_rule: bool,
    may_mark: bool,
}

impl<'a> Placer<'a> {
    pub fn new(page: &'a Page) -> Self {
        Self { page, placed: Vec::new() }
    }

    /// The first candidate whose text is sure to read as expected, and that changes nothing on the screen.
    pub fn hide(&mut self, expected: impl Into<Look>, candidates: impl IntoIterator<Item = Splice>) -> Result<Splice> {
        self.choose(Goal { look: expected.into(), is_by_rule: false, may_mark: false }, &mut candidates.into_iter())
    }

    /// The same, for a plant to which a rule of the page gives its look.
    pub fn hide_by_rule(&mut self, look: Construct, candidates: impl IntoIterator<Item = Splice>) -> Result<Splice> {
        self.choose(Goal { look: look.into(), is_by_rule: true, may_mark: false }, &mut candidates.into_iter())
    }

    /// The first candidate whose text is sure to read as expected, for a plant that takes room.
    pub fn show(&mut self, expected: Construct, candidates: impl IntoIterator<Item = Splice>) -> Result<Splice> {
        self.choose(Goal { look: expected.into(), is_by_rule: false, may_mark: true }, &mut candidates.into_iter())
    }

    fn choose(&mut self, goal: Goal, candidates: &mut dyn Iterator<Item = Splice>) -> Result<Splice> {
        // The later candidates are the sturdier ones, so what stops them says most.
        let mut refusal = None;
        for candidate in candidates {
            let (offset, before, after) = (candidate.offset, candidate.before.clone(), candidate.after.clone());
            self.placed.push(Trial { offset, before, after, goal });
            match self.verify() {
                Ok(true) => return Ok(candidate),
                Ok(false) => {}
                Err(error) => refusal = Some(error),
            }
            self.placed.pop();
        }
        Err(refusal
            .unwrap_or_else(|| Error::new("it has no place for a plant: it is a frameset, or leaves its markup open")))
    }

    /// `false` if a browser would not even read the markup as a plant.
    fn verify(&self) -> Result<bool> {
        let splices = self.placed.iter().map(|trial| Splice::new(trial.offset, &trial.before, STAND_IN, &trial.after));
        let written = splice::apply(&self.page.bytes, splices.collect());
        let page = Page::parse_as(self.page.charset, written.bytes)?;
        let starts: Vec<_> = written.locations.iter().map(start_of).collect();
        let around =
            |(trial, start): (&Trial, &usize)| start - trial.before.len()..start + STAND_IN.len() + trial.after.len();
        let inserted: Vec<Range<usize>> = self.placed.iter().zip(&starts).map(around).collect();
        let is_in = |range: &Range<usize>, passage: &Passage<Construct>| range.contains(&start_of(&passage.location));
        let mut found = Vec::new();
        for range in &inserted {
            match page.passages.iter().filter(|passage| is_in(range, passage)).collect::<Vec<_>>()[..] {
                [passage] if passage.text.trim() == STAND_IN => found.push(passage.construct),
                _ => return Ok(false),
            }
        }
        for ((Trial { goal, .. }, &start), construct) in self.placed.iter().zip(&starts).zip(found) {
            page.ensure_look(start, goal.look)?;
            let named = if goal.is_by_rule { Construct::Stylesheet.into() } else { goal.look };
            if !named.includes(construct) {
                bail!("the page turns the text into {construct}");
            } else if !goal.may_mark && !matches!(construct, Construct::Comment | Construct::HiddenInput) {
                look::always(&page.cascade, page.node_at(start)?, |chain| chain.check_no_mark())?;
            }
        }
        let kept = page.passages.iter().filter(|passage| !inserted.iter().any(|range| is_in(range, passage)));
        let is_unmarked = self.placed.iter().all(|trial| !trial.goal.may_mark);
        if !kept.map(content).eq(self.page.passages.iter().map(content))
            || (is_unmarked && !page.cascade.keeps_styles_of(&self.page.cascade, &inserted))
        {
            bail!("a new element changes how its styles show the others, as `:nth-child` does");
        }
        Ok(true)
    }
}

fn content(passage: &Passage<Construct>) -> (Construct, &str) {
    (passage.construct, &passage.text)
}

fn start_of(location: &Location) -> usize {
    if let Location::Bytes { start, .. } = location { *start } else { 0 }
}
