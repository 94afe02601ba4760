//! Bad input may be refused, but must never panic or hang.

#![no_main]

#[path = "../tests/integration/fuzzing.rs"]
mod fuzzing;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    _ = fuzzing::read(input);
});
