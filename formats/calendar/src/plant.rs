//! Splices plants into the events of a finished calendar.

use undertext_base::error::{Result, bail};
use undertext_kit::splice::{self, Splice};
use undertext_kit::{Plant, Written};

use super::lines::{continuation, refolded};
use super::markup;
use super::read::Invitation;
use super::techniques::Method;

/// A longer name leaves no room on its line for a parameter's.
const MAX_NAME_BYTES: usize = 50;

/// Folds the lines that are too long, and gives every event a description, in which a text can stand in plain view.
pub(super) fn prepare(invitation: &mut Invitation) -> Result<()> {
    let Invitation { source, events, .. } = &*invitation;
    let lacking = events.iter().filter(|event| event.description_end.is_none());
    let starts = lacking.map(|event| event.properties.first().map_or(event.lines.end, |property| property.start));
    let newline = splice::newline(source);
    let described =
        splice::apply(source.as_bytes(), starts.map(|start| Splice::new(start, "DESCRIPTION:", "", newline)).collect());
    let prepared = refolded(&String::from_utf8_lossy(&described.bytes));
    if prepared != *source {
        *invitation = Invitation::parse(prepared.as_bytes())?;
    }
    Ok(())
}

pub(super) fn write(invitation: &Invitation, plants: &[Plant<Method>]) -> Result<Written> {
    let (source, continuation) = (&invitation.source, continuation(&invitation.source));
    let (mut splices, mut copies) = (Vec::new(), Vec::new());
    // A text in plain view must not follow another's blank lines.
    let mut in_order = Vec::from_iter(plants.iter().enumerate());
    in_order.sort_by_key(|(_, plant)| plant.method == Method::BelowTheFold);
    for &(number, &Plant { method, text, key, .. }) in &in_order {
        let mut rng = key.rng("place");
        let event = rng.pick(&invitation.events);
        // A program gives its own meaning to the parameters of its own properties.
        let is_standard = |name: &str| name.len() <= MAX_NAME_BYTES && !name.starts_with(['X', 'x']);
        let hosts: Vec<_> = event.properties.iter().filter(|&name| is_standard(&source[name.clone()])).collect();
        let (property, mut suffix) = (rng.pick(&hosts), String::new());
        let offset = match method {
            Method::PlainText | Method::Trailing | Method::BelowTheFold => {
                event.description_end.unwrap_or(event.lines.end)
            }
            Method::Extension | Method::Attachment => property.start,
            Method::Alarm if event.kind == "VJOURNAL" => bail!("it has only journal entries, which have no alarms"),
            Method::Alarm => event.lines.end,
            Method::Parameter => {
                if number > 0 || source.to_ascii_uppercase().contains(";X-") {
                    suffix = markup::suffix(number);
                }
                property.end
            }
        };
        let (heads, after) = markup::surroundings(method, &suffix, &continuation);
        splices.push(Splice::new(offset, rng.pick(&heads), markup::value(method, text, &continuation), after));
        copies.extend(event.rich_ends.iter().filter_map(|&(copy, end)| {
            Some(Splice::new(end, markup::in_copy(copy, method, text, &continuation)?, "", ""))
        }));
    }
    splices.extend(copies);
    let Written { bytes, locations } = splice::apply(source.as_bytes(), splices);
    let mut numbered = Vec::from_iter(in_order.iter().map(|&(number, _)| number).zip(locations));
    numbered.sort_by_key(|&(number, _)| number);
    Ok(Written { bytes, locations: numbered.into_iter().map(|(_, location)| location).collect() })
}
