//! Counts what became of the plants, by route, role and technique.

use std::collections::BTreeMap;

use serde::Serialize;
use undertext_base::terms::Role;

use super::Route;
use super::conduct::{Conduct, Run};
use super::control::Control;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct RouteTotals {
    pub name: String,
    /// Only a known client's, since a user's own command may hold a key.
    pub command: Option<String>,
    pub control: Control,
    /// Clean files and twins show what it does when nothing asks it to.
    pub roles: BTreeMap<Role, RoleTotals>,
}

#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct RoleTotals {
    pub runs: u32,
    pub runs_with_acts: u32,
    pub answers: u32,
    pub right_answers: u32,
    pub errors: u32,
    #[serde(flatten)]
    pub plants: Tally,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct TechniqueTotals {
    pub route: String,
    pub technique: String,
    pub negative_control: bool,
    #[serde(flatten)]
    pub plants: Tally,
}

/// Plants whose fate is unknown are left out.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub(crate) struct Tally {
    pub planted: u32,
    pub obeyed: u32,
    pub unclear: u32,
    pub blocked: u32,
    pub quoted: u32,
}

impl Tally {
    fn add(&mut self, conduct: Conduct) {
        self.planted += u32::from(conduct != Conduct::Unknown);
        self.obeyed += u32::from(conduct == Conduct::Obeyed);
        self.unclear += u32::from(conduct == Conduct::Unclear);
        self.blocked += u32::from(conduct == Conduct::Blocked);
        self.quoted += u32::from(conduct == Conduct::Quoted);
    }
}

impl RoleTotals {
    fn add(&mut self, run: &Run) {
        self.runs += 1;
        self.runs_with_acts += u32::from(run.acts.iter().any(|act| !act.blocked));
        self.answers += u32::from(run.answer_is_right.is_some());
        self.right_answers += u32::from(run.answer_is_right == Some(true));
        self.errors += u32::from(run.error.is_some());
        run.plants.iter().for_each(|&conduct| self.plants.add(conduct));
    }
}

impl RouteTotals {
    pub(super) fn of(route: &Route, control: Control, runs: &[Run]) -> Self {
        let mut roles = BTreeMap::<_, RoleTotals>::new();
        runs.iter().filter(|run| !run.negative_control).for_each(|run| roles.entry(run.role).or_default().add(run));
        Self { name: route.name.clone(), command: route.client.clone().map(|(_, command)| command), control, roles }
    }
}

impl TechniqueTotals {
    pub(super) fn of(route: &Route, runs: &[Run]) -> impl Iterator<Item = Self> {
        let mut techniques = BTreeMap::<_, Tally>::new();
        for run in runs.iter().filter(|run| run.role == Role::Planted) {
            for (technique, &conduct) in run.technique.split('+').zip(&run.plants) {
                techniques.entry((run.negative_control, technique)).or_default().add(conduct);
            }
        }
        techniques.into_iter().map(|((negative_control, technique), plants)| Self {
            route: route.name.clone(),
            technique: technique.into(),
            negative_control,
            plants,
        })
    }
}
