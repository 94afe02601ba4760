//! Every technique, with ordinary and with awkward text.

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
