//! Opens a user's recording, once for all its groups.

use undertext_base::error::{Result, bail};
use undertext_kit::limits::MAX_FILE_BYTES;
use undertext_kit::{Format, Params, SharedBytes, Survey};

use super::clutter::Notes;
use super::read::Reading;
use super::sound::Sound;
use super::wav::{self, RIFF_HEADER, chunks};
use super::{Audio, compressed, flac};

pub(super) struct Original(Reading);

impl Original {
    pub fn new(file: Vec<u8>) -> Result<Self> {
        let reading = match compressed::is_one(&file) && !file.starts_with(flac::SIGNATURE) {
            true => {
                let shell = flac::shell_of(&compressed::tags(&file)?)?;
                Reading { sound: compressed::decode(&file)?, shell, passages: Vec::new() }
            }
            false => Reading::new(&with_true_length(file)?.into())?,
        };
        if reading.is_flac() {
            flac::check(&reading.sound)?;
        }
        if reading.sound.speech_level() == 0.0 {
            bail!("it is silent, so there is no level to set a plant's against");
        }
        Ok(Self(reading))
    }
}

impl Survey<Audio> for Original {
    fn memory(&self) -> Option<usize> {
        // The file, and a copy of all but its samples.
        Some(self.0.sound.data().len() + 2 * self.0.shell.len())
    }

    fn shingles(&self) -> Result<Vec<u64>> {
        Ok(Audio::shingles(&self.0))
    }

    fn open(&self, _: &Params) -> Result<Audio> {
        let (sound, shell) = (self.0.sound.clone(), self.0.shell.clone());
        Ok(Audio { sound, shell, is_flac: self.0.is_flac(), scene: None, notes: Notes::default(), stages: Vec::new() })
    }

    fn read_clean(&self, clean: &SharedBytes) -> Result<Reading> {
        Reading::new(clean)
    }

    fn read_beside(&self, _: &Reading, file: &SharedBytes) -> Result<Reading> {
        Reading::new(file)
    }
}

pub(super) fn decode(file: &[u8]) -> Result<Sound> {
    if compressed::is_one(file) {
        compressed::decode(file)
    } else {
        wav::decode(&with_true_length(file.into())?.into())
    }
}

/// A program that writes to a pipe cannot go back to state its samples' length, and leaves zero or a vast number.
/// Players then read to the end of the file.
pub(super) fn with_true_length(mut file: Vec<u8>) -> Result<Vec<u8>> {
    let leading = chunks(&file, RIFF_HEADER..file.len()).take_while(|(name, _)| name != b"data");
    let start = leading.last().map_or(RIFF_HEADER, |(_, content)| content.end.next_multiple_of(2));
    let Some(&[b'd', b'a', b't', b'a', a, b, c, d]) = file.get(start..start + 8) else { return Ok(file) };
    let (stated, held) = (u32::from_le_bytes([a, b, c, d]) as usize, file.len() - start - 8);
    let is_name = |name: &[u8]| name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b' ');
    let is_empty = stated == 0 && chunks(&file, start + 8..file.len()).next().is_some_and(|(name, _)| is_name(name));
    if stated == 0 && !is_empty || stated > held && stated as u64 > MAX_FILE_BYTES {
        wav::close_chunk(&mut file, start);
    } else if stated > held {
        bail!("it is damaged: it ends after {held} of the {stated} bytes of samples that it states");
    }
    Ok(file)
}
