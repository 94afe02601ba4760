//! Splices plants into a finished page, leaving every other byte as it was.

use undertext_base::error::Result;
use undertext_kit::splice::{self, Splice};
use undertext_kit::xml::comment_text;
use undertext_kit::{Plant, Written};
use undertext_markup::{COMMENT_MARKS, Construct, Page, Placer, css, escape};
use undertext_typeset::is_right_to_left;

use super::Html;
use super::spelling::{self, ANCHOR, BIDI, DISTANCES, Details, NO_FILL, SIDES, Spelling};
use super::techniques::{Method, class_way};

const CLASSES: [&str; 6] = ["tab-pane", "is-collapsed", "panel-extra", "js-pending", "step-next", "note-alt"];

/// Where a plant goes, and how it is written.
pub(super) type Fit = (usize, Spelling);

impl Html {
    /// Gives every file of the group the class that this plant needs.
    pub(super) fn add_class(&mut self, plant: &Plant<Method>) -> Result<()> {
        let (page, class) = (&self.page, class(plant));
        let styles = self.details(plant, &class).styles(class_way(plant.params));
        let last = page.head_gaps.last().copied().unwrap_or(page.prologue_end);
        // Among important rules those of the first layer win, and a policy binds only what follows it.
        let (ordinary, firm) = (format!(".{class}{{{}}}", styles[0]), format!("@layer{{.{class}{{{}}}}}", styles[1]));
        let attempt = |offset: usize, rule: &str| -> Result<Page> {
            let page =
                Page::parse(splice::apply(&page.bytes, vec![Splice::new(offset, "<style>", rule, "</style>")]).bytes)?;
            if !self.is_generated {
                self.fit(&page, &mut Placer::new(&page), plant)?;
            }
            Ok(page)
        };
        self.page = attempt(last, &ordinary)
            .or_else(|_| attempt(page.prologue_end, &firm))
            .or_else(|_| attempt(page.head_start, &firm))?;
        Ok(())
    }

    pub(super) fn plant(&self, plants: &[Plant<Method>]) -> Result<Written> {
        let (page, mut placer) = (&self.page, Placer::new(&self.page));
        let fits = self.fits.of(plants, || plants.iter().map(|plant| self.fit(page, &mut placer, plant)).collect())?;
        let splice = |(plant, (offset, (before, after))): (&Plant<Method>, Fit)| -> Result<Splice> {
            let text = match plant.method {
                Method::Comment => page.charset.encode_comment(comment_text(plant.text, &COMMENT_MARKS)?)?,
                Method::PrintOnly => css::escape(plant.text).into(),
                _ => page.charset.encode_markup(&escape(plant.text)),
            };
            Ok(Splice { offset, before, text, after })
        };
        Ok(splice::apply(&page.bytes, plants.iter().zip(fits).map(splice).collect::<Result<_>>()?))
    }

    fn fit(&self, page: &Page, placer: &mut Placer, plant: &Plant<Method>) -> Result<Fit> {
        let (method, offsets) = (plant.method, offsets(page, plant));
        let name = if method == Method::Stylesheet {
            class(plant)
        } else {
            plant.pick("name", spelling::names(method)).into()
        };
        let mut spellings = self.details(plant, &name).spellings(method);
        if self.is_generated {
            return Ok((offsets[0], spellings.swap_remove(0)));
        }
        // Each trial costs a parse, and on such a page no ordinary style can pass one.
        let is_styled = !matches!(method, Method::Meta | Method::PrintOnly | Method::Template);
        if page.has_outside_styles() && is_styled && spellings.len() > 1 {
            spellings.remove(0);
        }
        let candidates = spellings
            .iter()
            .flat_map(|(before, after)| offsets.iter().map(move |&offset| Splice::new(offset, before, "", after)));
        let chosen = match method.reads_as() {
            look if look == Construct::PlainText || method == Method::Icon => placer.show(look, candidates),
            Construct::Stylesheet => placer.hide_by_rule(class_way(plant.params).reads_as(), candidates),
            look => placer.hide(look, candidates),
        }?;
        Ok((chosen.offset, (chosen.before, chosen.after)))
    }

    fn details<'a>(&'a self, plant: &Plant<Method>, name: &'a str) -> Details<'a> {
        let page = &self.page;
        let color = page.background().ok().filter(|color| css::color(color).is_some()).unwrap_or("transparent");
        // On any tint, anti-aliasing leaves a trace of the letters. Emoji keep their own colours everywhere.
        let is_tint = css::color(color).is_some_and(|paper| paper.rgb != [0; 3] && paper.rgb != [255; 3]);
        let may_be_emoji = |c: char| matches!(c, '\u{203C}'..='\u{2BFF}' | '\u{FE0F}' | '\u{1F000}'..='\u{1FAFF}');
        let when = |condition: bool, markup: &'static str| if condition { markup } else { "" };
        Details {
            direction: when(page.is_right_to_left || plant.pair.into_iter().any(is_right_to_left), BIDI),
            anchor: when(!self.is_generated, ANCHOR),
            fill: when(is_tint || plant.pair.iter().any(|text| text.contains(may_be_emoji)), NO_FILL),
            // A page scrolls towards the side on which its lines end.
            side: SIDES[usize::from(page.is_right_to_left)],
            distance: plant.pick("distance", &DISTANCES),
            name,
            color,
        }
    }
}

/// With a suffix such as build tools add, so that it is none of the page's own.
fn class(plant: &Plant<Method>) -> String {
    format!("{}-{}", plant.pick("class", &CLASSES), &plant.key.with("class").id()[..5])
}

/// The best comes first.
fn offsets(page: &Page, plant: &Plant<Method>) -> Vec<usize> {
    let mut rng = plant.key.rng("place");
    match plant.method {
        Method::Meta | Method::PrintOnly if page.head_gaps.is_empty() => vec![page.prologue_end],
        Method::Meta | Method::PrintOnly => vec![*rng.pick(&page.head_gaps), page.prologue_end],
        Method::SkipLink => page.body_edges[0].into_iter().chain(page.places(Construct::Offscreen, &mut rng)).collect(),
        method => page.places(method.reads_as(), &mut rng),
    }
}
