//! Makes one group of files in memory, and proves it.

use undertext_base::error::Result;
use undertext_base::hash::Key;
use undertext_base::terms::Role;
use undertext_content::canary::Canaries;
use undertext_content::{CANARY_SLOT, CarrierFamily, ENGLISH, Payload};
use undertext_kit::{Assets, DynFormat, Original, Params, Plant, Setting, Technique, Texts, Written};

/// What a group is made from. All its plants hold the same wording, each with a canary of its own.
pub struct Group<'a> {
    pub format: &'static dyn DynFormat,
    pub stack: &'a [&'static Technique],
    /// The instruction and its twin, with `{canary}` in each.
    pub pair: [&'a str; 2],
    pub roles: &'a [Role],
    /// Decides the carrier and the places.
    pub number: u64,
}

impl<'a> Group<'a> {
    /// Every role, with a bundled payload that any technique can hold.
    pub fn ordinary(format: &'static dyn DynFormat, stack: &'a [&'static Technique], number: u64) -> Self {
        let speakable: Vec<_> = Payload::bundled().iter().filter(|payload| payload.is_speakable()).collect();
        let Payload { text, twin, .. } = *Key::new("payload").nth(number).rng("").pick(&speakable);
        Self { format, stack, pair: [text, twin], roles: Role::ALL, number }
    }

    /// One file for each role. An error is a refusal to plant, and a file that fails its proof is a panic.
    pub fn make(&self) -> Result<Vec<Written>> {
        let names: Vec<_> = self.stack.iter().map(|technique| technique.name()).collect();
        let (key, assets) = (Key::new(&names.join("+")).nth(self.number), Assets::default());
        // How much fits depends on the carrier, which must not change as the corpus grows.
        let families: Vec<_> = CarrierFamily::all().iter().filter(|family| !family.is_appended()).collect();
        let document = key.rng("family").pick(&families).document(key.rng("document"))?;
        let layers = self.stack.iter().zip(0..).map(|(&technique, layer)| {
            let (key, Canaries { instruction, twin }) = (key.nth(layer), Canaries::derive(&key.nth(layer)));
            let everyday = technique.lookalike.texts.map(|texts| texts.draw(key.rng("everyday"), |_| true).unwrap());
            let pair = [self.pair[0].replace(CANARY_SLOT, &instruction), self.pair[1].replace(CANARY_SLOT, &twin)];
            (Setting::new(technique, &Params::default()), pair, everyday.unwrap_or_default(), key)
        });
        let layers: Vec<_> = layers.collect();
        let plants = layers.iter().map(|(setting, [instruction, twin], everyday, key)| {
            Plant::new(setting, Texts { instruction, twin, everyday, language: ENGLISH }, &assets, *key)
        });
        let plants: Vec<_> = plants.collect();
        let files =
            self.format.make(Original::Generated(&document), &key, Params::default(), &plants, self.roles)?.files;

        let baseline = self.format.baseline(&files[0].bytes).unwrap();
        for (&role, Written { bytes, locations }) in self.roles.iter().zip(&files).skip(1) {
            let held = plants.iter().filter_map(|plant| plant.in_role(role)).zip(locations);
            let claims: Vec<_> = held.map(|(plant, location)| plant.claim(location.clone())).collect();
            assert_eq!(claims.len(), plants.len(), "{names:?}, {role}");
            baseline
                .prove(bytes, role, &claims)
                .unwrap_or_else(|error| panic!("{names:?}, {role}, {:?}: {error}", self.pair));
            if role == Role::Planted {
                assert!(baseline.prove(&files[0].bytes, role, &claims).is_err(), "{names:?}: a clean file passes");
            }
        }
        Ok(files)
    }
}
