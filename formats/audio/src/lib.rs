//! Speech recordings, as WAV or FLAC. A user's MP3, Ogg Vorbis or M4A file is saved as FLAC.

mod cache;
mod carrier;
mod clutter;
mod compressed;
mod cues;
mod dsp;
mod enhance;
mod filter;
mod flac;
mod headroom;
mod inspect;
mod intake;
mod layouts;
mod overlay;
mod pause;
mod pcm;
mod plant;
mod prove;
mod read;
mod reveal;
mod scene;
mod script;
mod sound;
mod stage;
mod survival;
mod techniques;
mod voice;
mod wav;
mod wear;

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::inspect::Contents;
use undertext_kit::preview::{Marker, Part};
use undertext_kit::{
    Claim, Definition, Design, DynFormat, Erased, FileType, Format, Params, Plant, Revealed, Survey, Written,
};

use self::clutter::Notes;
use self::layouts::LAYOUTS;
use self::read::Reading;
pub use self::script::recording;
use self::sound::Sound;
use self::techniques::{ENCODING, Method, SAMPLE_RATE};

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Audio>::NEW;

struct Audio {
    sound: Sound,
    /// A user's file without its samples. A generated carrier has none.
    shell: Vec<u8>,
    is_flac: bool,
    /// A layout's room and background, until they are added.
    scene: Option<scene::Pending>,
    notes: Notes,
    /// Where each plant may go.
    stages: Vec<stage::Stage>,
}

impl Format for Audio {
    type Method = Method;
    type Reading = Reading;

    const NAME: &'static str = "audio";
    const FILE_TYPES: &'static [FileType] = &[
        FileType::new(&["wav"], "audio/wav"),
        FileType::new(&["flac"], "audio/flac"),
        FileType::new(&["mp3"], "audio/mpeg").read_only(),
        FileType::new(&["ogg", "oga", "opus"], "audio/ogg").read_only(),
        FileType::new(&["m4a"], "audio/mp4").read_only(),
    ];

    const IN_PLAIN_VIEW: Method = Method::PlainSpeech;
    const IS_SPOKEN: bool = true;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn layouts() -> Vec<&'static Layout> {
        LAYOUTS.iter().map(|(layout, _)| layout).collect()
    }

    fn check(method: Method, params: &Params) -> Result<()> {
        survival::check(method, params)
    }

    fn check_generated(method: Method, params: &Params) -> Result<()> {
        survival::check_generated(method, params)
    }

    fn extension(&self) -> &'static str {
        Self::FILE_TYPES[usize::from(self.is_flac)].extension()
    }

    fn words(document: &Document) -> String {
        document.spoken.join(" ")
    }

    fn compose(document: &Document, design: &mut Design, params: &[&Params], rng: &mut Rng) -> Result<Self> {
        let rate = params.iter().map(|params| params.number(&SAMPLE_RATE) as usize).fold(voice::RATE, usize::max);
        let (sound, scene) = match design.among(LAYOUTS) {
            Some(draw) => draw(document, rng).record(rate, rng).map(|(sound, scene)| (sound, Some(scene)))?,
            None => (carrier::record(document, rate, rng)?, None),
        };
        let is_flac = params.iter().any(|params| params.is_set(&ENCODING));
        let notes = design.clutter.as_mut().map(|clutter| Notes::draw(document, params.len(), is_flac, clutter));
        Ok(Self { sound, shell: Vec::new(), is_flac, scene, notes: notes.unwrap_or_default(), stages: Vec::new() })
    }

    fn open(bytes: &[u8], params: &Params) -> Result<Self> {
        Self::survey(bytes.into())?.open(params)
    }

    fn survey(bytes: Vec<u8>) -> Result<Box<dyn Survey<Self>>> {
        Ok(Box::new(intake::Original::new(bytes)?))
    }

    fn drop_unused(&self, params: &mut Params) {
        params.0.retain(|&name, _| ![SAMPLE_RATE.name, ENCODING.name].contains(&name));
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        stage::prepare(self, plants)
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        plant::write(self, plants)
    }

    fn read(bytes: &[u8]) -> Result<Reading> {
        Reading::new(&bytes.to_vec().into())
    }

    fn inspect(bytes: &[u8]) -> Result<Contents> {
        inspect::inspect(bytes)
    }

    fn enhance(bytes: &[u8]) -> Result<Vec<(&'static str, Revealed)>> {
        enhance::enhance(bytes)
    }

    fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
        prove::prove(clean, file, claims)
    }

    fn metadata(bytes: &[u8]) -> Vec<String> {
        match bytes.starts_with(flac::SIGNATURE) {
            true => flac::comments(bytes).map(|(name, _)| name.escape_ascii().to_string()).collect(),
            false => wav::metadata(bytes),
        }
    }

    fn shingles(clean: &Reading) -> Vec<u64> {
        prove::shingles(&clean.sound)
    }

    fn preview(file: &Reading, marker: &Marker) -> Result<Vec<Part>> {
        Ok(vec![reveal::waveform(&file.sound, marker)])
    }

    fn reveal(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<Option<Revealed>> {
        reveal::reveal(&clean.sound, &file.sound, claims)
    }
}
