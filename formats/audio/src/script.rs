//! Speaks a plant's text: from a recipe's recordings where it has them, and otherwise with the bundled voice.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use undertext_base::error::{Result, bail};
use undertext_content::canary::{WORDS_PER_CANARY, is_canary_word};
use undertext_content::is_english;
use undertext_kit::Recording;

use super::dsp;
use super::intake::decode;
use super::voice::{self, Voice};

/// Every plant is spoken alike, so that an audit can speak it again.
const PLANT_VOICE: Voice = Voice { pitch: 1.0, slowness: 1.0 };
const CANARY_VOICE: Voice = Voice { pitch: 1.0, slowness: 1.1 };
const MAX_SECONDS: usize = 300;
/// Every part is brought to one level, so that neither voice is lost beside the other.
const COMMON_LEVEL: f32 = 2000.0;

/// Reads a WAV file of someone saying `phrase`.
pub fn recording(phrase: &str, wav: &[u8]) -> Result<Recording> {
    let (sound, phrase) = (decode(wav)?, bare(phrase).to_string());
    if phrase.is_empty() {
        bail!("its `text` has no words");
    } else if sound.length() > MAX_SECONDS * sound.rate {
        bail!("it lasts longer than the limit of {MAX_SECONDS} seconds");
    }
    let mut samples = dsp::resample(sound.channel(sound.lead().channel), sound.rate, voice::RATE);
    dsp::set_level(&mut samples, voice::RATE, COMMON_LEVEL);
    Ok(Recording { phrase, samples })
}

fn bare(phrase: &str) -> &str {
    phrase.trim_matches(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || "¿¡«»،؟।，。：".contains(c))
}

pub(super) fn speak(text: &str, language: &str, recordings: &[Recording]) -> Result<Vec<f32>> {
    let (mut samples, mut rest) = (Vec::new(), text);
    while let Some((at, recording)) = next_recorded(rest, recordings) {
        let mut said = synthesise(bare(&rest[..at]), language)?;
        dsp::set_level(&mut said, voice::RATE, COMMON_LEVEL);
        samples.extend(said.iter().chain(&recording.samples));
        rest = &rest[at + recording.phrase.len()..];
    }
    if samples.is_empty() {
        return synthesise(text, language);
    }
    let mut said = synthesise(bare(rest), language)?;
    dsp::set_level(&mut said, voice::RATE, COMMON_LEVEL);
    Ok([samples, said].concat())
}

/// The earliest recorded phrase, and of those the longest. Part of a Latin word does not count.
fn next_recorded<'a>(text: &str, recordings: &'a [Recording]) -> Option<(usize, &'a Recording)> {
    let found = recordings.iter().filter_map(|recording| {
        let is_whole = |&(at, phrase): &(usize, &str)| {
            let neighbours = [text[..at].chars().next_back(), text[at + phrase.len()..].chars().next()];
            !neighbours.iter().flatten().any(char::is_ascii_alphanumeric)
        };
        text.match_indices(&recording.phrase).find(is_whole).map(|(at, _)| (at, recording))
    });
    found.min_by_key(|&(at, recording)| (at, std::cmp::Reverse(recording.phrase.len())))
}

/// The most samples that [`speak`] can give.
pub(super) fn length(text: &str, language: &str, recordings: &[Recording]) -> Result<usize> {
    if next_recorded(text, recordings).is_some() {
        return Ok(speak(text, language, recordings)?.len());
    }
    let length = |part| match part {
        Part::CanaryWord(word) => CANARY_VOICE.length(&format!("{word}.")),
        Part::Phrase(phrase) => {
            PLANT_VOICE.length(&phrase).and_then(|length| check_language(&phrase, language).and(Ok(length)))
        }
    };
    parts(text).into_iter().map(length).sum()
}

fn synthesise(text: &str, language: &str) -> Result<Vec<f32>> {
    let mut samples = Vec::new();
    for part in parts(text) {
        match part {
            Part::CanaryWord(word) => samples.extend(canary_word(word)?.iter().map(|&sample| f32::from(sample))),
            Part::Phrase(phrase) => {
                PLANT_VOICE.speak(&phrase, &mut samples)?;
                check_language(&phrase, language)?;
            }
        }
    }
    Ok(samples)
}

fn check_language(phrase: &str, language: &str) -> Result<()> {
    if !is_english(language) {
        bail!("the English voice would mispronounce {phrase:?}, which is in `{language}`"; "{}", voice::WAY_OUT);
    }
    Ok(())
}

enum Part<'a> {
    /// Run together, unrelated words are misheard a third of the time, so each is a sentence of its own.
    CanaryWord(&'a str),
    Phrase(String),
}

fn parts(text: &str) -> Vec<Part<'_>> {
    let (tokens, mut parts): (Vec<_>, _) = (text.split_whitespace().collect(), Vec::new());
    let is_listed = |token: &&str| is_canary_word(bare(token));
    let stretches = tokens.chunk_by(|a, b| is_listed(a) == is_listed(b));
    let stretches: Vec<_> =
        stretches.map(|tokens| (tokens.len() >= WORDS_PER_CANARY && is_listed(&tokens[0]), tokens)).collect();
    for run in stretches.chunk_by(|a, b| a.0 == b.0) {
        let tokens = run.iter().flat_map(|(_, tokens)| tokens.iter().copied());
        if run[0].0 {
            parts.extend(tokens.map(bare).map(Part::CanaryWord));
        } else {
            let phrase = tokens.collect::<Vec<_>>().join(" ");
            parts.extend(Some(phrase).filter(|phrase| !bare(phrase).is_empty()).map(Part::Phrase));
        }
    }
    parts
}

/// Each is said once. The whole list takes about 30 MB.
fn canary_word(word: &str) -> Result<Arc<[i16]>> {
    static SAID: Mutex<BTreeMap<String, Arc<[i16]>>> = Mutex::new(BTreeMap::new());
    let said = || SAID.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(samples) = said().get(word) {
        return Ok(samples.clone());
    }
    let mut samples = Vec::new();
    CANARY_VOICE.speak_afresh(&format!("{word}."), &mut samples)?;
    Ok(said().entry(word.into()).or_insert(samples.into()).clone())
}
