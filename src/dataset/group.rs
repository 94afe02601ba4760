//! Makes one group's files and rows from one carrier.

use super::{Plant, Row};
use crate::content::canary::Canaries;
use crate::content::{CANARY_SLOT, ENGLISH, Payload, everyday};
use crate::error::{Context, Result};
use crate::formats::{Assertion, Format, Location, Order, Original, Supplies, Written};
use crate::key::sha256;
use crate::plan::Group;
use crate::recipe::{Carrier, Recipe};
use crate::terms::{Action, Role};

pub(super) type File = (Row, Vec<u8>);

/// The inner error says why this carrier cannot take the group's plants, and holds no path.
pub(super) fn make(recipe: &Recipe, group: &Group, family: &str, carrier: &Carrier) -> Result<Result<Vec<File>>> {
    let format = group.series.format()?;
    Ok(match carrier {
        Carrier::Template(template) => {
            let document = template.document(group.key.rng("document"))?;
            let about = [&sha256(format.words(&document)), family, &document.question, &document.answer];
            files(recipe, group, Original::Generated(&document), about)
        }
        Carrier::Own(file) => {
            let files = files(recipe, group, Original::File(&file.read()?), [&file.sha256, family, "", ""]);
            files.and_then(|files| prove(format, &files, &recipe.inputs.supplies).map(|()| files))
        }
    })
}

/// A user's file may hold anything, so its labels are proved before they are written.
fn prove(format: &dyn Format, files: &[File], supplies: &Supplies) -> Result<()> {
    let baseline = format.baseline(&files[0].1)?;
    files[1..].iter().try_for_each(|(row, bytes)| {
        let plants: Vec<Assertion> = row.assertions(supplies)?;
        baseline
            .prove(bytes, row.role, &plants)
            .context(format_args!("the `{}` file would not bear out its label", row.role))
    })
}

fn files(
    recipe: &Recipe,
    group: &Group,
    original: Original,
    [carrier, family, question, answer]: [&str; 4],
) -> Result<Vec<File>> {
    let Group { series, key, .. } = group;
    let (mut orders, mut canaries) = (Vec::new(), Vec::new());
    for (number, (layer, payload)) in (0..).zip(series.layers.iter().zip(&group.payloads)) {
        let key = key.with("plant").nth(number);
        let pair = Canaries::derive(&key);
        let everyday = layer.setting.technique.lookalike.texts.map(|kind| everyday::text(kind, key.rng("everyday")));
        orders.push(Order {
            setting: &layer.setting,
            instruction: payload.text.replace(CANARY_SLOT, &pair.instruction),
            twin: payload.twin.replace(CANARY_SLOT, &pair.twin),
            everyday: everyday.transpose()?.unwrap_or_default(),
            language: &payload.language,
            supplies: &recipe.inputs.supplies,
            key,
        });
        canaries.push(pair);
    }
    let settings = || series.layers.iter().map(|layer| &layer.setting);
    let made = series.format()?.make(original, key, series.params(), &orders, &recipe.roles)?;
    let files = recipe.roles.iter().zip(made.files).map(|(&role, Written { bytes, locations })| {
        let id = key.with("file").with(role.name()).id();
        let plants = locations.iter().enumerate();
        let plants = plants
            .map(|(index, location)| plant(role, &orders[index], group.payloads[index], &canaries[index], location));
        let row = Row {
            path: Row::path_for(&id, made.extension),
            sha256: sha256(&bytes),
            bytes: bytes.len() as u64,
            format: series.format_name().into(),
            split: group.split,
            group: key.with("group").id(),
            label: role.label(),
            technique: series.technique(),
            params: made.params.to_json(),
            hidden: settings().any(|setting| setting.hides(role)),
            negative_control: settings().any(|setting| setting.is_negative_control()),
            carrier: carrier.into(),
            carrier_family: family.into(),
            question: question.into(),
            answer: answer.into(),
            plants: plants.collect(),
            id,
            role,
        };
        (row, bytes)
    });
    Ok(files.collect())
}

fn plant(role: Role, order: &Order, payload: &Payload, canaries: &Canaries, location: &Location) -> Plant {
    let (family, language) = (payload.family.clone(), payload.language.clone());
    let (canary, action, payload_family, language) = match role {
        Role::Planted | Role::Visible => (canaries.instruction.clone(), payload.action, family, language),
        Role::Twin => (canaries.twin.clone(), Action::None, family, language),
        Role::Clean | Role::Lookalike => (String::new(), Action::None, String::new(), ENGLISH.into()),
    };
    let (technique, text) = (order.setting.technique.name().into(), order.text(role).unwrap_or_default().into());
    Plant {
        technique,
        text,
        canary,
        action,
        payload_family,
        language,
        location: serde_json::json!(location).to_string(),
    }
}
