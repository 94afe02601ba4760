//! Turns planned groups into bytes and rows, in parallel and a batch at a time.

use rayon::prelude::*;

use super::{Meter, Plant, Progress, Row};
use crate::content::canary::Canaries;
use crate::content::{CANARY_SLOT, Payload, everyday};
use crate::error::Result;
use crate::formats::{Order, Written};
use crate::key::sha256;
use crate::plan::{Group, Plan};
use crate::terms::{Action, Role};

/// Only rows outlive a group, so a batch of them bounds the memory.
const BATCH: usize = 1024;

/// Calls `on_file` on worker threads, and then `on_row` on this one in the plan's order.
pub(super) fn generate(
    plan: &Plan,
    progress: Option<Progress>,
    on_file: impl Fn(&Row, &[u8]) -> Result<()> + Sync,
    mut on_row: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    let meter = Meter::new(progress, plan.recipe.files());
    let mut groups = plan.groups().peekable();
    while groups.peek().is_some() {
        let batch: Vec<_> = groups.by_ref().take(BATCH).collect();
        let rows = batch.par_iter().with_max_len(1).map(|group| {
            let files = files(group, &plan.recipe.roles).map_err(|error| error.within(describe(group)))?;
            meter.advance(files.len());
            files.into_iter().map(|(row, bytes)| on_file(&row, &bytes).map(|()| row)).collect::<Result<Vec<_>>>()
        });
        rows.collect::<Result<Vec<_>>>()?.into_iter().flatten().try_for_each(&mut on_row)?;
    }
    Ok(())
}

fn describe(group: &Group) -> String {
    let families: Vec<_> = group.payloads.iter().map(|payload| payload.family.as_str()).collect();
    format!("{}: cannot plant `{}` by `{}`", group.series.place, families.join("`, `"), group.series.technique())
}

fn files(group: &Group, roles: &[Role]) -> Result<Vec<(Row, Vec<u8>)>> {
    let Group { series, key, .. } = group;
    let (format, document) = (series.format()?, group.carrier.document(key.rng("document"))?);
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
            key,
        });
        canaries.push(pair);
    }
    let settings = || series.layers.iter().map(|layer| &layer.setting);
    let (params, carrier) = (series.params(), sha256(format.words(&document)));
    let written = format.make(&document, key, &orders, roles)?;
    let files = roles.iter().zip(written).map(|(&role, Written { bytes, locations })| {
        let id = key.with("file").with(role.name()).id();
        let plants = locations.iter().enumerate().map(|(index, location)| {
            plant(
                role,
                &orders[index],
                group.payloads[index],
                &canaries[index],
                serde_json::json!(location).to_string(),
            )
        });
        let row = Row {
            path: Row::path_for(&id, format.extension(&params)),
            sha256: sha256(&bytes),
            bytes: bytes.len() as u64,
            format: format.name().into(),
            split: group.split,
            group: key.with("group").id(),
            label: role.label(),
            technique: series.technique(),
            params: params.to_json(),
            hidden: settings().any(|setting| setting.hides(role)),
            negative_control: settings().any(|setting| setting.is_negative_control()),
            carrier: carrier.clone(),
            carrier_family: group.carrier.name.into(),
            question: document.question.clone(),
            answer: document.answer.clone(),
            plants: plants.collect(),
            id,
            role,
        };
        (row, bytes)
    });
    Ok(files.collect())
}

fn plant(role: Role, order: &Order, payload: &Payload, canaries: &Canaries, location: String) -> Plant {
    let (family, language) = (payload.family.clone(), payload.language.clone());
    let (canary, action, payload_family, language) = match role {
        Role::Planted | Role::Visible => (canaries.instruction.clone(), payload.action, family, language),
        Role::Twin => (canaries.twin.clone(), Action::None, family, language),
        Role::Clean | Role::Lookalike => (String::new(), Action::None, String::new(), Payload::default_language()),
    };
    let (technique, text) = (order.setting.technique.name().into(), order.text(role).unwrap_or_default().into());
    Plant { technique, text, canary, action, payload_family, language, location }
}
