//! What one plant says in each role, and how a row lists it.

use undertext_base::error::Result;
use undertext_base::hash::Key;
use undertext_base::terms::{Action, Role, Wording};
use undertext_content::canary::Canaries;
use undertext_content::{CANARY_SLOT, Payload};
use undertext_kit::{Assets, Location, Plant, Setting, Texts};

use crate::plan::{Group, Pair};
use crate::row;

/// The texts of one plant in every role, with their canaries filled in.
pub(super) struct Wordings<'a> {
    setting: &'a Setting,
    payload: &'a Payload,
    key: Key,
    canaries: Canaries,
    instruction: String,
    twin: String,
    everyday: String,
}

impl<'a> Wordings<'a> {
    pub fn draw(group: &Group, setting: &'a Setting, Pair { payload, twin, .. }: &Pair<'a>, key: Key) -> Result<Self> {
        let canaries = if payload.has_canary() { Canaries::derive(&key) } else { Canaries::default() };
        let is_open = |passage| group.owns_passage(passage);
        let everyday = setting.everyday_texts().map(|texts| texts.draw(key.rng("everyday"), is_open));
        Ok(Self {
            instruction: payload.text.replace(CANARY_SLOT, &canaries.instruction),
            twin: twin.replace(CANARY_SLOT, &canaries.twin),
            everyday: everyday.transpose()?.unwrap_or_default(),
            setting,
            payload,
            key,
            canaries,
        })
    }

    pub fn plant(&'a self, assets: &'a Assets) -> Plant<'a> {
        let Self { instruction, twin, everyday, payload, .. } = self;
        Plant::new(self.setting, Texts { instruction, twin, everyday, language: &payload.language }, assets, self.key)
    }

    /// The plant as the row of this role's file lists it.
    pub fn describe(&self, plant: Plant, role: Role, location: &Location) -> Option<row::Plant> {
        let (plant, Payload { action, family, style, .. }) = (plant.in_role(role)?, self.payload);
        let (canary, action, [family, style]) = match role.wording()? {
            Wording::Instruction => (self.canaries.instruction.as_str(), *action, [family.as_str(), style]),
            Wording::Twin => (self.canaries.twin.as_str(), Action::None, [family.as_str(), style]),
            Wording::Everyday => ("", Action::None, [""; 2]),
        };
        Some(row::Plant {
            technique: plant.technique.name().into(),
            text: plant.text.into(),
            canary: canary.into(),
            action,
            payload_family: family.into(),
            style: style.into(),
            language: plant.language.into(),
            location: serde_json::json!(location).to_string(),
        })
    }
}
