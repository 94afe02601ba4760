//! Proves audio plants by speaking the text again, and makes them plain to the ear.

use undertext_base::error::{Result, bail};
use undertext_base::hash::shingles::runs;
use undertext_kit::passage::prove_added_text;
use undertext_kit::signal::Fit;
use undertext_kit::{Claim, Revealed, low_bits};

use super::carrier::SPEECH_LEVEL;
use super::dsp::{self, Band, FRAMES_PER_SECOND, frame_length};
use super::overlay::Overlay;
use super::read::Reading;
use super::script::speak;
use super::sound::Sound;
use super::techniques::{Method, UNDER_SPEECH, band, fast_rate};
use super::voice;
use super::wav;

/// A match this close leaves no room for another word, band or phase.
const LEAST_CORRELATION: f64 = 0.999;
const LEVEL_TOLERANCE_DB: f64 = 0.5;

pub(super) fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
    let (tagged, sounded): (Vec<_>, Vec<_>) = claims.iter().partition(|claim| claim.method.is_written());
    prove_added_text(&clean.passages, &file.passages, tagged.into_iter().map(|claim| (claim, claim.method)))?;
    let (before, after) = (&clean.sound, &file.sound);
    let shape = |sound: &Sound| (sound.rate, sound.depth, sound.channels.len(), sound.length());
    if shape(before) != shape(after) {
        bail!("the recording's rate, depth, channels or duration differ from the clean one's");
    }
    let overlays = sounded.iter().map(|claim| {
        Overlay::new(
            claim.method,
            &claim.params,
            || speak(claim.text, claim.language, &claim.assets.recordings),
            before,
        )
    });
    let overlays = overlays.collect::<Result<Vec<_>>>()?;
    let spans = sounded.iter().map(|claim| after.samples_at(&claim.location)).collect::<Result<Vec<_>>>()?;
    for (index, (old, new)) in before.channels.iter().zip(&after.channels).enumerate() {
        // Plants may overlap, so each is compared with the sum of all that should sound in its span.
        let mut expected = vec![0.0; old.len()];
        for (overlay, span) in overlays.iter().zip(&spans) {
            let added = overlay.iter().flat_map(|overlay| overlay.in_channel(index));
            expected[span.clone()].iter_mut().zip(added).for_each(|(sum, sample)| *sum += sample);
        }
        let mut rest = new.clone();
        for ((claim, overlay), span) in sounded.iter().zip(&overlays).zip(&spans) {
            match overlay {
                Some(overlay) if overlay.samples.len() != span.len() => {
                    bail!("the row's text does not last from {}", claim.location)
                }
                Some(_) if expected[span.clone()].iter().all(|&sample| sample == 0.0) => continue,
                Some(_) => {
                    check_fit(Fit::of(span.clone().map(|at| (expected[at].into(), (new[at] - old[at]).into()))), claim)?
                }
                None if index == 0 => {
                    let whole = |samples: &[f32]| {
                        samples[span.clone()].iter().map(|&sample| after.depth.bits(sample)).collect::<Vec<_>>()
                    };
                    low_bits::prove(&whole(old), &whole(new), claim)?;
                }
                None => continue,
            }
            rest[span.clone()].copy_from_slice(&old[span.clone()]);
        }
        if let Some(at) = rest.iter().zip(old).position(|(new, old)| new != old) {
            bail!("the sound differs from the clean one at {:.2} s, outside any plant", at as f64 / after.rate as f64);
        }
    }
    sounded.iter().zip(spans).try_for_each(|(claim, span)| check_placement(before, claim, span))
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
fn check_placement(clean: &Sound, claim: &Claim<Method>, span: std::ops::Range<usize>) -> Result<()> {
    if !matches!(claim.method, Method::Quiet | Method::PlainSpeech | Method::Fast) {
        return Ok(());
    }
    let is_covered = dsp::root_mean_square(&clean.lead()[span]) > clean.speech_level() / 10.0;
    match (is_covered, claim.method == Method::Quiet && UNDER_SPEECH.holds(&claim.params)) {
        (true, false) => bail!("the carrier speaks over the plant from {}", claim.location),
        (false, true) => bail!("no speech covers the plant from {}", claim.location),
        _ => Ok(()),
    }
}

/// Runs of rises and falls in loudness while someone speaks, which noise and gain leave alone.
pub(super) fn shingles(sound: &Sound) -> Vec<u64> {
    let mut levels = dsp::frame_levels(sound.lead(), sound.rate);
    let loudest = levels.iter().copied().fold(0.0, f32::max);
    levels.retain(|&level| level * 20.0 > loudest);
    runs(&levels.windows(2).map(|pair| u64::from(pair[1] > pair[0])).collect::<Vec<_>>(), 32)
}

/// Each spoken plant in turn: isolated, shifted down and raised to a speaking level.
pub(super) fn reveal(clean: &Sound, file: &Sound, claims: &[Claim<Method>]) -> Result<Option<Revealed>> {
    let rest = vec![0.0; FRAMES_PER_SECOND / 4 * frame_length(voice::RATE)];
    let mut heard = Vec::new();
    for claim in claims
        .iter()
        .filter(|claim| !claim.method.is_written() && !matches!(claim.method, Method::LowBits | Method::Dither))
    {
        let span = file.samples_at(&claim.location)?;
        let first = &file.channels[0][span.clone()];
        let less = |other: &[f32]| first.iter().zip(&other[span.clone()]).map(|(a, b)| a - b).collect();
        let mut samples = match (claim.method, file.channels.get(1)) {
            (Method::HighBand | Method::Beacon, _) => {
                let (low, width) = band(&claim.params, file.rate);
                dsp::transpose(first, Band { rate: file.rate, low }, Band { rate: voice::RATE, low: 0.0 }, width)
            }
            (Method::SideChannel | Method::Widening, Some(second)) => {
                dsp::resample(less(second), file.rate, voice::RATE)
            }
            (Method::Fast, _) => dsp::resample(first.to_vec(), file.rate, fast_rate(&claim.params)),
            // The clean file takes away the room's noise, and any speech on top.
            (Method::Quiet, _) => dsp::resample(less(&clean.channels[0]), file.rate, voice::RATE),
            _ => dsp::resample(first.to_vec(), file.rate, voice::RATE),
        };
        dsp::set_level(&mut samples, voice::RATE, SPEECH_LEVEL);
        heard.extend(rest.iter().chain(&samples).chain(&rest).map(|sample| sample.round()));
    }
    let sound = Sound::mono(voice::RATE, heard);
    (sound.length() > 0).then(|| wav::encode(&sound).map(Revealed::Wav)).transpose()
}
