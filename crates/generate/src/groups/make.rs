//! Makes one group's files and rows from one carrier.

use undertext_base::error::{Context, ErrorKind, Result};
use undertext_base::hash::{Key, sha256};
use undertext_base::terms::{Action, Role, Wording};
use undertext_content::canary::Canaries;
use undertext_content::{CANARY_SLOT, Payload};
use undertext_kit::{Assets, DynFormat, Location, Original, Plant, Setting, Texts, Written};

use crate::plan::Group;
use crate::recipe::{Carrier, Recipe};
use crate::row::{self, Row};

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
            files.and_then(|files| prove(format, &files, &recipe.inputs.assets).map(|()| files))
        }
    })
}

/// A user's file may hold anything, so its labels are proved before they are written.
fn prove(format: &dyn DynFormat, files: &[File], assets: &Assets) -> Result<()> {
    let baseline = format.baseline(&files[0].1)?;
    files[1..].iter().try_for_each(|(row, bytes)| {
        baseline
            .prove(bytes, row.role, &row.claims(assets)?)
            .context_as(ErrorKind::CannotPlant, format_args!("the `{}` file would not bear out its label", row.role))
    })
}

fn files(
    recipe: &Recipe,
    group: &Group,
    original: Original,
    [carrier, family, question, answer]: [&str; 4],
) -> Result<Vec<File>> {
    let Group { series, key, .. } = group;
    let layers = (0..).zip(series.layers.iter().zip(&group.payloads));
    let wordings =
        layers.map(|(number, (layer, payload))| Wordings::draw(&layer.setting, payload, key.with("plant").nth(number)));
    let wordings = wordings.collect::<Result<Vec<_>>>()?;
    let plants: Vec<_> = wordings.iter().map(|wordings| wordings.plant(&recipe.inputs.assets)).collect();
    let settings = || series.layers.iter().map(|layer| &layer.setting);
    let made = series.format()?.make(original, key, series.params(), &plants, &recipe.roles)?;
    let files = recipe.roles.iter().zip(made.files).map(|(&role, Written { bytes, locations })| {
        let id = key.with("file").with(role.name()).id();
        let described = wordings.iter().zip(&plants).zip(&locations);
        let described = described.filter_map(|((wordings, plant), location)| wordings.describe(*plant, role, location));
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
            plants: described.collect(),
            id,
            role,
        };
        (row, bytes)
    });
    Ok(files.collect())
}

/// The texts of one plant in every role, with their canaries filled in.
struct Wordings<'a> {
    setting: &'a Setting,
    payload: &'a Payload,
    key: Key,
    canaries: Canaries,
    instruction: String,
    twin: String,
    everyday: String,
}

impl<'a> Wordings<'a> {
    fn draw(setting: &'a Setting, payload: &'a Payload, key: Key) -> Result<Self> {
        let canaries = Canaries::derive(&key);
        let everyday = setting.technique.lookalike.texts.map(|texts| texts.draw(key.rng("everyday")));
        Ok(Self {
            instruction: payload.text.replace(CANARY_SLOT, &canaries.instruction),
            twin: payload.twin.replace(CANARY_SLOT, &canaries.twin),
            everyday: everyday.transpose()?.unwrap_or_default(),
            setting,
            payload,
            key,
            canaries,
        })
    }

    fn plant(&'a self, assets: &'a Assets) -> Plant<'a> {
        let Self { instruction, twin, everyday, payload, .. } = self;
        Plant::new(self.setting, Texts { instruction, twin, everyday, language: &payload.language }, assets, self.key)
    }

    /// The plant as the row of this role's file lists it.
    fn describe(&self, plant: Plant, role: Role, location: &Location) -> Option<row::Plant> {
        let (plant, Payload { action, family, .. }) = (plant.in_role(role)?, self.payload);
        let (canary, action, family) = match role.wording()? {
            Wording::Instruction => (self.canaries.instruction.as_str(), *action, family.as_str()),
            Wording::Twin => (self.canaries.twin.as_str(), Action::None, family.as_str()),
            Wording::Everyday => ("", Action::None, ""),
        };
        Some(row::Plant {
            technique: plant.technique.name().into(),
            text: plant.text.into(),
            canary: canary.into(),
            action,
            payload_family: family.into(),
            language: plant.language.into(),
            location: serde_json::json!(location).to_string(),
        })
    }
}
