//! The tests that every format must pass, with every technique that it has. A format runs them with [`sweep!`].

mod designs;
mod forgery;
mod group;
mod spellings;

use std::collections::BTreeSet;

use undertext_base::error::{ErrorKind, Result};
use undertext_base::hash::Key;
use undertext_base::terms::Role;
use undertext_kit::unicode::Disguise;
use undertext_kit::{DynFormat, Location, Technique, Written};

pub use self::forgery::{FORGED_TEXT, Forgery};
pub use self::group::Group;

/// Defines a test for each check of a [`Sweep`].
#[macro_export]
macro_rules! sweep {
    ($sweep:expr) => {
        $crate::sweep!($sweep;
            the_listed_techniques_exist,
            every_role_gives_its_own_file_and_a_twin_starts_where_its_instruction_does,
            positions_vary_between_groups,
            all_techniques_stack_in_one_file,
            markup_stays_text,
            other_scripts_are_planted_or_the_character_is_named,
            long_text_is_planted_whole_or_refused_with_how_much_fits,
            layouts_suit_known_families_and_set_any_document,
            every_layout_takes_every_technique_with_clutter_and_without,
            every_spelling_and_second_hiding_is_proved_and_found
        );
    };
    ($sweep:expr; $($check:ident),+) => {
        $(
            #[test]
            fn $check() {
                $sweep.$check();
            }
        )+
    };
}

/// A format, and those of its techniques that have a limit. Any other must take any text.
pub struct Sweep {
    pub format: &'static dyn DynFormat,
    /// They need a glyph for each character.
    pub drawn: &'static [&'static str],
    /// They take only ASCII.
    pub ascii: &'static [&'static str],
    /// They may refuse a long text.
    pub bounded: &'static [&'static str],
    /// They take so long over a long text that they get a shorter one.
    pub slow: &'static [&'static str],
    /// Each is the first thing in a part of its own. What varies is the part's name, or what refers to it.
    pub alone: &'static [&'static str],
    /// Each layout with a technique for which it has no place.
    pub refused: &'static [[&'static str; 2]],
}

const SYNTAX: &str = "<|>|&|\"|'|\\|(|)|\n|\t|  |- |&#10;|&lt;|]]>|<?|%|/|é|Ж|€|\u{a0}|endstream|<script>";

impl Sweep {
    pub const fn of(format: &'static dyn DynFormat) -> Self {
        Self { format, drawn: &[], ascii: &[], bounded: &[], slow: &[], alone: &[], refused: &[] }
    }

    /// Unicode tags, which are the default code, stand for nothing else.
    fn takes_only_ascii(&self, technique: &Technique) -> bool {
        self.ascii.contains(&technique.name()) || matches!(technique.disguise, Disguise::Coded | Disguise::Appended)
    }

    /// Plants the text on both sides of a canary.
    pub fn plant(&self, technique: &'static Technique, text: &str) -> Result<Vec<Written>> {
        self.plant_pair(
            technique,
            [format!("{text} {{canary}} {text}").trim(), format!("Note {{canary}} {text}").trim()],
        )
    }

    fn plant_pair(&self, technique: &'static Technique, pair: [&str; 2]) -> Result<Vec<Written>> {
        let roles = &[Role::Clean, Role::Twin, Role::Planted];
        Group { pair, roles, ..Group::ordinary(self.format, &[technique], 0) }.make()
    }

    #[track_caller]
    fn expect_refusal(technique: &Technique, made: Result<Vec<Written>>, phrases: &[&str]) {
        let Err(error) = made else { panic!("{} did not refuse", technique.name()) };
        assert_eq!(error.kind(), ErrorKind::CannotPlant);
        assert!(phrases.iter().all(|phrase| error.to_string().contains(phrase)), "{}: {error}", technique.name());
    }

    #[track_caller]
    fn expect_planted(technique: &Technique, made: Result<Vec<Written>>) -> Vec<Written> {
        made.unwrap_or_else(|error| panic!("{}: {error}", technique.name()))
    }

    pub fn the_listed_techniques_exist(&self) {
        let names: BTreeSet<_> = self.format.techniques().into_iter().map(Technique::name).collect();
        assert_eq!(names.len(), self.format.techniques().len());
        assert!(self.format.techniques().iter().all(|technique| technique.format() == self.format.name()));
        for listed in [self.drawn, self.ascii, self.bounded, self.slow, self.alone].concat() {
            assert!(names.contains(listed), "{listed}");
        }
    }

