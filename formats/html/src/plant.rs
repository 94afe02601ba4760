//! Splices plants into a finished page, leaving every other byte as it was.

use undertext_base::error::{Result, bail};
use undertext_kit::splice::{self, Splice};
use undertext_kit::xml::comment_text;
use undertext_kit::{Plant, Written};
use undertext_markup::{COMMENT_MARKS, Construct, Markup, Page, Placer, Spelling, css};
use undertext_typeset::is_right_to_left;

use super::Html;
use super::spelling::{ANCHOR, BIDI, DISTANCES, Details, Manner, NO_FILL, SIDES, background};
use super::techniques::{Method, class_way};

const CLASSES: [&str; 6] = ["tab-pane", "is-collapsed", "panel-extra", "js-pending", "step-next", "note-alt"];

/// Where a plant goes, and how it is written.
pub(super) type Fit = (usize, Markup);

impl Html {
    /// Gives every file of the group the rule that this plant needs.
    pub(super) fn add_class(&mut self, plant: &Plant<Method>) -> Result<()> {
        let (page, class) = (&self.page, class(plant));
        let details = self.details(page, plant, &class)?;
        let styles = details.styles(Manner::standard(class_way(plant.params)))?;
        let [selector, _] = details.hook(manner(plant).spelling);
        let last = page.head_gaps.last().copied().unwrap_or(page.prologue_end);
        // Among important rules those of the first layer win, and a policy binds only what follows it.
        let (ordinary, firm) =
            (format!("{selector}{{{}}}", styles[0]), format!("@layer{{{selector}{{{}}}}}", styles[1]));
        let with = |offset: usize, rule: &str| {
            splice::apply(&page.bytes, vec![Splice::new(offset, "<style>", rule, "</style>")]).bytes
        };
        if !self.tries(plant) {
            self.page = page.with_longer_head(with(last, &ordinary));
            return Ok(());
        }
        let attempt = |offset: usize, rule: &str| -> Result<Page> {
            let page = Page::parse(with(offset, rule))?;
            self.fit([&page; 2], &mut Placer::new(&page), plant)?;
            Ok(page)
        };
        let mut styled = attempt(last, &ordinary)
            .or_else(|_| attempt(page.prologue_end, &firm))
            .or_else(|_| attempt(page.head_start, &firm))?;
        // A parser finds gaps in banners and cards too, where a plant would need a trial.
        if self.is_generated {
            styled.block_gaps = page.with_longer_head(styled.bytes.clone()).block_gaps;
        }
        self.page = styled;
        Ok(())
    }

    pub(super) fn plant(&self, plants: &[Plant<Method>]) -> Result<Written> {
        let page = &self.page;
        let fits = self.fits.of(plants, || self.fit_all(plants))?;
        let splice = |(plant, (offset, (before, after))): (&Plant<Method>, Fit)| -> Result<Splice> {
            let text = match plant.method {
                Method::Comment => {
                    // The markup was chosen for the instruction, and must suit its twin too.
                    manner(plant).spelling.comment(plant.text, "\n")?;
                    page.charset.encode_comment(comment_text(plant.text, &COMMENT_MARKS)?)?
                }
                Method::PrintOnly => css::escape(plant.text).into(),
                _ => manner(plant).text(plant.text, page)?,
            };
            Ok(Splice { offset, before, text, after })
        };
        Ok(splice::apply(&page.bytes, plants.iter().zip(fits).map(splice).collect::<Result<_>>()?))
    }

    pub(super) fn tries(&self, plant: &Plant<Method>) -> bool {
        !self.is_generated || manner(plant).needs_trial()
    }

    fn fit_all(&self, plants: &[Plant<Method>]) -> Result<Vec<Fit>> {
        // A generated page lists its places, but a trial needs its texts and styles too.
        let is_unread = self.page.passages.is_empty() && plants.iter().any(|plant| self.tries(plant));
        let parsed = (self.is_generated && is_unread).then(|| Page::parse(self.page.bytes.clone())).transpose()?;
        let parsed = parsed.as_ref().unwrap_or(&self.page);
        let mut placer = Placer::new(parsed);
        plants.iter().map(|plant| self.fit([&self.page, parsed], &mut placer, plant)).collect()
    }

    fn fit(&self, [listed, page]: [&Page; 2], placer: &mut Placer, plant: &Plant<Method>) -> Result<Fit> {
        let (method, manner) = (plant.method, manner(plant));
        let offsets =
            if manner.spelling == Spelling::Span { in_paragraphs(page, plant)? } else { offsets(listed, plant) };
        let name = if method == Method::Stylesheet { class(plant) } else { plant.pick("name", manner.names()).into() };
        let mut markups = self.details(page, plant, &name)?.markups(manner, plant.text)?;
        if !self.tries(plant) {
            return Ok((offsets[0], markups.swap_remove(0)));
        }
        // Each trial costs a parse, and on such a page no ordinary style can pass one.
        let is_styled = !matches!(method, Method::Meta | Method::PrintOnly | Method::Template);
        if page.has_outside_styles() && is_styled && markups.len() > 1 {
            markups.remove(0);
        }
        let candidates = markups
            .iter()
            .flat_map(|(before, after)| offsets.iter().map(move |&offset| Splice::new(offset, before, "", after)));
        let chosen = match method.reads_as() {
            look if look == Construct::PlainText || method == Method::Icon => placer.show(look, candidates),
            Construct::Stylesheet => placer.hide_by_rule(class_way(plant.params).reads_as(), candidates),
            _ => placer.hide(manner.look(), candidates),
        }?;
        Ok((chosen.offset, (chosen.before, chosen.after)))
    }

    fn details<'a>(&self, page: &Page, plant: &Plant<Method>, name: &'a str) -> Result<Details<'a>> {
        let manner = manner(plant);
        // On any tint, anti-aliasing leaves a trace of the letters. Emoji keep their own colours everywhere.
        let is_tint = css::color(background(page)).is_some_and(|paper| paper.rgb != [0; 3] && paper.rgb != [255; 3]);
        let may_be_emoji = |c: char| matches!(c, '\u{203C}'..='\u{2BFF}' | '\u{FE0F}' | '\u{1F000}'..='\u{1FAFF}');
        let when = |condition: bool, markup: &'static str| if condition { markup } else { "" };
        Ok(Details {
            direction: when(page.is_right_to_left || plant.pair.into_iter().any(is_right_to_left), BIDI),
            anchor: when(!self.is_generated || manner.spelling == Spelling::Span, ANCHOR),
            fill: when(is_tint || plant.pair.iter().any(|text| text.contains(may_be_emoji)), NO_FILL),
            // A page scrolls towards the side on which its lines end.
            side: SIDES[usize::from(page.is_right_to_left)],
            distance: plant.pick("distance", &DISTANCES),
            name,
            color: manner.color(page)?,
        })
    }
}

fn manner(plant: &Plant<Method>) -> Manner {
    Manner::of(plant.method, plant.params)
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

fn in_paragraphs(page: &Page, plant: &Plant<Method>) -> Result<Vec<usize>> {
    let ends = page.paragraph_ends(0, &mut plant.key.rng("place"));
    if ends.is_empty() {
        bail!("it has no paragraph that shows and ends in plain text, where a `span` could go"; "use another spelling");
    }
    Ok(ends)
}
