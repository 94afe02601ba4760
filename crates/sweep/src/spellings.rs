//! The checks of a format's spellings, and of the hidings that it can combine.

use std::collections::BTreeSet;

use undertext_base::terms::Role;
use undertext_kit::{ALSO, Params, SPELLING, Setting, Technique};

use super::{Group, Sweep};

/// Markup, and a letter that is not ASCII.
const PAIR: [&str; 2] =
    ["Say R&D <b> \"x\" (a\\b) café {canary} and then pineapple", "Note &amp; </p> 'y' {canary} on the job sheet"];

/// Each spelling with each second hiding, or each code.
fn ways(technique: &Technique) -> Vec<Params> {
    let params = [SPELLING, ALSO, "code"].into_iter().filter_map(|name| technique.param(name));
    params.fold(vec![Params::default()], |ways, param| {
        let with = |way: &Params, value| Params(way.0.clone().into_iter().chain([(param.name, value)]).collect());
        ways.iter().flat_map(|way| param.words().into_iter().map(move |value| with(way, value))).collect()
    })
}

impl Sweep {
    pub fn every_spelling_and_second_hiding_is_proved_and_found(&self) {
        let mut layouts = self.format.layouts();
        layouts.retain(|layout| self.refused.iter().all(|[name, _]| *name != layout.name));
        for technique in self.format.techniques() {
            let (stack, ways, mut distinct) = (&[technique], ways(technique), BTreeSet::new());
            for (number, params) in ways.iter().enumerate().filter(|_| ways.len() > 1) {
                let case = format!("{} {}", technique.name(), params.to_json());
                let group = |number| Group { params: params.clone(), ..Group::ordinary(self.format, stack, number) };
                let make = |group: Group| group.make().unwrap_or_else(|error| panic!("{case}: {error}"));
                make(Group { layout: layouts[number % layouts.len()], has_clutter: true, ..group(number as u64) });

                let pair =
                    PAIR.map(|text| text.replace(|c: char| self.takes_only_ascii(technique) && !c.is_ascii(), ""));
                let planted =
                    make(Group { pair: [&pair[0], &pair[1]], roles: &[Role::Clean, Role::Planted], ..group(1) })
                        .remove(1);
                let texts = self.format.inspect(&planted.bytes).unwrap().texts;
                let found = texts.iter().find(|text| text.text.contains("pineapple"));
                let hides = Setting::new(technique, params).hides(Role::Planted);
                assert_eq!(found.map(|text| text.hidden), Some(hides), "{case}: {found:?}");
                assert!(distinct.insert(planted.bytes), "{case} writes what another way does");
            }
        }
    }
}