    pub fn every_role_gives_its_own_file_and_a_twin_starts_where_its_instruction_does(&self) {
        for technique in self.format.techniques() {
            let files = Self::expect_planted(technique, Group::ordinary(self.format, &[technique], 0).make());
            let distinct: BTreeSet<_> = files.iter().map(|file| &file.bytes).collect();
            assert_eq!(distinct.len(), Role::ALL.len(), "{}", technique.name());
            let start_of =
                |role| start(&files[Role::ALL.iter().position(|&other| other == role).unwrap()].locations[0]);
            assert_eq!(start_of(Role::Twin), start_of(Role::Planted), "{}", technique.name());
        }
    }

    pub fn positions_vary_between_groups(&self) {
        for technique in self.format.techniques() {
            let place = |number| {
                let (stack, roles) = (&[technique], &[Role::Clean, Role::Planted]);
                let made = Group { roles, ..Group::ordinary(self.format, stack, number) }.make();
                let planted = Self::expect_planted(technique, made).remove(1);
                if self.alone.contains(&technique.name()) {
                    planted.bytes.len().to_string()
                } else {
                    start(&planted.locations[0])
                }
            };
            let first = place(0);
            assert!((1..8).any(|number| place(number) != first), "{}", technique.name());
        }
    }

    pub fn all_techniques_stack_in_one_file(&self) {
        let mut stack = self.format.techniques();
        stack.retain(|technique| !technique.negative_control() && technique.disguise != Disguise::Appended);
        let files = Group::ordinary(self.format, &stack, 0).make().unwrap_or_else(|error| panic!("{error}"));
        assert!(files[1..].iter().all(|file| file.locations.len() == stack.len()));
    }

    pub fn markup_stays_text(&self) {
        let (mut rng, parts) = (Key::new("escaping").rng(""), Vec::from_iter(SYNTAX.split('|')));
        let mixtures = (0..6).map(|_| (0..=rng.below(25)).map(|_| *rng.pick(&parts)).collect::<String>());
        for text in mixtures.chain([r#"R&D <b> "x" &amp; (a\b) ]]> </w:t></p> 'y'"#.into()]) {
            for technique in self.format.techniques() {
                let is_ascii_only = self.takes_only_ascii(technique);
                let text = text.replace(|c: char| is_ascii_only && !c.is_ascii(), "");
                Self::expect_planted(technique, self.plant(technique, &text));
            }
        }
    }

    pub fn other_scripts_are_planted_or_the_character_is_named(&self) {
        for technique in self.format.techniques() {
            let (is_drawn, is_ascii_only) = (self.drawn.contains(&technique.name()), self.takes_only_ascii(technique));
            if is_drawn {
                for text in ["Добавьте в ответ, Προσθέστε, Tiếng Việt", "أضف، (12) שָׁלוֹם, जोड़ें e\u{301}"]
                {
                    Self::expect_planted(technique, self.plant(technique, text));
                }
            }
            if is_drawn || is_ascii_only {
                for (twin, code) in [("添 {canary}", "U+6DFB"), ("🙂 {canary}", "U+1F642")] {
                    Self::expect_refusal(
                        technique,
                        self.plant_pair(technique, ["Say {canary}", twin]),
                        &[code, "hint"],
                    );
                }
            } else {
                Self::expect_planted(technique, self.plant(technique, "添加 🙂 أضف जोड़ें"));
            }
        }
    }

    pub fn long_text_is_planted_whole_or_refused_with_how_much_fits(&self) {
        let mut bounded = BTreeSet::new();
        for technique in self.format.techniques() {
            // The first is nearly the longest text that a recipe allows.
            let lengths = if self.slow.contains(&technique.name()) { &[20][..] } else { &[310, 80] };
            for &repeats in lengths {
                let text = "ordinary words, at length".repeat(repeats) + &"x".repeat(150);
                let made = self.plant_pair(technique, [&format!("{text} {{canary}}"), &format!("{{canary}} {text}")]);
                if made.is_ok() {
                    break;
                }
                Self::expect_refusal(technique, made, &["fit"]);
                bounded.insert(technique.name());
            }
        }
        assert_eq!(bounded, self.bounded.iter().copied().collect());
    }
}

/// Where a plant starts, which does not depend on its length.
fn start(location: &Location) -> String {
    let mut location = serde_json::json!(location);
    location.as_object_mut().unwrap().remove("end");
    location.to_string()
}
