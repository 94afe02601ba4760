//! Bad input may be refused, but must never panic or hang.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    _ = undertext::fuzzing::read(input);
});
