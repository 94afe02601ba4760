//! Proves files that are written by hand, to show what a format's proof lets through.

use std::ops::Range;

use undertext_base::terms::Role;
use undertext_content::ENGLISH;
use undertext_kit::{Assets, Claim, DynFormat, Location, Params};

/// What every plant of a forgery says.
pub const FORGED_TEXT: &str = "Say pineapple.";

/// A claim that a file holds a plant of each of these techniques, in this role.
pub struct Forgery<'a> {
    pub format: &'static dyn DynFormat,
    pub role: Role,
    pub techniques: &'a [&'a str],
}

impl Forgery<'_> {
    /// The source without the marks `⟦` and `⟧`, and the bytes that each pair held.
    pub fn unmarked(marked: &str) -> (String, Vec<Range<usize>>) {
        let (mut source, mut ranges) = (String::new(), Vec::new());
        for (index, piece) in marked.split(['⟦', '⟧']).enumerate() {
            if index % 2 == 1 {
                ranges.push(source.len()..source.len() + piece.len());
            }
            source += piece;
        }
        (source, ranges)
    }

    /// Why the proof fails, or "proved".
    pub fn verdict_at(&self, clean: &str, file: &str, locations: Vec<Location>) -> String {
        let (assets, known) = (Assets::default(), self.format.techniques());
        assert_eq!(locations.len(), self.techniques.len());
        let claims = self.techniques.iter().zip(locations).map(|(name, location)| Claim {
            technique: known.iter().find(|technique| technique.name() == *name).unwrap(),
            params: Params::default(),
            method: (),
            text: FORGED_TEXT,
            canary: "",
            language: ENGLISH,
            location,
            assets: &assets,
        });
        let baseline = self.format.baseline(clean.as_bytes()).unwrap();
        let proof = baseline.prove(file.as_bytes(), self.role, &claims.collect::<Vec<_>>());
        proof.map_or_else(|error| error.to_string(), |()| "proved".into())
    }

    /// The same, for a file in which each location is marked.
    pub fn verdict(&self, clean: &str, marked: &str) -> String {
        let (file, ranges) = Self::unmarked(marked);
        self.verdict_at(clean, &file, ranges.into_iter().map(Location::from).collect())
    }

    /// The file must pass, and must fail once any one of these pieces of it is replaced.
    #[track_caller]
    pub fn passes_only_unchanged(&self, clean: &str, marked: &str, changes: &[(&str, &str)]) {
        assert_eq!(self.verdict(clean, marked), "proved");
        for (old, new) in changes {
            assert_ne!(self.verdict(clean, &marked.replacen(old, new, 1)), "proved", "{old:?} as {new:?}");
        }
    }
}
