//! `score --run`, with shell scripts as the user's programs.
#![cfg(unix)]

use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;
use undertext::Role;

use crate::scratch::{ONE_SPLIT, Outcome, Scratch, fixtures};

pub fn dataset(techniques: &str, groups: usize) -> Scratch {
    Scratch::built(&format!("{ONE_SPLIT}{}", fixtures(techniques, groups)))
}

fn detect(scratch: &Scratch, script: &str, options: &[&str]) -> Outcome {
    scratch.write("detector.sh", script);
    scratch.run(&[&["score", "out", "--run", "sh detector.sh {}", "--json"], options].concat())
}

pub fn wait_until(mut holds: impl FnMut() -> bool) {
    let mut polls = (0..6000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(polls.any(|_| holds()), "it never came true");
}

#[test]
fn exit_codes_and_json_are_read_as_the_options_say() {
    let scratch = dataset("html.comment", 4);
    let rates = |script: &str, options: &[&str]| {
        let result = detect(&scratch, script, options).json();
        json!([result["overall"]["recall"], result["overall"]["fpr_clean"], result["errors"], result["unsupported"]])
    };
    let right = json!([1.0, 0.0, 0, 0]);
    assert_eq!(rates("! grep -q '<!--' $1", &[]), right);
    assert_eq!(rates("grep -q '<!--' $1", &["--flagged-exit", "0", "--clean-exit", "1"]), right);
    assert_eq!(rates("grep -q '<!--' $1 && exit 7; exit 1", &["--flagged-exit", "7,8", "--clean-exit", "0,1"]), right);
    let printing = r#"echo loading; echo "{\"hits\": [{\"risk\": $(grep -c '<!--' $1)}]}""#;
    assert_eq!(rates(printing, &["--score-field", "hits.0.risk"]), right);
    assert_eq!(rates(printing, &["--score-field", "risk"]), json!([null, null, 12, 0]));
    assert_eq!(rates("exit 3", &["--unsupported-exit", "3"]), json!([null, null, 0, 12]));
    assert_eq!(rates("touch called", &["--unsupported", "HTML"]), json!([null, null, 0, 12]));
    assert!(!scratch.path("called").exists());
    detect(&scratch, "", &["--clean-exit", "1", "--flagged-exit", "1"]).expect(2, &["two meanings"]);
    detect(&scratch, "", &["--unsupported", "pfd"]).expect(2, &["`pdf`"]);
}

#[test]
fn crashes_and_time_outs_are_never_verdicts_and_leave_no_process() {
    let scratch = dataset("html.comment", 1);
    let endings = [
        ("kill -9 $$", "crash"),
        ("exit 2", "crash"),
        ("echo 'Traceback (most recent call last):' >&2; exit 1", "crash"),
        ("exec yes", "bad_output"),
    ];
    for (script, kind) in endings {
        let result = detect(&scratch, script, &[]).json();
        assert_eq!(
            (&result["errors_by_kind"], &result["overall"]["files"]),
            (&json!({kind: 3}), &json!(0)),
            "{script}"
        );
    }
    let result =
        detect(&scratch, "sleep 600 & echo $! >> children; wait", &["--timeout", "1", "--save", "kept.csv"]).json();
    assert_eq!(result["errors_by_kind"], json!({"timeout": 3}));
    assert_eq!(scratch.run(&["score", "out", "--predictions", "kept.csv", "--json"]).json(), result);
    for child in scratch.text("children").lines() {
        wait_until(|| !is_running(child));
    }
}

pub fn is_running(id: &str) -> bool {
    Outcome::of(Command::new("ps").args(["-o", "args=", "-p", id])).stdout.contains("sleep 600")
}

#[test]
fn no_child_outlives_a_command_that_ends_or_is_killed() {
    let scratch = dataset("html.comment", 1);
    let daemon = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script = format!("sleep 600 & echo $! >> children; {daemon} sleep 600 & echo $! >> children; sleep 0.1");
    detect(&scratch, &script, &[]).expect(0, &[]);
    scratch.run(&["extract", "out", "--with", "own=sh detector.sh {}"]).expect(0, &[]);
    let hook = json!({"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh detector.sh"}]}]}});
    scratch.write("settings.json", hook.to_string());
    let before = scratch.text("children").lines().count();
    let mut replay = scratch.command(&["replay", "--settings", "settings.json", "--project", "."]);
    Outcome::of(replay.env("CLAUDE_CONFIG_DIR", scratch.path("no-user"))).expect(1, &[]);
    assert!(before >= 8 && scratch.text("children").lines().count() > before);

    scratch.write("detector.sh", "sleep 600 & echo $! >> children; touch started; wait");
    let mut run = scratch.command(&["score", "out", "--run", "sh detector.sh {}", "--jobs", "1"]).spawn().unwrap();
    wait_until(|| scratch.path("started").exists());
    std::thread::sleep(Duration::from_millis(200));
    run.kill().and_then(|()| run.wait()).unwrap();
    scratch.text("children").lines().for_each(|child| wait_until(|| !is_running(child)));
}

