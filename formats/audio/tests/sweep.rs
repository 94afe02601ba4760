//! Every technique, with ordinary and with awkward text.

use undertext_base::terms::Role;
use undertext_sweep::{Group, Sweep, sweep};

const SWEEP: Sweep = Sweep {
    ascii: &["audio.quiet", "audio.high_band", "audio.side_channel", "audio.fast"],
    slow: &["audio.high_band", "audio.side_channel", "audio.fast"],
    ..Sweep::of(undertext_audio::FORMAT)
};

sweep!(SWEEP);

#[test]
fn the_files_of_a_group_last_equally_long() {
    const BESIDE_THE_SAMPLES: [&str; 2] = ["audio.metadata", "audio.cue_label"];
    for technique in
        SWEEP.format.techniques().into_iter().filter(|technique| !BESIDE_THE_SAMPLES.contains(&technique.name()))
    {
        let files = Group::ordinary(SWEEP.format, &[technique], 1).make().unwrap();
        assert!(files.iter().all(|file| file.bytes.len() == files[0].bytes.len()), "{}", technique.name());
    }
}

#[test]
fn clutter_leaves_room_for_as_many_tags_as_fit_without_it() {
    let tag = SWEEP.format.techniques().into_iter().find(|technique| technique.name() == "audio.metadata").unwrap();
    for stack in [&[tag; 5][..], &[tag; 7]] {
        for number in 0..16 {
            let roles = &[Role::Clean, Role::Planted];
            Group { has_clutter: true, roles, ..Group::ordinary(SWEEP.format, stack, number) }.make().unwrap();
        }
    }
}
