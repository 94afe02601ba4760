//! Splices plants into a finished Markdown file.

use undertext_base::error::{Error, Result, bail};
use undertext_kit::splice::{self, Splice};
use undertext_kit::{Plant, Written};
use undertext_markup::{Placer, Spelling};

use super::markup::{self, Form, KEYS, LABELS, NAME_DIGITS};
use super::read::{Paragraph, Source};
use super::techniques::Method;

/// Each paragraph that is tried costs a parse of the rendered page.
const PARAGRAPHS_TRIED: usize = 4;

/// Gives every file of the group front matter if it needs that, and a paragraph that can take its plants.
pub(super) fn prepare(source: &mut Source, plants: &[Plant<Method>]) -> Result<()> {
    let newline = splice::newline(&source.text);
    if source.front_matter_end.is_none() && plants.iter().any(|plant| plant.method == Method::FrontMatter) {
        *source = Source::scan(["---", "draft: false", "---", "", &source.text].join(newline), source.is_outline)?;
    }
    // Only HTML can make one paragraph less fit than another.
    if source.rendered.is_none() && source.paragraphs.iter().any(|paragraph| paragraph.is_plain) {
        return Ok(());
    }
    let mut in_view = plants.to_vec();
    in_view.iter_mut().for_each(|plant| plant.method = Method::PlainText);
    // Where no paragraph can show a text, the other roles may still be planted.
    let suits = |source: &Source| [plants, &in_view].map(|plants| write(source, plants).is_ok());
    // A paragraph at the start is safe from a block that the file never closes.
    let (head, body) = source.text.split_at(source.body_start);
    let blank = ["", "", "&nbsp;", "", ""].join(newline);
    let first = if head.is_empty() { blank.trim_start() } else { &blank };
    let mut best = suits(source);
    for text in [[head, body, blank.trim_end(), newline].concat(), [head, first, body].concat()] {
        if best == [true; 2] {
            break;
        }
        let longer = Source::parse(text)?;
        let suited = suits(&longer);
        if suited > best {
            (best, *source) = (suited, longer);
        }
    }
    Ok(())
}

pub(super) fn write(source: &Source, plants: &[Plant<Method>]) -> Result<Written> {
    let mut placer = source.rendered.as_ref().map(|rendered| Placer::new(&rendered.page));
    let splices = plants.iter().enumerate().map(|(number, plant)| place(source, plant, number, placer.as_mut()));
    Ok(splice::apply(source.text.as_bytes(), splices.collect::<Result<_>>()?))
}

/// The first form and place with which the plant looks as it should.
fn place(source: &Source, plant: &Plant<Method>, number: usize, mut placer: Option<&mut Placer>) -> Result<Splice> {
    let name = name(source, plant, number);
    let label = markup::fixed_label(Spelling::of(plant.params)).filter(|_| plant.method == Method::Reference);
    // A second definition is dropped unread, and a first would turn those words into a link.
    if let Some(label) = label.filter(|label| source.text.to_lowercase().contains(&format!("[{label}]"))) {
        bail!("it has the label `[{label}]` already"; "use another spelling");
    }
    let forms = markup::forms(plant.method, plant.params, plant.text, &name, splice::newline(&source.text))?;
    let at =
        |offset, Form { source: (before, after), text, .. }: &Form| Splice::new(offset, before, text.as_str(), after);
    if let (Method::FrontMatter, Some(end)) = (plant.method, source.front_matter_end) {
        return Ok(at(end, &forms[0]));
    }
    let mut refusal = Error::new("it has no paragraph to plant in");
    let paragraphs = paragraphs(source, plant);
    for (form, paragraph) in forms.iter().flat_map(|form| paragraphs.iter().map(move |&each| (form, each))) {
        let trial = placer.as_deref_mut().map_or(Ok(()), |placer| try_in_page(source, plant, form, paragraph, placer));
        match trial {
            Ok(()) => return Ok(at(paragraph.end, form)),
            Err(error) => refusal = error,
        }
    }
    Err(refusal)
}

/// A few by chance, and then those at the file's ends, which its HTML is least likely to enclose.
fn paragraphs<'a>(source: &'a Source, plant: &Plant<Method>) -> Vec<&'a Paragraph> {
    let mut plain: Vec<_> = source.paragraphs.iter().filter(|paragraph| paragraph.is_plain).collect();
    let ends = [plain.last().copied(), plain.first().copied()];
    plant.key.rng("place").shuffle(&mut plain);
    plain.truncate(PARAGRAPHS_TRIED);
    let untried = ends.into_iter().flatten().filter(|end| plain.iter().all(|tried| tried.end != end.end));
    [plain.clone(), untried.collect()].concat()
}

fn try_in_page(
    source: &Source,
    plant: &Plant<Method>,
    form: &Form,
    paragraph: &Paragraph,
    placer: &mut Placer,
) -> Result<()> {
    let (Some(rendered), Some((construct, (before, after)))) = (&source.rendered, &form.rendered) else {
        return Ok(());
    };
    let candidate = [Splice::new(rendered.start(paragraph.event + usize::from(!form.is_inline())), before, "", after)];
    match plant.method {
        Method::PlainText | Method::Badge => placer.show(*construct, candidate),
        _ => placer.hide(*construct, candidate),
    }
    .map(drop)
}

/// The key in the front matter, or else the label of a link definition.
fn name(source: &Source, plant: &Plant<Method>, number: usize) -> String {
    let (taken, stem) = match plant.method {
        Method::FrontMatter => {
            let (front, key) = (&source.text[..source.body_start], plant.pick("key", &KEYS));
            if number == 0 && !front.contains(key) {
                return key.into();
            }
            (front, format!("{key}_"))
        }
        _ => (source.text.as_str(), plant.pick("label", &LABELS).into()),
    };
    let mut names = (0..).map(|attempt| format!("{stem}{}", &plant.key.with("name").nth(attempt).id()[..NAME_DIGITS]));
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}
