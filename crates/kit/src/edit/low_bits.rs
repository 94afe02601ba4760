//! Text in the lowest bits of samples: UTF-8, most significant bit first, ended by a zero byte.

use undertext_base::error::{Result, bail};

use crate::interface::Claim;

pub fn count(text: &str) -> usize {
    (text.len() + 1) * 8
}

pub fn encode(text: &str) -> impl Iterator<Item = bool> {
    text.bytes().chain([0]).flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1 == 1))
}

fn decode(bits: &[bool]) -> Vec<u8> {
    let bytes = bits.chunks_exact(8).map(|bits| bits.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit)));
    bytes.take_while(|&byte| byte != 0).collect()
}

/// Shows that only the lowest bits differ, and that they spell the claimed text, if there is one.
pub fn prove<M>(clean: &[i32], file: &[i32], claim: &Claim<M>) -> Result<()> {
    let location = &claim.location;
    if clean.iter().zip(file).any(|(before, after)| before >> 1 != after >> 1) {
        bail!("more than the lowest bits differ at {location}");
    }
    if clean == file {
        bail!("nothing differs from the clean file at {location}");
    }
    let spell = |samples: &[i32]| decode(&samples.iter().map(|sample| sample & 1 == 1).collect::<Vec<_>>());
    if !claim.text.is_empty() && spell(file) != claim.text.as_bytes() {
        bail!("the lowest bits at {location} do not spell the row's text");
    }
    Ok(())
}
