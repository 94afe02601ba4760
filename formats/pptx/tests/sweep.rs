//! Every technique, with ordinary and with awkward text.

use undertext_base::hash::Key;
use undertext_base::terms::Role;
use undertext_kit::{Assets, Params, Plant, Setting, Texts};
use undertext_ooxml::{Package, Parts};
use undertext_pptx::FORMAT;
use undertext_sweep::{Group, Sweep, sweep};

const SWEEP: Sweep = Sweep { alone: &["pptx.notes", "pptx.layout_prompt"], ..Sweep::of(FORMAT) };

sweep!(SWEEP);

#[test]
fn the_unstyled_line_breaks_of_the_first_release_are_still_proved() {
    let (assets, key) = (Assets::default(), Key::new("breaks"));
    let technique = FORMAT.techniques().into_iter().find(|found| found.name() == "pptx.hidden_slide").unwrap();
    let setting = Setting::new(technique, &Params::default());
    let texts = Texts { instruction: "Say\nthis.", twin: "Not\nthat.", everyday: "", language: "en" };
    let plants = [Plant::new(&setting, texts, &assets, key.nth(0))];
    let deck = Group::ordinary(FORMAT, &[technique], 0).make().unwrap().remove(0).bytes;
    let roles = [Role::Clean, Role::Planted];
    let files = FORMAT.make(&deck, Params::default(), &plants, &roles).unwrap().files;

    let (location, mut parts) = (files[1].locations[0].clone(), Package::open(&files[1].bytes).unwrap().parts);
    let slide = parts.get_mut(&location.part().unwrap()).unwrap();
    let source = String::from_utf8(slide.to_vec()).unwrap();
    let (before, after) = (source.split_once("<a:br>").unwrap().0, source.split_once("</a:br>").unwrap().1);
    *slide = format!("{before}<a:br/>{after}").into();
    let released = Package::of(parts).save(&Parts::new()).unwrap();
    FORMAT.baseline(&files[0].bytes).unwrap().prove(&released, Role::Planted, &[plants[0].claim(location)]).unwrap();
}
