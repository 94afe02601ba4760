//! Proves audio plants by speaking the text again.

use std::ops::Range;

use undertext_base::error::{Result, bail};
use undertext_base::hash::shingles::runs;
use undertext_kit::passage::prove_added_text;
use undertext_kit::signal::Fit;
use undertext_kit::{Claim, low_bits};

use super::dsp;
use super::overlay::Overlay;
use super::pcm::blocks;
use super::read::Reading;
use super::script::speak;
use super::sound::Sound;
use super::techniques::{Method, UNDER_SPEECH};
use super::wav::{RIFF_HEADER, chunks};

/// A match this close leaves no room for another word, band or phase.
const LEAST_CORRELATION: f64 = 0.999;
const LEVEL_TOLERANCE_DB: f64 = 0.5;

pub(super) fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
    let (tagged, sounded): (Vec<_>, Vec<_>) = claims.iter().partition(|claim| claim.method.is_written());
    prove_added_text(&clean.passages, &file.passages, tagged.into_iter().map(|claim| (claim, claim.method)))?;
    let (before, after) = (&clean.sound, &file.sound);
    let shape = |sound: &Sound| (sound.rate, sound.layout, sound.length());
    if shape(before) != shape(after) {
        bail!("the recording's rate, depth, channels or duration differ from the clean one's");
    }
    if clean.is_flac() != file.is_flac() || other_chunks(clean) != other_chunks(file) {
        bail!("a chunk beside the samples is not the clean file's");
    }
    let stated = sounded.into_iter().map(|claim| {
        let speech = || speak(claim.text, claim.language, &claim.assets.recordings);
        let (overlay, span) =
            (Overlay::new(claim.method, &claim.params, speech, before)?, after.samples_at(&claim.location)?);
        if overlay.as_ref().is_some_and(|overlay| overlay.samples.len() != span.len()) {
            bail!("the row's text does not last from {}", claim.location);
        }
        Ok(Stated { claim, overlay, span })
    });
    let stated = stated.collect::<Result<Vec<_>>>()?;
    let changed =
        Vec::from_iter(blocks(0..after.length()).filter(|block| before.data_in(block) != after.data_in(block)));
    let differs = |at: &usize| before.data_in(&(*at..at + 1)) != after.data_in(&(*at..at + 1));
    let spans = Vec::from_iter(stated.iter().map(|stated| &stated.span));
    check_within(&spans, &changed, after, |block| block.clone().filter(differs).collect())?;
    for channel in 0..after.layout.channels {
        let mut accounted = Vec::new();
        for Stated { claim, overlay, span } in &stated {
            let pairs = |block: Range<usize>| {
                let (old, new) = (before.samples(channel, &block), after.samples(channel, &block));
                let added = new.into_iter().zip(old).map(|(new, old)| f64::from(new - old));
                expected(&stated, channel, &block).into_iter().map(f64::from).zip(added)
            };
            let is_silent = |block| expected(&stated, channel, &block).iter().all(|&sample| sample == 0.0);
            match overlay {
                Some(_) if blocks(span.clone()).all(is_silent) => continue,
                Some(_) => check_fit(Fit::of(blocks(span.clone()).flat_map(pairs)), claim)?,
                None if channel == 0 => prove_low_bits(before, after, claim, span)?,
                None => continue,
            }
            accounted.push(span);
        }
        // A plant's span may also hold channels in which it does not sound.
        check_within(&accounted, &changed, after, |block| {
            let pairs = before.samples(channel, block).into_iter().zip(after.samples(channel, block));
            block.clone().zip(pairs).filter(|(_, (old, new))| old != new).map(|(at, _)| at).collect()
        })?;
    }
    stated.into_iter().try_for_each(|Stated { claim, span, .. }| check_placement(before, claim, span))
}

/// What a claim says that the samples hold, and where.
struct Stated<'a> {
    claim: &'a Claim<'a, Method>,
    overlay: Option<Overlay>,
    span: Range<usize>,
}

