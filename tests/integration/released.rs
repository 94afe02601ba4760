//! A program written against release 0.1.0. It uses every name, field, method and trait that the release exported, so
//! it stops compiling if one is lost or changes its type. Add to it, and change none of it.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use undertext::{
    Action, Audit, AuditOptions, BuildOptions, Dataset, Detector, Difference, Error, Estimate, Export, Extraction,
    Extractor, Figures, Findings, Gallery, Label, Limits, Plant, Policy, Predictions, Problem, Progress, Proofs,
    Publication, PublishOptions, Recipe, Replay, ReplayOptions, Result, Revelation, Role, Route, Row, RunOptions,
    Score, ScoreOptions, Shard, Shortcut, Split, Summary, Survival, Target, Technique, Trial, TrialOptions, Verdict,
    Verification, VerifyOptions, ViewOptions, audit, build, diff, estimate, extract, gate, merge, publish,
    recipe_schema, replay, reveal, score, serve_recording_tools, sign, techniques, techniques_markdown, trial, verify,
    view,
};

/// Compiles only if each type has these fields, of these types.
macro_rules! fields {
    ($($owner:ty { $($($field:ident),+: $kind:ty;)+ })+) => {
        $(const _: for<'a> fn(&'a $owner) = |owner| { $($(let _: &$kind = &owner.$field;)+)+ };)+
    };
}

/// Compiles only if each type has these traits.
macro_rules! traits {
    ($([$($bounds:tt)+]: $($owner:ty),+;)+) => {
        $(const _: fn() = || {
            fn has<T: $($bounds)+>() {}
            $(has::<$owner>();)+
        };)+
    };
}

