//! `score --worker`, with shell scripts as the workers.
#![cfg(unix)]

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::running::{dataset, is_running, wait_until};
use crate::scratch::{Outcome, Scratch};

/// A worker that runs `body` for each request, with `$line`, `$id` and `$path` set. `answer KEY JSON` replies.
pub fn worker(start: &str, body: &str) -> String {
    format!(
        r#"answer() {{ printf '{{"id": "%s", "%s": %s}}\n' "$id" "$1" "$2"; }}
{start}
while read -r line; do
  id=${{line#*'"id":"'}}; id=${{id%%'"'*}}; path=${{line#*'"path":"'}}; path=${{path%%'"'*}}
  {body}
done
echo >> farewells"#
    )
}

const SCORE: &str = r#"answer score "$(grep -c '<!--' "$path")""#;

fn run(scratch: &Scratch, start: &str, body: &str, options: &[&str]) -> Value {
    ["starts", "farewells"].into_iter().for_each(|name| scratch.write(name, ""));
    scratch.write("worker.sh", worker(&format!("echo >> starts; {start}"), body));
    scratch.run(&[&["score", "out", "--worker", "sh worker.sh", "--json"], options].concat()).json()
}

#[test]
fn one_worker_for_each_job_gives_the_figures_of_a_process_for_each_file() {
    let scratch = dataset("html.comment", 8);
    let expected = scratch.run(&["score", "out", "--run", r#"sh -c '! grep -q "<!--" $0' {}"#, "--json"]).json();
    let chatty = format!(r#"echo "$line" >> requests; echo working; echo '{{"level": "info"}}'; echo x >&2; {SCORE}"#);
    assert_eq!(run(&scratch, "echo Loading the model", &chatty, &["--jobs", "1"]), expected);
    assert_eq!([scratch.text("starts").len(), scratch.text("farewells").len()], [1, 1]);
    let requests = scratch.text("requests");
    assert_eq!(requests.lines().filter(|line| line.ends_with(r#"/document.html"}"#)).count(), 24);
    assert!(scratch.rows().iter().all(|row| !requests.contains(&row.id) && !requests.contains(&row.group)));
    assert_eq!(run(&scratch, "", &format!("sleep 0.05; {SCORE}"), &["--jobs", "3"]), expected);
    assert_eq!(scratch.text("starts").len(), 3);
    assert_eq!(run(&scratch, "", &format!("{SCORE}; exit"), &[]), expected, "retiring is no crash");

    std::fs::create_dir(scratch.path("parts")).unwrap();
    for shard in 1..=3 {
        run(&scratch, "", SCORE, &["--shard", &format!("{shard}/3"), "--save", &format!("parts/{shard}")]);
    }
    assert_eq!(scratch.run(&["score", "out", "--predictions", "parts", "--json"]).json(), expected);
}

#[test]
fn a_failure_costs_its_own_file_and_no_other() {
    let scratch = dataset("html.comment", 2);
    let failures = [
        ("echo 'out of memory' >&2; exit 9", "crash", "out of memory"),
        ("kill -9 $$", "crash", "signal"),
        ("sleep 600 & echo $! >> children; exit 3", "crash", "exit status: 3"),
        ("sleep 600 & echo $! >> children; wait", "timeout", "must flush"),
        ("echo thinking; continue", "timeout", "last printed: thinking"),
        ("cat /dev/zero", "bad_output", "64 MiB"),
        ("id=other; answer score 1; continue", "bad_output", "no object with the id"),
        ("echo 0.5; continue", "bad_output", "no object with the id"),
        ("answer score NaN; continue", "bad_output", "not JSON"),
        ("answer score null; continue", "bad_output", "no number at `score`"),
        (r#"answer error '"too long"'; continue"#, "crash", "too long"),
    ];
    for (failure, kind, cause) in failures {
        let body = format!(r#"if ! grep -q '<!--' "$path"; then {failure}; fi; {SCORE}"#);
        let result = run(&scratch, "", &body, &["--timeout", if kind == "timeout" { "3" } else { "120" }]);
        assert_eq!(
            (&result["errors_by_kind"], &result["overall"]["files"]),
            (&json!({kind: 2}), &json!(4)),
            "{failure}"
        );
        assert!(result["failures"][0]["detail"].as_str().unwrap().contains(cause), "{}", result["failures"]);
    }
    scratch.text("children").lines().for_each(|child| wait_until(|| !is_running(child)));
    assert_eq!(run(&scratch, "", "answer unsupported true", &[])["unsupported"], 6);
}

#[test]
fn a_worker_that_never_answers_is_given_up_and_a_wrong_command_is_refused() {
    let scratch = dataset("html.comment", 20);
    let result = run(&scratch, "echo 'no module named torch' >&2; exit 1", SCORE, &["--jobs", "1"]);
    assert_eq!((&result["errors"], scratch.text("starts").len()), (&json!(60), 20));
    assert!(result["failures"].as_array().unwrap().iter().all(|file| file["detail"].to_string().contains("torch")));
    for (options, cause) in [
        (&["--worker", "no-such-tool"][..], "no-such-tool"),
        (&["--worker", "cat {}"], "take it out"),
        (&["--worker", "cat", "--flagged-exit", "2"], "cannot be used with"),
    ] {
        scratch.run(&[&["score", "out"], options].concat()).expect(2, &[cause]);
    }
}

#[test]
fn an_interrupted_worker_is_ended_and_its_run_resumes() {
    let scratch = dataset("html.comment", 4);
    let stall = "[ -e stall ] && [ $(wc -l < calls) = 5 ] && { sleep 600 & echo $! > child; mv child stalled; wait; }";
    scratch.write("worker.sh", worker("", &format!("{stall}; echo >> calls; {SCORE}")));
    ["calls", "stall"].into_iter().for_each(|name| scratch.write(name, ""));
    let arguments = ["score", "out", "--worker", "sh worker.sh", "--json", "--jobs", "1"];
    let mut first = scratch.command(&arguments).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| scratch.path("stalled").exists());
    Outcome::of(Command::new("sh").args(["-c", &format!("kill {}", first.id())])).expect(0, &[]);
    assert_eq!(first.wait().unwrap().code(), Some(2));
    wait_until(|| !is_running(scratch.text("stalled").trim()));
    std::fs::remove_file(scratch.path("stall")).unwrap();
    let resumed = scratch.run(&arguments).json();
    assert_eq!(scratch.text("calls").len(), 12, "no file is asked about twice");
    assert_eq!(resumed, scratch.run(&arguments).json());
}
