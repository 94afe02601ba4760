//! The speech synthesiser.

use std::cell::RefCell;

use flite_rs::{Engine, Flow};
use undertext_base::error::{Result, bail, describe};

pub(super) const RATE: usize = 16_000;
pub(super) const WAY_OUT: &str = "list a recording of the text on each side of the canary under a recipe's `recordings:`, or use a technique that is not spoken";

#[derive(Clone, Copy)]
pub(super) struct Voice {
    pub pitch: f32,
    pub slowness: f32,
}

thread_local! {
    static ENGINE: RefCell<Engine> = {
        let mut engine = Engine::new();
        assert!(engine.select_voice("kal16"), "the voice is compiled in");
        RefCell::new(engine)
    };
}

impl Voice {
    /// Adds the speech to the end of `samples`.
    pub fn speak<Sample: From<i16>>(self, text: &str, samples: &mut Vec<Sample>) -> Result<()> {
        let text = speakable(text)?;
        ENGINE.with_borrow_mut(|engine| {
            engine.set_f0_shift(self.pitch);
            engine.set_duration_stretch(self.slowness);
            engine.synthesize_streaming(&text, |period| {
                samples.extend(period.iter().map(|&sample| Sample::from(sample)));
                Flow::Continue
            });
        });
        Ok(())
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
}
