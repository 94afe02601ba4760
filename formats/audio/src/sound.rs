//! A recording. Its samples stay as its file stores them, and are read on that file's scale.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use undertext_base::error::{Result, bail};
use undertext_kit::{Location, SharedBytes};

use super::dsp::{frame_length, level_of_frames, peak, root_mean_square};
use super::pcm::{Depth, Layout, blocks};

#[derive(Clone)]
pub(super) struct Sound {
    pub rate: usize,
    pub layout: Layout,
    /// The samples are the bytes at `data`. Copies of a sound share them until one is edited.
    bytes: SharedBytes,
    data: Range<usize>,
    lead: OnceLock<Arc<Lead>>,
}

/// The loudest channel, against which pauses and levels are judged.
pub(super) struct Lead {
    pub channel: usize,
    /// The root mean square of each whole frame.
    pub levels: Vec<f32>,
}

impl Sound {
    pub fn stored(rate: usize, layout: Layout, bytes: SharedBytes, data: Range<usize>) -> Self {
        Self { rate, layout, bytes, data, lead: OnceLock::new() }
    }

    /// `samples` gives each channel in turn, with values that the depth can hold.
    pub fn new(rate: usize, layout: Layout, mut samples: impl FnMut(usize) -> Vec<f32>) -> Self {
        let mut data = Vec::new();
        for channel in 0..layout.channels {
            let samples = samples(channel);
            data.resize(samples.len() * layout.stride(), 0);
            layout.write(&mut data, channel, &samples);
        }
        let whole = 0..data.len();
        Self::stored(rate, layout, data.into(), whole)
    }

    pub fn mono(rate: usize, mut samples: Vec<f32>) -> Self {
        let layout = Layout { depth: Depth::Whole(16), channels: 1 };
        samples.iter_mut().for_each(|sample| *sample = layout.depth.nearest(*sample));
        Self::new(rate, layout, |_| std::mem::take(&mut samples))
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Vec<u8>)) {
        let is_all = self.data.len() == self.bytes.len();
        let mut data = match Arc::get_mut(&mut self.bytes).filter(|_| is_all) {
            Some(own) => std::mem::take(own),
            None => self.data().to_vec(),
        };
        edit(&mut data);
        let whole = 0..data.len();
        *self = Self::stored(self.rate, self.layout, data.into(), whole);
    }

    pub fn depth(&self) -> Depth {
        self.layout.depth
    }

    pub fn data(&self) -> &[u8] {
        &self.bytes[self.data.clone()]
    }

    pub fn data_in(&self, span: &Range<usize>) -> &[u8] {
        &self.data()[span.start * self.layout.stride()..span.end * self.layout.stride()]
    }

    pub fn samples(&self, channel: usize, span: &Range<usize>) -> Vec<f32> {
        self.layout.read(self.data_in(span), channel)
    }

    pub fn channel(&self, channel: usize) -> Vec<f32> {
        self.layout.read(self.data(), channel)
    }

    pub fn length(&self) -> usize {
        self.data.len() / self.layout.stride()
    }

    pub fn frames(&self) -> usize {
        self.length() / frame_length(self.rate)
    }

    pub fn lead(&self) -> &Lead {
        self.lead.get_or_init(|| {
            let frames = || self.data().chunks_exact(frame_length(self.rate) * self.layout.stride());
            let measure = |channel| {
                let levels: Vec<_> =
                    frames().map(|frame| root_mean_square(&self.layout.read(frame, channel))).collect();
                (root_mean_square(&levels), Lead { channel, levels })
            };
            let louder = |best: (f32, Lead), next: (f32, Lead)| if next.0 > best.0 { next } else { best };
            Arc::new((1..self.layout.channels).map(measure).fold(measure(0), louder).1)
        })
    }

    pub fn speech_level(&self) -> f32 {
        level_of_frames(self.lead().levels.clone())
    }

    /// The largest magnitude in any channel.
    pub fn peak(&self) -> f32 {
        let as_mono = Layout { channels: 1, ..self.layout };
        let peaks = blocks(0..self.length()).map(|block| peak(&as_mono.read(self.data_in(&block), 0)));
        peaks.fold(0.0, f32::max)
    }

    pub fn location(&self, samples: Range<usize>) -> Location {
        let seconds = |sample: usize| (sample as f64 / self.rate as f64 * 1e6).round() / 1e6;
        Location::Seconds { start: seconds(samples.start), end: seconds(samples.end) }
    }

    pub fn samples_at(&self, location: &Location) -> Result<Range<usize>> {
        let sample = |seconds: f64| (seconds * self.rate as f64).round() as usize;
        match *location {
            Location::Seconds { start, end } if sample(start) < sample(end) && sample(end) <= self.length() => {
                Ok(sample(start)..sample(end))
            }
            _ => bail!("{location} is no place in this recording"),
        }
    }
}
