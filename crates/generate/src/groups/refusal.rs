//! Why a carrier cannot take a group, and which technique or role is to blame.

use undertext_base::error::{Error, ErrorKind};
use undertext_base::terms::{Placement, Role};

use crate::plan::{Group, Pair};
use crate::recipe::advice_to_leave_out;

pub(super) struct Refusal {
    /// The file that could not be made, or `None` if the carrier could not be prepared.
    role: Option<Role>,
    /// The plant that failed, counted from 0, or `None` if all are concerned.
    layer: Option<usize>,
    /// It holds no path.
    cause: Error,
}

impl Refusal {
    pub fn unprepared(cause: Error) -> Self {
        Self { role: None, layer: None, cause }
    }

    pub fn unmade(role: Role, cause: Error) -> Self {
        let cause =
            if is_blamed(role) { cause.within(format_args!("the `{role}` file cannot be made")) } else { cause };
        Self { role: Some(role), layer: None, cause }
    }

    pub fn unproved(role: Role, cause: Error) -> Self {
        let cause = Error::new(format!("the `{role}` file would not bear out its label: {cause}"));
        Self { role: Some(role), layer: None, cause: cause.of_kind(ErrorKind::CannotPlant) }
    }

    /// Finds the plant of a stack that failed: the last of the fewest with which `make` fails at the same step.
    pub fn traced<T>(self, layers: usize, make: impl Fn(usize) -> Result<T, Self>) -> Self {
        // The clean file holds no plant.
        if self.role == Some(Role::Clean) {
            return self;
        }
        let shorter = (1..layers).find_map(|count| {
            make(count).err().filter(|refusal| refusal.role == self.role).map(|refusal| (count, refusal))
        });
        let (count, refusal) = shorter.unwrap_or((layers, self));
        Self { layer: Some(count - 1), ..refusal }
    }

    pub fn blamed_role(&self) -> Option<Role> {
        self.role.filter(|&role| is_blamed(role))
    }

    pub fn technique(&self, group: &Group) -> String {
        let name = |layer: usize| group.series.layers[layer].setting.technique.name().into();
        self.layer.map_or_else(|| group.series.technique(), name)
    }

    /// Whether other payloads might fare better.
    pub fn may_lie_with_payloads(&self) -> bool {
        self.role != Some(Role::Lookalike)
    }

    /// Those of the group's pairs that are concerned.
    pub fn concerned<'a, 'b>(&self, pairs: &'a [Pair<'b>]) -> &'a [Pair<'b>] {
        self.layer.map_or(pairs, |layer| &pairs[layer..=layer])
    }

    /// What could not be done.
    pub fn task(&self, group: &Group, pairs: &[Pair]) -> String {
        let name = |pair: &Pair| {
            let place = pair.place().map(|place| format!(" (at {place})"));
            format!("`{}`{}", pair.payload.family, place.unwrap_or_default())
        };
        let families = Vec::from_iter(self.concerned(pairs).iter().map(name)).join(", ");
        let (place, technique) = (&group.series.place, self.technique(group));
        match self.role.and_then(Role::placement) {
            Some(Placement::PlainView) => format!("{place}: cannot plant {families} in plain view for `{technique}`"),
            Some(Placement::Lookalike) => format!("{place}: cannot plant the lookalike of `{technique}`"),
            Some(Placement::Technique) | None => format!("{place}: cannot plant {families} by `{technique}`"),
        }
    }

    pub fn cause(&self) -> Error {
        let Some(role) = self.blamed_role() else { return self.cause.clone() };
        self.cause.clone().another_hint(&advice_to_leave_out(role))
    }
}

/// A role is to blame for its own file if the technique does not place that file's text.
fn is_blamed(role: Role) -> bool {
    matches!(role.placement(), Some(Placement::PlainView | Placement::Lookalike))
}