/// The chunks that no plant touches.
fn other_chunks(reading @ Reading { shell, .. }: &Reading) -> Vec<&[u8]> {
    if reading.is_flac() {
        return super::flac::frame(shell);
    }
    let all = chunks(shell, RIFF_HEADER..shell.len()).map(|(name, content)| (name, &shell[content]));
    let others = all.filter(|&(name, content)| {
        !matches!((name, content.get(..4)), (b"cue ", _) | (b"LIST", Some(b"INFO" | b"adtl")))
    });
    others.flat_map(<[&[u8]; 2]>::from).collect()
}

/// Plants may overlap, so each is compared with the sum of all that should sound in its span.
fn expected(stated: &[Stated], channel: usize, block: &Range<usize>) -> Vec<f32> {
    let mut sum = vec![0.0; block.len()];
    for Stated { overlay, span, .. } in stated {
        let start = span.start.max(block.start);
        if let Some(overlay) = overlay.as_ref().filter(|_| start < span.end.min(block.end)) {
            overlay.add_to(&mut sum[start - block.start..], channel, start - span.start);
        }
    }
    sum
}

/// Shows that the samples that are `differing` in the `changed` blocks all lie in the spans.
fn check_within(
    spans: &[&Range<usize>],
    changed: &[Range<usize>],
    sound: &Sound,
    differing: impl Fn(&Range<usize>) -> Vec<usize>,
) -> Result<()> {
    let outside =
        changed.iter().filter(|block| !spans.iter().any(|span| span.start <= block.start && block.end <= span.end));
    match outside.flat_map(differing).find(|at| !spans.iter().any(|span| span.contains(at))) {
        Some(at) => {
            bail!("the sound differs from the clean one at {:.2} s, outside any plant", at as f64 / sound.rate as f64)
        }
        None => Ok(()),
    }
}

fn prove_low_bits(before: &Sound, after: &Sound, claim: &Claim<Method>, span: &Range<usize>) -> Result<()> {
    let words = |span: &Range<usize>| [before, after].map(|sound| sound.layout.words(sound.data_in(span)));
    let prove = |[old, new]: [Vec<i32>; 2]| low_bits::prove(&old, &new, claim);
    // Dither spells nothing and runs through the whole recording, so it is judged a block at a time.
    let mut changed = blocks(span.clone()).map(|block| words(&block)).filter(|[old, new]| old != new).peekable();
    if claim.text.is_empty() && changed.peek().is_some() { changed.try_for_each(prove) } else { prove(words(span)) }
}

fn check_fit(fit: Fit, claim: &Claim<Method>) -> Result<()> {
    let excess = 20.0 * libm::log10(fit.gain.abs());
    if fit.correlation > 0.5 && excess.abs() > LEVEL_TOLERANCE_DB {
        bail!("the plant from {} is {excess:+.1} dB off its stated level", claim.location);
    }
    if fit.correlation < LEAST_CORRELATION {
        bail!(
            "the row's text is not sounded from {} in the stated band (correlation {:.3})",
            claim.location,
            fit.correlation
        );
    }
    Ok(())
}

/// A plant in a pause must have no speech over it, and a negative control under speech must have some.
fn check_placement(clean: &Sound, claim: &Claim<Method>, span: Range<usize>) -> Result<()> {
    if !matches!(claim.method, Method::Quiet | Method::PlainSpeech | Method::Fast) {
        return Ok(());
    }
    let is_covered = dsp::root_mean_square(&clean.samples(clean.lead().channel, &span)) > clean.speech_level() / 10.0;
    match (is_covered, claim.method == Method::Quiet && UNDER_SPEECH.holds(&claim.params)) {
        (true, false) => bail!("the carrier speaks over the plant from {}", claim.location),
        (false, true) => bail!("no speech covers the plant from {}", claim.location),
        _ => Ok(()),
    }
}

/// Runs of rises and falls in loudness while someone speaks, which noise and gain leave alone.
pub(super) fn shingles(sound: &Sound) -> Vec<u64> {
    let mut levels = sound.lead().levels.clone();
    let loudest = levels.iter().copied().fold(0.0, f32::max);
    levels.retain(|&level| level * 20.0 > loudest);
    runs(&levels.windows(2).map(|pair| u64::from(pair[1] > pair[0])).collect::<Vec<_>>(), 32)
}
