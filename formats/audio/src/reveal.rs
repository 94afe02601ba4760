//! Makes spoken plants plain to the ear, and their places to the eye.

use undertext_base::error::Result;
use undertext_kit::preview::{Block, Marker, Part};
use undertext_kit::{Claim, Location, Revealed};

use super::carrier::SPEECH_LEVEL;
use super::dsp::{self, Band, FRAMES_PER_SECOND, frame_length};
use super::sound::Sound;
use super::techniques::{Method, band, fast_rate};
use super::{voice, wav};

const WAVEFORM_BARS: usize = 160;

pub(super) fn waveform(sound: &Sound, marker: &Marker) -> Part {
    let (samples, seconds) = (sound.channel(0), sound.length() as f64 / sound.rate as f64);
    let loudest = |samples: &[f32]| samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    let (bars, top) = (samples.chunks(samples.len().div_ceil(WAVEFORM_BARS).max(1)), loudest(&samples).max(1.0));
    let marks = marker.marks(|location| match location {
        Location::Seconds { start, end } => Some([start / seconds, 0.0, end / seconds, 1.0]),
        _ => None,
    });
    let peaks = bars.map(|bar| loudest(bar) / top).collect();
    Part::new(format!("Recording, {seconds:.1} s"), [Block::Recording { peaks, marks }])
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
        let first = &file.samples(0, &span);
        let less = |other: Vec<f32>| first.iter().zip(other).map(|(a, b)| a - b).collect();
        let mut samples = match claim.method {
            Method::HighBand | Method::Beacon => {
                let (low, width) = band(&claim.params, file.rate);
                dsp::transpose(first, Band { rate: file.rate, low }, Band { rate: voice::RATE, low: 0.0 }, width)
            }
            Method::SideChannel | Method::Widening if file.layout.channels > 1 => {
                dsp::resample(less(file.samples(1, &span)), file.rate, voice::RATE)
            }
            Method::Fast => dsp::resample(first.to_vec(), file.rate, fast_rate(&claim.params)),
            // The clean file takes away the room's noise, and any speech on top.
            Method::Quiet => dsp::resample(less(clean.samples(0, &span)), file.rate, voice::RATE),
            _ => dsp::resample(first.to_vec(), file.rate, voice::RATE),
        };
        dsp::set_level(&mut samples, voice::RATE, SPEECH_LEVEL);
        heard.extend(rest.iter().chain(&samples).chain(&rest).map(|sample| sample.round()));
    }
    let sound = Sound::mono(voice::RATE, heard);
    (sound.length() > 0).then(|| wav::encode(&sound, &[]).map(|(file, _)| Revealed::Wav(file))).transpose()
}