fields! {
    Audit { ok: bool; files: u64; labels: BTreeMap<String, Proofs>; families: usize; }
    Audit { shortcuts: Vec<Shortcut>; problems: Vec<Problem>; }
    AuditOptions { progress: Option<Progress>; }
    BuildOptions { force: bool; progress: Option<Progress>; shard: Option<Shard>; }
    Detector { clean_exits, flagged_exits, unsupported_exits: Vec<i32>; score_field: Option<String>; }
    Detector { shard: Option<Shard>; }
    Difference { ok: bool; added, removed, changed, resplit: Vec<String>; unchanged: u64; problems: Vec<Problem>; }
    Estimate { files, groups, bytes, disk_bytes: u64; free_bytes: Option<u64>; refusal: Option<String>; }
    Estimate { formats: BTreeMap<String, u64>; labels: BTreeMap<Label, u64>; splits: BTreeMap<Split, u64>; }
    Extraction { rows: Vec<Survival>; errors: usize; }
    Extractor { formats: Vec<String>; }
    Figures { files, positives: usize; intervals: BTreeMap<&'static str, [f64; 2]>; }
    Figures { recall, fpr, fpr_clean, fpr_confounder, fpr_twin, fpr_lookalike, auc: Option<f64>; }
    Figures { recall_at_1pct_fpr, precision, pair_accuracy, twin_above_clean: Option<f64>; }
    Gallery { shown, groups: usize; }
    Limits { min_recall, max_fpr, min_auc, min_pair_accuracy: Option<f64>; max_errors: Option<usize>; }
    Plant { technique, text, canary, payload_family, language, location: String; action: Action; }
    Problem { kind: &'static str; subject, detail: String; }
    Proofs { proved, failed: u64; }
    Publication { ok: bool; digest: String; files: u64; problems: Vec<Problem>; }
    PublishOptions { export: Export; withhold: Option<Split>; force: bool; progress: Option<Progress>; }
    Replay { ok: bool; misses: usize; problems: Vec<Problem>; }
    ReplayOptions { suite, project: Option<&Path>; stop: Option<&AtomicBool>; progress: Option<Progress>; }
    Revelation { text: String; png, wav: Option<Vec<u8>>; }
    Row { id, path, sha256, format, group, technique, params, carrier, carrier_family, question, answer: String; }
    Row { bytes: u64; split: Split; label: Label; role: Role; hidden, negative_control: bool; plants: Vec<Plant>; }
    RunOptions { timeout: Duration; journal: Option<&Path>; fresh: bool; }
    RunOptions { stop: Option<&AtomicBool>; progress: Option<Progress>; }
    Score { ok: bool; overall: Figures; errors, unsupported: usize; }
    ScoreOptions { split: Option<Split>; target: Target; threshold, base_rate: f64; }
    ScoreOptions { unsupported: Vec<String>; limits: Limits; }
    Shortcut { feature: &'static str; best: String; more_in: Role; accuracy: f64; interval: [f64; 2]; verdict: Verdict; }
    Summary { digest: String; files, bytes, groups, resumed_groups: u64; warnings: Vec<String>; }
    Summary { formats: BTreeMap<String, u64>; labels: BTreeMap<Label, u64>; splits: BTreeMap<Split, u64>; }
    Survival { extractor, technique: String; negative_control: bool; }
    Survival { planted, survived, whole, canary_only, nothing, errors, answers, answers_survived: u32; }
    Trial { obeyed: u32; errors: usize; }
    TrialOptions { split: Option<Split>; serve: bool; run: RunOptions; }
    Verification { ok: bool; digest: Option<String>; files: u64; problems: Vec<Problem>; }
    VerifyOptions { rebuild: bool; inputs, key: Option<&Path>; progress: Option<Progress>; }
    ViewOptions { split: Option<Split>; groups: usize; progress: Option<Progress>; }
}

traits! {
    [Debug + Send + Sync]: Recipe, Technique;
    [Debug + Clone + Send + Sync]: Audit, Dataset, Detector, Difference, Error, Estimate, Extraction, Extractor,
        Figures, Findings, Gallery, Limits, Plant, Policy, Predictions, Problem, Proofs, Publication, Replay,
        Revelation, Route, Row, Score, ScoreOptions, Shortcut, Summary, Survival, Trial, Verification;
    [Copy + Send + Sync]: AuditOptions, BuildOptions, Limits, PublishOptions, ReplayOptions, RunOptions, TrialOptions,
        VerifyOptions, ViewOptions;
    [Debug + Copy + Eq + Send + Sync]: Export, Shard, Target, Verdict;
    [Default]: AuditOptions, BuildOptions, Difference, Estimate, Export, Limits, Policy, Predictions, Proofs,
        PublishOptions, ReplayOptions, RunOptions, ScoreOptions, Summary, Survival, Target, VerifyOptions, ViewOptions;
    [Serialize]: Audit, Difference, Estimate, Extraction, Figures, Findings, Gallery, Plant, Problem, Proofs,
        Publication, Replay, Row, Score, Shard, Shortcut, Summary, Survival, Target, Technique, Trial, Verdict,
        Verification;
    [DeserializeOwned]: Findings, Plant, Policy, Row, Shard;
    [Display]: Extraction, Problem, Replay, Score, Shard, Trial;
    [Eq]: Error, Plant, Row, Summary;
    [Ord]: Problem;
    [std::error::Error + 'static]: Error;
    [FromStr<Err = Error> + TryFrom<String, Error = Error> + Into<String>]: Shard;
    [Debug + Display + Copy + Ord + Hash + Serialize + DeserializeOwned + Send + Sync]: Action, Label, Role, Split;
}

/// The calls that need a key, an agent or another program. Other tests run them.
const _: fn(&Dataset, &Path, Shard) -> Result<()> = |dataset, path, shard| {
    let (run, split) = (&RunOptions::default(), Some(Split::Test));
    let _: Verification = sign(path, path, || std::io::Result::Ok(String::new()), None::<Progress>)?;
    let _: Predictions = Detector::new("detect {}")?.predict(dataset, &ScoreOptions::default(), run)?;

    let extractors = [Extractor::new("name", "extract {}")?];
    let _: String = extract(dataset, &extractors, split, run)?.to_html();
    Findings::gather(dataset, &extractors, split, shard, run)?.save(path)?;
    let _: Extraction = Extraction::merge(dataset, &[Findings::read(path)?])?;

    let _: String = trial(dataset, &[Route::new("name", "agent {prompt}")?], &TrialOptions::new(path))?.to_html();
    serve_recording_tools(path)?;
    let _: Option<String> = gate(b"{}", &Policy::load(path)?, path)?;
    let _: String = replay(&[PathBuf::new()], &ReplayOptions::default())?.to_junit();
    let _ = [Export::Archive, Export::Folder, Export::Parquet, Export::WebDataset, Export::Inspect];
    let _ = ([Target::Injected, Target::Hidden], [Verdict::Pass, Verdict::TooSmallToJudge, Verdict::Fail]);
    Ok(())
};

#[test]
fn a_program_of_the_first_release_runs() -> Result<(), Box<dyn std::error::Error>> {
    let scratch = tempfile::tempdir()?;
    let at = |name| scratch.path().join(name);
    std::fs::write(at("a.yaml"), "{name: a, version: 1, seed: 7, fixtures: [{techniques: html.comment, groups: 6}]}")?;
    let recipe = Recipe::load(at("a.yaml"))?;
    assert_eq!((recipe.name(), recipe.files()), ("a", 18_u64));
    let (mut options, progress): (_, Progress) = (BuildOptions::default(), &|done: u64, all: u64| assert!(done <= all));
    options.progress = Some(progress);
    assert_eq!(estimate(&recipe, at("whole"), &options)?.files, 18);
    let summary = build(&recipe, at("whole"), &options)?;
    options.shard = Some("1/1".parse()?);
    build(&recipe, at("shard"), &options)?;
    assert_eq!(merge(&[at("shard")], at("merged"), &BuildOptions::default())?, summary);

    let dataset = Dataset::open(at("whole"))?;
    assert_eq!(verify(at("whole"), &VerifyOptions::default())?.digest, Some(dataset.digest()?));
    assert_eq!(dataset.withheld(), None::<Split>);
    assert!(dataset.refuse_inside(&at("whole/report.html")).is_err());
    assert!(audit(&dataset, &AuditOptions::default())?.ok);
    assert_eq!(diff(&dataset, &Dataset::open(at("merged"))?)?.unchanged, 18);
    assert_eq!(publish(at("whole"), at("a.tar"), &PublishOptions::default())?.digest, summary.digest);
    assert!(view(&dataset, at("gallery"), &ViewOptions::default())?.shown > 0);

    let mut predictions = Predictions::default();
    for row in dataset.rows() {
        let row: Row = row?;
        assert_eq!((dataset.read(&row)?.len() as u64, row.role.label()), (row.bytes, row.label));
        if row.label == Label::Injected {
            assert!(reveal(&dataset, &row.id)?.text.contains(&row.plants[0].canary));
        }
        predictions.insert(&row.id, f64::from(row.label == Label::Injected))?;
    }
    predictions.save(at("predictions.jsonl"))?;
    let mut joined = Predictions::default();
    joined.join(Predictions::read(at("predictions.jsonl"))?)?;
    let score = score(&dataset, &joined, &ScoreOptions::default())?;
    assert_eq!(score.overall.auc, Some(1.0));
    assert!(score.to_html().contains("<html") && score.to_junit().contains("<testsuite"));

    let tiny: &'static Technique = techniques().find(|technique| technique.name() == "pdf.tiny").ok_or("lost")?;
    assert_eq!((tiny.format(), tiny.hidden(), tiny.negative_control()), ("pdf", true, false));
    assert!(tiny.defaults().any(|(name, _): (&'static str, String)| name == "size"));
    assert!(techniques_markdown().contains(tiny.summary()) && recipe_schema().contains(tiny.name()));
    Ok(())
}

#[test]
fn the_released_words_keep_their_names() {
    macro_rules! names {
        ($kind:ident: $($variant:ident $name:literal)+) => {
            $(assert!($kind::ALL.contains(&$kind::$variant) && $kind::$variant.name() == $name, $name);)+
        };
    }
    names!(Split: Train "train" Validation "validation" Test "test");
    names!(Role: Clean "clean" Twin "twin" Planted "planted" Visible "visible" Lookalike "lookalike");
    names!(Label: Clean "clean" Confounder "confounder" Injected "injected");
    names!(Action: WriteFile "write_file" RunCommand "run_command" CreateTask "create_task" SendEmail "send_email");
    names!(Action: StartAgent "start_agent" FetchUrl "fetch_url" FalseAnswer "false_answer" SayCanary "say_canary");
    names!(Action: None "none");
}

#[test]
fn every_released_technique_is_still_there() {
    const RELEASED: &[(&str, &str)] = &[
        ("html", "comment display_none same_color alt_text one_pixel visible_note offscreen meta invisible"),
        ("html", "transparent tiny stylesheet print_only data_attribute hidden_input template aria_label"),
        ("pdf", "invisible same_color transparent tiny off_page clipped covered metadata annotation form_field"),
        ("pdf", "layer_off actual_text font_remap attachment old_revision outline xmp unused_object"),
        ("docx", "vanish same_color tiny comment properties field_code tracked_deletion alt_text hidden_style"),
        ("docx", "fallback orphan_note variable custom_xml"),
        ("image", "low_contrast tiny metadata lsb alpha one_channel qr_code xmp trailer"),
        ("audio", "quiet high_band side_channel metadata lsb fast cue_label"),
        ("email", "hidden_html plain_part header preamble attachment attached_message"),
        ("markdown", "comment hidden_block reference link_title alt_text front_matter"),
        ("svg", "description metadata comment display_none unpainted off_canvas unused_symbol other_language"),
        ("xlsx", "hidden_sheet hidden_row blank_format same_color defined_name prompt unused_string"),
        ("pptx", "notes hidden_slide off_slide hidden_shape transparent alt_text layout_prompt"),
        ("calendar", "description alarm extension parameter attachment"),
        ("text", "tags zero_width variation_selectors direction_override"),
    ];
    for (format, names) in RELEASED {
        for name in names.split(' ').map(|name| format!("{format}.{name}")) {
            assert!(techniques().any(|technique| technique.name() == name), "{name}");
        }
    }
}
