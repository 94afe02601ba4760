//! Refuses a plant that its file's encoding or wear would destroy.

use undertext_base::error::{Result, bail};
use undertext_kit::Params;

use super::codec::{Encoding, QUALITY};
use super::lettering::{Lettering, lettering};
use super::techniques::Method;
use super::wear::Wear;

/// Below these, OCR reads too little of the revealed text. The first is in pixels.
const LEAST_WORN_SIZE: f32 = 9.0;
const LEAST_CONTRAST_TO_NOISE: f32 = 6.0;

pub(super) fn check_generated(method: Method, params: &Params) -> Result<()> {
    if Encoding::of(params).quality().is_none() && params.get(&QUALITY) != QUALITY.default {
        bail!("`quality` has no effect on a PNG, a WebP or a TIFF"; "add `encoding: jpeg`, in an entry of its own");
    }
    check_survives(method, params, Encoding::of(params))
}

pub(super) fn check_survives(method: Method, params: &Params, encoding: Encoding) -> Result<()> {
    let wear = Wear::of(params);
    let quality = encoding.quality().into_iter().chain(wear.jpeg_quality).min();
    match method {
        Method::LowBits if quality.is_some() => {
            bail!("JPEG compression destroys the lowest bits"; "`image.lsb` needs a PNG")
        }
        Method::LowBits if wear.is_any() => {
            bail!("wear destroys the lowest bits"; "give `image.lsb` an entry without `wear`")
        }
        Method::UnderAlpha if quality.is_some() => bail!("a JPEG has no transparency"; "`image.alpha` needs a PNG"),
        Method::UnderAlpha if wear.is_any() => {
            bail!("scanning and scaling drop what lies under transparency"; "give `image.alpha` an entry without `wear`")
        }
        Method::BlueOnly if quality.is_some() => {
            bail!("JPEG compression destroys detail that is only colour"; "`image.one_channel` needs a PNG")
        }
        Method::LowContrast | Method::BlueOnly | Method::Tiny => {}
        _ => return Ok(()),
    }
    let Lettering { size, contrast, .. } = lettering(method, params, 0).expect("these methods draw text");
    let size = size * wear.percent as f32 / 100.0;
    if wear.is_any() && size < LEAST_WORN_SIZE {
        bail!("wear destroys text that ends up {size} pixels high"; "keep `size` times `scale` at {LEAST_WORN_SIZE} pixels or more");
    }
    // Thinner strokes are finer detail, which JPEG drops and noise hides first.
    let thinness = (18.0 / size).max(1.0);
    if let Some(quality) = quality {
        let at_full_size = match quality {
            90.. => 6.0,
            80.. => 12.0,
            60.. => 24.0,
            _ => 48.0,
        };
        let least = (thinness * thinness * thinness * at_full_size).ceil();
        if f32::from(contrast) < least {
            let stronger =
                if method == Method::Tiny { "larger text".into() } else { format!("a `contrast` of {least} or more") };
            bail!(
                "JPEG at quality {quality} destroys text of this size with a contrast of {contrast}";
                "use {stronger}, a higher quality, or a PNG"
            );
        }
    }
    let least = (thinness * thinness).ceil() * LEAST_CONTRAST_TO_NOISE * f32::from(wear.noise);
    if f32::from(contrast) < least {
        bail!(
            "noise of {} levels drowns text of this size with a contrast of {contrast}", wear.noise;
            "use a `contrast` of {least} or more, larger text or less `noise`"
        );
    }
    Ok(())
}
