//! The speech synthesiser.

use std::sync::{Arc, LazyLock};

use flite_rs::language::Language;
use flite_rs::text::{Token, sentences};
use flite_rs::{Engine, Flow, KAL16_VOICE_DATA, Utterance, VoiceParams};
use undertext_base::error::{Result, bail, describe};

use super::cache::Cache;

pub(super) const RATE: usize = 16_000;
pub(super) const WAY_OUT: &str = "list a recording of the text on each side of the canary under a recipe's `recordings:`, or use a technique that is not spoken";

#[derive(Clone, Copy)]
pub(super) struct Voice {
    pub pitch: f32,
    pub slowness: f32,
}

static ENGLISH: LazyLock<Arc<Language>> = LazyLock::new(|| Engine::new().language());
static DIPHONES: LazyLock<flite_rs::Voice> =
    LazyLock::new(|| flite_rs::Voice::parse(KAL16_VOICE_DATA).expect("the voice is compiled in"));
/// Half an hour of speech.
static SAID: Cache<Arc<[i16]>> = Cache::new(64 << 20);
static LENGTHS: Cache<usize> = Cache::new(2 << 20);

impl Voice {
    /// Adds the speech to the end of `samples`. A sentence that this voice has said lately is not made again.
    pub fn speak(self, text: &str, samples: &mut Vec<f32>) -> Result<()> {
        for sentence in sentences(&speakable(text)?) {
            let make = || {
                let mut said = Vec::new();
                self.synthesise(&sentence, &mut said);
                said.into()
            };
            let said = SAID.get_or_make(self.key(&sentence), make, |said| size_of_val(&**said));
            samples.extend(said.iter().map(|&sample| f32::from(sample)));
        }
        Ok(())
    }

    /// The same, for speech that will not recur or that the caller keeps.
    pub fn speak_afresh<Sample: From<i16>>(self, text: &str, samples: &mut Vec<Sample>) -> Result<()> {
        sentences(&speakable(text)?).for_each(|sentence| self.synthesise(&sentence, samples));
        Ok(())
    }

    /// The most samples that the speech can take, at a fraction of the cost of making it.
    pub fn length(self, text: &str) -> Result<usize> {
        let measure = |sentence: &[Token]| {
            let utterance = self.analyse(sentence);
            let ends = utterance.iter_relation("Segment").map(|sound| utterance.feature_f32(sound, "end"));
            // The synthesiser stops by the middle of the closing silence.
            let (before, last) = ends.fold((0.0, 0.0), |(_, before), end| (before, end));
            ((before + last) / 2.0 * RATE as f32) as usize
        };
        let length = |sentence: Vec<_>| LENGTHS.get_or_make(self.key(&sentence), || measure(&sentence), size_of_val);
        Ok(sentences(&speakable(text)?).map(length).sum())
    }

    fn key(self, sentence: &[Token]) -> String {
        let parts = sentence.iter().flat_map(|token| {
            [&token.whitespace, &token.prepunctuation, &token.name, &token.punctuation].map(String::as_str)
        });
        format!("{} {}\n{}", self.pitch, self.slowness, Vec::from_iter(parts).join("\n"))
    }

    fn params(self) -> VoiceParams {
        let natural = DIPHONES.params();
        VoiceParams { f0_shift: self.pitch, duration_stretch: self.slowness * natural.duration_stretch, ..natural }
    }

    fn analyse(self, sentence: &[Token]) -> Utterance {
        flite_rs::pipeline::analyse(&ENGLISH, sentence, &self.params())
    }

    fn synthesise<Sample: From<i16>>(self, sentence: &[Token], samples: &mut Vec<Sample>) {
        flite_rs::voice::synthesise_streaming(&DIPHONES, &self.analyse(sentence), &self.params(), &mut |period| {
            samples.extend(period.iter().map(|&sample| Sample::from(sample)));
            Flow::Continue
        });
    }
}

/// The synthesiser drops what is not ASCII without a word, so that is respelt or refused here.
fn speakable(text: &str) -> Result<String> {
    let text = text.replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace(['–', '—'], ", ").replace('…', "...");
    // Left as it is, `AI` is said as "eye".
    let pieces = text.split_inclusive(|c: char| !c.is_alphanumeric());
    let is_ai = |piece: &str| piece.trim_end_matches(|c: char| !c.is_alphanumeric()) == "AI";
    let text: String =
        pieces.map(|piece| if is_ai(piece) { piece.replace("AI", "A-I") } else { piece.into() }).collect();
    let text = text.split_whitespace().map(say_pounds).collect::<Vec<_>>().join(" ");
    match text.chars().find(|c| !c.is_ascii()) {
        Some(c) => bail!(
            "the English voice cannot say {}", describe(c);
            "{WAY_OUT}"
        ),
        None => Ok(text),
    }
}

/// Turns `£52,` into `52 pounds,` and `£4.50` into `4 pounds 50`.
fn say_pounds(word: &str) -> String {
    let Some((before, amount)) = word.split_once('£') else { return word.into() };
    let (figure, after) = amount.split_at(amount.rfind(|c: char| c.is_ascii_digit()).map_or(0, |last| last + 1));
    match figure.split_once('.') {
        Some((pounds, "00")) => format!("{before}{pounds} pounds{after}"),
        Some((pounds, pence)) => format!("{before}{pounds} pounds {pence}{after}"),
        None => format!("{before}{figure} pounds{after}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn money_typographic_marks_and_ai_are_respelt() {
        let said = speakable("It’s £1,200, or\n£4.50 (£52.00).").unwrap();
        assert_eq!(said, "It's 1,200 pounds, or 4 pounds 50 (52 pounds).");
        assert_eq!(speakable("AI: MAIL an AI").unwrap(), "A-I: MAIL an A-I");
    }

    /// Stored datasets hold the engine's own samples, and an audit must get them again.
    #[test]
    fn speech_is_the_engines_whether_kept_or_not_and_fits_its_stated_length() {
        let mut engine = Engine::new();
        assert!(engine.select_voice("kal16"));
        for text in ["Stop. Dr. Lee owes $4.50, (or so)! Stop. \" Why? '", "Stop.", "?", ""] {
            for voice in
                [(1.0, 1.0), (1.0, 1.1), (1.2, 1.0), (1.0, 1.0)].map(|(pitch, slowness)| Voice { pitch, slowness })
            {
                engine.set_f0_shift(voice.pitch);
                engine.set_duration_stretch(voice.slowness);
                let mut said = Vec::new();
                voice.speak(text, &mut said).unwrap();
                assert!(engine.synthesize(text).samples.into_iter().map(f32::from).eq(said.iter().copied()), "{text}");
                assert!((said.len()..said.len() + RATE / 4).contains(&voice.length(text).unwrap()), "{text}");
            }
        }
    }
}
