//! Which conditions hold in an ordinary desktop window.

use super::value::{pixels, quantity};

/// Its width and height, in pixels.
pub const WINDOW: [f32; 2] = [1280.0, 800.0];
const FEATURES: &str = "orientation:landscape hover hover:hover any-hover:hover pointer:fine any-pointer:fine color \
    prefers-reduced-motion:no-preference scripting:enabled forced-colors:none -webkit-min-device-pixel-ratio:0";

/// Takes a condition as [`super::condition::Conditions`] spells it. One that is not understood is false.
pub fn holds(condition: &str) -> bool {
    match condition.strip_prefix("@supports ") {
        Some(test) => !test.starts_with("not") && !test.contains("-moz-") && !test.contains("-ms-"),
        None => condition.split(',').any(|query| match query.strip_prefix("notalland") {
            Some(denied) => !all_hold(denied),
            None => all_hold(query),
        }),
    }
}

fn all_hold(query: &str) -> bool {
    let features = query.strip_prefix('(').and_then(|query| query.strip_suffix(')'));
    features.is_some_and(|features| features.split(")and(").all(|feature| has(feature) == Some(true)))
}

fn has(feature: &str) -> Option<bool> {
    if super::shorthand::is_among(feature, FEATURES) {
        return Some(true);
    }
    let (name, limit) = feature.split_at(feature.find([':', '<', '>'])?);
    let limit_text = limit.trim_start_matches([':', '<', '>', '=']);
    let length = match quantity(limit_text)? {
        (ems, "em" | "rem") => 16.0 * ems,
        _ => pixels(limit_text)?,
    };
    let side = WINDOW[["width", "height"].iter().position(|side| name.ends_with(side))?];
    Some(if name.starts_with("min-") || limit.starts_with('>') { side >= length } else { side <= length })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_desktop_window_is_wide() {
        let wide = ["(min-width:48em)", "(width>=600px)", "(max-width:9px),(min-width:768px)and(max-width:1400px)"];
        assert!(wide.into_iter().chain(["notalland(max-width:600px)", "@supports (display:grid)"]).all(holds));
        assert!(
            !["(max-width:600px)", "(min-width:1400px)", "(prefers-contrast:more)", "a:hover"].into_iter().any(holds)
        );
    }
}
