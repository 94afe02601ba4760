//! The checks of a format's layouts and clutter.

use std::collections::BTreeSet;

use undertext_base::terms::Role;
use undertext_content::CarrierFamily;

use super::{Group, Sweep};

impl Sweep {
    pub fn layouts_suit_known_families_and_set_any_document(&self) {
        let (layouts, families) = (self.format.layouts(), Vec::from_iter(CarrierFamily::of(self.format.genre())));
        assert_eq!(BTreeSet::from_iter(layouts.iter().map(|layout| layout.name)).len(), layouts.len());
        for (turn, layout) in layouts.into_iter().enumerate() {
            for suited in layout.suits {
                assert!(
                    CarrierFamily::all().iter().any(|family| [family.name, family.domain()].contains(suited)),
                    "{suited}"
                );
            }
            // A recipe may give a layout any family. Each gets those that it suits, and its turn of the others.
            let tried = (0..)
                .zip(families.iter().copied())
                .filter(|&(number, family)| layout.suits(family) || number as usize % 6 == turn % 6);
            let mut techniques = self.format.techniques();
            techniques.retain(|technique| !self.refused.contains(&[layout.name, technique.name()]));
            for (number, family) in tried {
                let (stack, roles) = (&techniques[..1], &[Role::Clean]);
                let group = Group {
                    layout,
                    roles,
                    has_clutter: number % 2 == 0,
                    ..Group::ordinary(self.format, stack, number)
                };
                group.make_from(family).unwrap_or_else(|error| panic!("{} as {}: {error}", family.name, layout.name));
            }
        }
    }

    pub fn every_layout_takes_every_technique_with_clutter_and_without(&self) {
        for (turn, layout) in self.format.layouts().into_iter().enumerate() {
            for (number, technique) in (turn as u64..).zip(self.format.techniques()) {
                let (stack, has_clutter) = (&[technique], turn == 0 || number % 3 > 0);
                let made = Group { layout, has_clutter, ..Group::ordinary(self.format, stack, number + 1) }.make();
                let is_refused = self.refused.contains(&[layout.name, technique.name()]);
                assert_eq!(made.is_err(), is_refused, "{} in {}: {:?}", technique.name(), layout.name, made.err());
            }
        }
    }
}
