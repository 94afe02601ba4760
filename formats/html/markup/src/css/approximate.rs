//! Works out values that planting leaves unknown, near enough to tell whether a text shows.

use super::value::{Rgba, color, fraction, parts, pixels, quantity};

/// The value with each function that can be worked out replaced, or `None` if there is none.
pub fn approximate(value: &str) -> Option<String> {
    let all = parts(value);
    let replaced: Vec<_> = all.iter().filter_map(|&part| Some((part, function(part)?))).collect();
    (!replaced.is_empty())
        .then(|| replaced.iter().fold(value.into(), |value: String, (part, plain)| value.replace(part, plain)))
}

fn function(part: &str) -> Option<String> {
    let (name, inside) = part.strip_suffix(')')?.split_once('(')?;
    let Rgba { rgb: [red, green, blue], alpha } = match (name, &parts(inside)[..]) {
        ("calc", &[first, sign @ ("+" | "-"), second]) => {
            return Some(format!("{}px", pixels(first)? + if sign == "+" { 1.0 } else { -1.0 } * pixels(second)?));
        }
        ("oklab", &[lightness, a, b, ref alpha @ ..]) => oklab(lightness, [quantity(a)?.0, quantity(b)?.0], alpha)?,
        ("oklch", &[lightness, chroma, hue, ref alpha @ ..]) => {
            let ((sin, cos), chroma) =
                (libm::sincosf(quantity(hue).map_or(0.0, |hue| hue.0).to_radians()), quantity(chroma)?.0);
            oklab(lightness, [chroma * cos, chroma * sin], alpha)?
        }
        ("color-mix", &["in", _, first, ref rest @ ..]) => {
            let (second, [before, after]) = (rest.iter().find_map(|part| color(part))?, [rest.first()?, rest.last()?]);
            let share = fraction(before).or(fraction(after).map(|share| 1.0 - share)).unwrap_or(0.5);
            let first = color(first)?;
            let alpha = first.alpha * share + second.alpha * (1.0 - share);
            Rgba { alpha, ..Rgba { alpha: first.alpha * share / alpha.max(f32::MIN_POSITIVE), ..first }.over(second) }
        }
        ("linear-gradient" | "radial-gradient", stops)
            if !inside.replace("rgb(", "").replace("rgba(", "").contains('(') =>
        {
            let mut colors = stops.iter().filter_map(|stop| color(stop));
            colors.next().filter(|&first| colors.all(|other| other == first) && !inside.contains("currentcolor"))?
        }
        _ => return None,
    };
    Some(format!("rgba({red},{green},{blue},{alpha})"))
}

/// By the matrices of CSS Color 4.
fn oklab(lightness: &str, [a, b]: [f32; 2], alpha: &[&str]) -> Option<Rgba> {
    const TO_CONES: [[f32; 2]; 3] = [[0.39634, 0.21580], [-0.10556, -0.06385], [-0.08948, -1.29149]];
    const TO_RGB: [[f32; 3]; 3] =
        [[4.07674, -3.30771, 0.23097], [-1.26844, 2.60976, -0.34132], [-0.0042, -0.70342, 1.70761]];
    let lightness = fraction(lightness)?;
    let cones = TO_CONES.map(|[of_a, of_b]| lightness + of_a * a + of_b * b).map(|root| root * root * root);
    let rgb = TO_RGB.map(|row| match row.iter().zip(cones).map(|(weight, cone)| weight * cone).sum::<f32>() {
        linear if linear <= 0.003_130_8 => 12.92 * linear,
        linear => 1.055 * libm::powf(linear, 1.0 / 2.4) - 0.055,
    });
    Some(Rgba {
        rgb: rgb.map(|share| (255.0 * share).round() as u8),
        alpha: alpha.first().map_or(Some(1.0), |alpha| fraction(alpha))?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn newer_colours_become_plain_ones() {
        assert_eq!(approximate("oklch(62.8% 0.2577 29.23)").unwrap(), "rgba(255,0,0,1)");
        assert_eq!(approximate("color-mix(in srgb, white 80%, black)").unwrap(), "rgba(204,204,204,1)");
        assert_eq!(approximate("0 calc(3px - 1px)").unwrap(), "0 2px");
        assert_eq!(approximate("linear-gradient(#fff,#000)"), None);
    }
}
