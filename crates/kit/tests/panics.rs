//! A panic in any reader of a format is an error, and never an empty answer.

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_kit::inspect::Contents;
use undertext_kit::preview::{Marker, Part};
use undertext_kit::{
    Claim, Definition, Design, DynFormat, Erased, FileType, Format, PANIC, Params, Plant, Reader, Revealed, Written,
};

/// Only an empty file can be read, and nothing can be done with it.
struct Fragile;

impl Format for Fragile {
    type Method = ();
    type Reading = ();

    const NAME: &'static str = "fragile";
    const FILE_TYPES: &'static [FileType] = &[];
    const IN_PLAIN_VIEW: () = ();

    fn definitions() -> &'static [Definition<()>] {
        &[]
    }

    fn compose(_: &Document, _: &mut Design, _: &[&Params], _: &mut Rng) -> Result<Self> {
        Ok(Self)
    }

    fn write(&self, _: &[Plant<()>]) -> Result<Written> {
        Ok(Written { bytes: Vec::new(), locations: Vec::new() })
    }

    fn read(bytes: &[u8]) -> Result<()> {
        assert!(bytes.is_empty());
        Ok(())
    }

    fn open(_: &[u8], _: &Params) -> Result<Self> {
        panic!()
    }

    fn inspect(_: &[u8]) -> Result<Contents> {
        panic!()
    }

    fn enhance(_: &[u8]) -> Result<Vec<(&'static str, Revealed)>> {
        panic!()
    }

    fn prove((): &(), (): &(), _: &[Claim<()>]) -> Result<()> {
        panic!()
    }

    fn preview((): &(), _: &Marker) -> Result<Vec<Part>> {
        panic!()
    }

    fn shingles((): &()) -> Vec<u64> {
        panic!()
    }

    fn metadata(_: &[u8]) -> Vec<String> {
        panic!()
    }
}

#[test]
fn each_reader_that_panics_gives_the_same_error() {
    let (format, role) = (Erased::<Fragile>::NEW, undertext_base::terms::Role::Planted);
    let clean = format.baseline(b"").unwrap();
    let errors = [
        ("open", format.open(b"x".into()).and_then(|opened| opened.shingles()).err()),
        ("baseline", format.baseline(b"x").err()),
        ("inspect", format.inspect(b"x").err()),
        ("enhance", format.enhance(b"x").err()),
        ("metadata", format.metadata(b"x").err()),
        ("shingles", clean.shingles().err()),
        ("prove", clean.prove(b"", role, &[]).err()),
        ("reveal", clean.reveal(b"", role, &[]).err()),
        ("preview", clean.preview(b"", role, &[], &[]).err()),
    ];
    for (reader, error) in errors {
        assert!(error.is_some_and(|error| error.fact().contains(PANIC)), "{reader}");
    }
}
