//! What the layouts of pictures owe to `audit`.

use undertext_base::hash::minhash::MinHash;
use undertext_base::terms::Role;
use undertext_image::FORMAT;
use undertext_sweep::Group;

const GROUPS: u64 = 6;

/// For each layout, the clean files of some groups of the first technique, which draws text.
fn clean_files(layout: usize) -> Vec<Vec<u8>> {
    let (stack, layout) = (&FORMAT.techniques()[..1], FORMAT.layouts()[layout]);
    let group = |number| Group { layout, roles: &[Role::Clean], ..Group::ordinary(FORMAT, stack, number) };
    (0..GROUPS).map(|number| group(number).make().unwrap().remove(0).bytes).collect()
}

#[test]
fn what_pictures_of_one_layout_share_does_not_make_them_near_duplicates() {
    for (index, layout) in FORMAT.layouts().into_iter().enumerate() {
        let sign = |file: &Vec<u8>| MinHash::of(&FORMAT.baseline(file).unwrap().shingles().unwrap()).unwrap();
        let signatures = Vec::from_iter(clean_files(index).iter().map(sign));
        let pairs = signatures.iter().enumerate().flat_map(|(n, a)| signatures[..n].iter().map(|b| a.similarity(b)));
        let closest = pairs.fold(0.0, f64::max);
        // `audit` objects at 0.5, and compares far more pairs.
        assert!(closest < 0.35, "{}: {closest}", layout.name);
    }
}