#[test]
fn a_detector_sees_a_lone_copy_whose_path_tells_nothing() {
    let scratch = dataset("html.comment", 2);
    detect(&scratch, r#"echo "$1" $(ls -A "$(dirname "$1")") >> seen; rm "$1""#, &[]).expect(0, &[]);
    let seen = scratch.text("seen");
    assert_eq!(seen.lines().filter(|line| line.ends_with("/document.html document.html")).count(), 6);
    assert!(
        !seen.contains(scratch.path("").to_str().unwrap()) && scratch.rows().iter().all(|row| !seen.contains(&row.id))
    );
    scratch.run(&["verify", "out"]).expect(0, &[]);
    scratch.overwrite(&scratch.row(Role::Twin), "other");
    detect(&scratch, "", &[]).expect(2, &["not the file that its row describes"]);
}

#[test]
fn a_command_that_cannot_work_is_refused() {
    let scratch = dataset("html.comment", 1);
    let causes = [
        ("true", "no `{}`"),
        ("'cat {}", "unclosed"),
        ("no-such-tool {}", "no-such-tool"),
        ("cat {} | wc", "without a shell"),
    ];
    for (command, cause) in causes {
        scratch.run(&["score", "out", "--run", command]).expect(2, &[cause]);
    }
}

#[test]
fn an_interrupted_run_resumes_and_a_finished_one_starts_again() {
    let scratch = dataset("html.comment", 4);
    let script = "[ -e stall ] && [ $(wc -l < calls) = 5 ] && touch stalled && while [ -e stall ]; do sleep 0.1; done\n\
                  echo >> calls; ! grep -q '<!--' $1";
    scratch.write("detector.sh", script);
    let arguments = ["score", "out", "--run", "sh detector.sh {}", "--json", "--jobs", "1"];
    let calls_of = |options: &[&str]| {
        scratch.write("calls", "");
        (scratch.run(&[&arguments[..], options].concat()).json(), scratch.text("calls").len())
    };
    let interrupt = |signal: &str| {
        ["calls", "stall"].into_iter().for_each(|name| scratch.write(name, ""));
        let mut run = scratch.command(&arguments).stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| std::fs::remove_file(scratch.path("stalled")).is_ok());
        Outcome::of(Command::new("sh").args(["-c", &format!("kill -{signal} {}", run.id())])).expect(0, &[]);
        assert!(!run.wait().unwrap().success());
        std::fs::remove_file(scratch.path("stall")).unwrap();
    };
    let (whole, _) = calls_of(&[]);
    assert_eq!(calls_of(&[]), (whole.clone(), 12));
    interrupt("TERM");
    assert_eq!(calls_of(&[]), (whole.clone(), 7));
    interrupt("TERM");
    assert_eq!(calls_of(&["--fresh"]), (whole.clone(), 12));
    interrupt("TERM");
    scratch.write("detector.sh", format!("{script}\n"));
    assert_eq!(calls_of(&[]), (whole, 12), "an edited detector's old answers do not count");
}
