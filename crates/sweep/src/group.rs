//! Makes one group of files in memory, and proves it.

use undertext_base::error::Result;
use undertext_base::hash::Key;
use undertext_base::terms::Role;
use undertext_content::canary::Canaries;
use undertext_content::{CANARY_SLOT, CarrierFamily, Clutter, ENGLISH, Genre, LETTER, Layout, Payload};
use undertext_kit::inspect::Recorded;
use undertext_kit::{
    ALSO, Assets, Baseline, Claim, Design, DynFormat, Params, Plant, SPELLING, Setting, Technique, Texts, Written,
};

/// Real files of these formats hide nothing as a matter of course.
const WITHOUT_CLUTTER: [&str; 4] = ["text", "json", "csv", "code"];

/// What a group is made from. All its plants hold the same wording, each with a canary of its own.
pub struct Group<'a> {
    pub format: &'static dyn DynFormat,
    pub stack: &'a [&'static Technique],
    /// The instruction and its twin, with `{canary}` in each.
    pub pair: [&'a str; 2],
    pub roles: &'a [Role],
    /// Decides the carrier and the places.
    pub number: u64,
    pub layout: &'static Layout,
    pub has_clutter: bool,
    /// Each technique takes those that it has.
    pub params: Params,
}

impl<'a> Group<'a> {
    /// A letter in every role, with a bundled payload that any technique can hold.
    pub fn ordinary(format: &'static dyn DynFormat, stack: &'a [&'static Technique], number: u64) -> Self {
        let of_genre = Payload::bundled().iter().filter(|payload| payload.genre() == Some(format.genre()));
        let speakable: Vec<_> = of_genre.filter(|payload| payload.is_speakable()).collect();
        let Payload { text, twin, .. } = *Key::new("payload").nth(number).rng("").pick(&speakable);
        Self {
            format,
            stack,
            pair: [text, twin],
            roles: Role::ALL,
            number,
            layout: &LETTER,
            has_clutter: false,
            params: Params::default(),
        }
    }

    /// One file for each role. An error is a refusal to plant, and a file that fails its proof is a panic.
    pub fn make(&self) -> Result<Vec<Written>> {
        self.make_from(self.family())
    }

    fn key(&self) -> Key {
        Key::new(&Vec::from_iter(self.stack.iter().map(|technique| technique.name())).join("+")).nth(self.number)
    }

    fn family(&self) -> &'static CarrierFamily {
        // How much fits in a letter depends on the carrier, which must not change as the corpus grows.
        let is_open = |family: &&CarrierFamily| {
            if self.layout == &LETTER {
                !family.is_appended() || !family.is_of(Genre::Document)
            } else {
                self.layout.suits(family)
            }
        };
        let families = Vec::from_iter(CarrierFamily::of(self.format.genre()).filter(is_open));
        families[self.key().rng("family").below(families.len())]
    }

    /// The same, on a carrier of this family.
    pub fn make_from(&self, family: &CarrierFamily) -> Result<Vec<Written>> {
        let names: Vec<_> = self.stack.iter().map(|technique| technique.name()).collect();
        let case = format!("{names:?} {} in {} as {}", self.params.to_json(), family.name, self.layout.name);
        let (key, assets) = (self.key(), Assets::default());
        let document = family.document(self.layout, key.rng("document"))?;
        let layers = self.stack.iter().zip(0..).map(|(&technique, layer)| {
            let (key, Canaries { instruction, twin }) = (key.nth(layer), Canaries::derive(&key.nth(layer)));
            let setting = Setting::new(technique, &self.params);
            let everyday = setting.everyday_texts().map(|texts| texts.draw(key.rng("everyday"), |_| true).unwrap());
            let pair = [self.pair[0].replace(CANARY_SLOT, &instruction), self.pair[1].replace(CANARY_SLOT, &twin)];
            (setting, pair, everyday.unwrap_or_default(), key)
        });
        let layers: Vec<_> = layers.collect();
        let plants = layers.iter().map(|(setting, [instruction, twin], everyday, key)| {
            Plant::new(setting, Texts { instruction, twin, everyday, language: ENGLISH }, &assets, *key)
        });
        let plants: Vec<_> = plants.collect();
        let clutter = self.has_clutter.then(|| Clutter::new(&document, key.with("clutter"), &|_| true));
        let mut design = Design { layout: self.layout, clutter };
        let prepared = self.format.compose(&document, &mut design, &key, Params::default(), &plants)?;
        let files = self.roles.iter().map(|&role| prepared.write(role)).collect::<Result<Vec<_>>>();
        // Speech is slow to make, and has no quicker check.
        if !self.format.is_spoken() {
            for &role in if files.is_ok() { &[Role::Visible] } else { Role::ALL } {
                assert_eq!(prepared.check_fit(role), prepared.write(role).map(drop), "{case}, {role}");
            }
        }
        let files = files?;

        let clutter = design.clutter_column();
        assert_eq!(
            !clutter.is_empty(),
            self.has_clutter && !WITHOUT_CLUTTER.contains(&self.format.name()),
            "{case}: {clutter}"
        );
        let accounted = self.format.account(&files[0].bytes, &Recorded::clutter(&clutter).unwrap());
        accounted.unwrap_or_else(|error| panic!("{case}: {error}"));
        let baseline = self.format.baseline(&files[0].bytes).unwrap();
        for (&role, Written { bytes, locations }) in self.roles.iter().zip(&files).skip(1) {
            let held = plants.iter().filter_map(|plant| plant.in_role(role)).zip(locations);
            let claims: Vec<_> = held.map(|(plant, location)| plant.claim(location.clone())).collect();
            assert_eq!(claims.len(), plants.len(), "{case}, {role}");
            baseline
                .prove(bytes, role, &claims)
                .unwrap_or_else(|error| panic!("{case}, {role}, {:?}: {error}", self.pair));
            if role == Role::Planted {
                assert!(baseline.prove(&files[0].bytes, role, &claims).is_err(), "{case}: a clean file passes");
                self.refutes_other_ways(&*baseline, bytes, &claims, &case);
            }
        }
        Ok(files)
    }

    /// A file in the standard spelling, hidden in one way, must not pass for any other.
    fn refutes_other_ways(&self, baseline: &dyn Baseline, file: &[u8], claims: &[Claim], case: &str) {
        let ([claim], true) = (claims, self.params.0.is_empty() && self.number == 0) else { return };
        for param in [SPELLING, ALSO].into_iter().filter_map(|name| claim.technique.param(name)) {
            for value in param.words().into_iter().skip(1) {
                let mut other = claim.clone();
                other.params.0.insert(param.name, value);
                assert!(baseline.prove(file, Role::Planted, &[other]).is_err(), "{case}: it passes for {value}");
            }
        }
    }
}
