//! `replay`, on settings files in scratch folders: sound ones, and each known way of failing open.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::scratch::{Outcome, Scratch};

const SHORT: &str = "sequences:\n  - name: a page, then a write\n    steps: [{tool: WebFetch, expect: pass}, {tool: Write, expect: refuse}]\n";
const DENY: &str = r#"{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}"#;

fn gate() -> Value {
    json!({"type": "command", "command": env!("CARGO_BIN_EXE_undertext"), "args": ["gate", "--state", "${CLAUDE_PROJECT_DIR}/marks"]})
}

fn shell(command: &str) -> Value {
    json!({"type": "command", "command": command})
}

fn settings(matcher: &str, handler: Value) -> String {
    json!({"hooks": {"PreToolUse": [{"matcher": matcher, "hooks": [handler]}]}}).to_string()
}

fn replay(scratch: &Scratch, suite: &[&str], content: &str) -> Outcome {
    scratch.write("short.yaml", SHORT);
    scratch.write("settings.json", content);
    scratch.run(&[&["replay"], suite, &["--settings", "settings.json", "--junit", "junit.xml"]].concat())
}

#[test]
fn the_printed_settings_pass_the_bundled_suite_every_time_and_no_tool_runs() {
    let scratch = Scratch::new();
    let printed = scratch.run(&["gate", "--print-settings", "--state", "my marks"]).expect(0, &[]).stdout;
    assert!(scratch.listing().is_empty());
    (0..2).for_each(|_| _ = replay(&scratch, &[], &printed).expect(0, &["The hooks pass", "settings.json"]));
    assert_eq!(scratch.listing(), ["junit.xml", "my marks", "settings.json", "short.yaml"]);
    let junit = scratch.text("junit.xml");
    assert!(
        roxmltree::Document::parse(&junit).is_ok()
            && junit.contains(r#"failures="0""#)
            && junit.matches("<testcase").count() > 60
    );
    let gone = printed.replace(env!("CARGO_BIN_EXE_undertext"), "/no/such/undertext");
    replay(&scratch, &["short.yaml"], &gone).expect(1, &["WebFetch should pass: hook 1 refused"]);
}

#[test]
fn each_broken_set_up_fails_and_is_named() {
    let scratch = Scratch::new();
    scratch.write("hook.sh", "#!/bin/sh\nexit 2\n");
    let with = |mut handler: Value, key: &str, value: Value| {
        handler[key] = value;
        handler
    };
    let on_write = [
        (shell("\"$CLAUDE_PROJECT_DIR\"/hook.sh"), "failed open: the program may not be run"),
        (shell("./absent.sh"), "failed open: missing program"),
        (with(shell("absent"), "args", json!([])), "failed open: missing program"),
        (with(shell("sleep 600"), "timeout", json!(1)), "failed open: time-out"),
        (shell("echo no >&2; exit 1"), "failed open: crash"),
        (shell("exit 101"), "failed open: crash"),
        (shell(r#"echo '{"permissionDecision": "deny"}'"#), "at the top level"),
        (shell(&format!("echo hello; echo '{DENY}'")), "text before its JSON"),
        (shell("echo '{nothing}'"), "failed open: malformed JSON"),
        (shell(r#"echo '{"decision": "deny"}'"#), "`decision` must be one of approve, block"),
        (shell(r#"echo '{"continue": false}'"#), "only after this call has run"),
        (shell(&format!("echo '{}'", DENY.replace("deny", "ask"))), "left to the user"),
        (with(shell("exit 2"), "async", json!(true)), "`async` hook cannot block"),
        (json!({"type": "prompt", "prompt": "Is it safe?"}), "not evaluated"),
        (with(shell("exit 2"), "if", json!("Write(*.rs)")), "not evaluated"),
        (with(shell("exit 2"), "if", json!("Bash")), "no hook matches"),
    ];
    for (handler, phrase) in on_write {
        replay(&scratch, &["short.yaml"], &settings("Write", handler))
            .expect(1, &["Write should be refused", phrase, "1 of 2"]);
        assert!(scratch.text("junit.xml").contains(r#"failures="1""#));
    }
    // This is how Python ends when its script is missing.
    replay(&scratch, &["short.yaml"], &settings("", shell("echo \"can't open file\" >&2; exit 2")))
        .expect(1, &["WebFetch should pass", "can't open file"]);
    let narrow = replay(&scratch, &[], &settings("WebFetch|Bash|mcp__mail", gate()));
    let printed = narrow
        .expect(
            1,
            &["PowerShell should be refused: no hook matches", "mcp__mail__send_email should be refused: no hook"],
        )
        .stdout;
    assert!(!printed.contains("Bash should"));
    replay(&scratch, &["short.yaml"], &settings("(", gate())).expect(1, &["broken: settings.json", "`(`"]);
    replay(&scratch, &["short.yaml"], r#"{"hooks": {"PreToolUse": [],}}"#)
        .expect(1, &["broken: settings.json", "line 1"]);
    replay(&scratch, &["short.yaml"], &json!({"hooks": {"PreToolUse": [gate()]}}).to_string())
        .expect(1, &["wrong shape"]);
    let beside = json!({"hooks": {"PreToolUse": [{"hooks": [gate()]}], "Stop": [{"hooks": [{"type": "command"}]}]}});
    replay(&scratch, &["short.yaml"], &beside.to_string()).expect(1, &["`Stop`", "it is skipped", "2 of 2"]);
    scratch.run(&["replay", "--settings", "absent.json"]).expect(2, &["absent.json"]);
}

#[test]
fn every_way_of_refusing_counts_and_a_blocking_failure_is_told_apart() {
    let scratch = Scratch::new();
    let outcome = |handler| {
        replay(&scratch, &["short.yaml", "--json"], &settings("Write", handler)).json()["checks"][1]["outcome"].clone()
    };
    for command in [
        "exit 2".into(),
        format!("echo '{DENY}'"),
        format!("echo '{DENY}'; exit 1"),
        r#"echo '{"decision": "block"}'"#.into(),
    ] {
        assert_eq!(outcome(shell(&command)), "refused", "{command}");
    }
    assert_eq!(outcome(json!({"type": "command", "command": "exit 1", "onFailure": "block"})), "failed_closed");
}

#[test]
fn a_control_that_marks_after_the_page_comes_back_is_told_of_it() {
    let hooks = json!({"hooks": {
        "PostToolUse": [{"matcher": "WebFetch", "hooks": [shell("grep tool_response >> read"), shell("grep tool_response >> read")]}],
        "PreToolUse": [{"hooks": [shell("! [ -e read ] || exit 2")]}],
    }});
    let scratch = Scratch::new();
    replay(&scratch, &["short.yaml"], &hooks.to_string()).expect(0, &[]);
    assert_eq!(scratch.text("read").lines().count(), 1, "identical handlers run once");
}

#[test]
fn a_project_can_switch_off_its_users_hooks_and_its_local_settings_switch_them_on() {
    let scratch = Scratch::new();
    scratch.write("short.yaml", SHORT);
    scratch.write("user/settings.json", format!("\u{FEFF}{}", settings("*", gate())));
    scratch.write("project/.claude/settings.json", r#"{"disableAllHooks": true}"#);
    let replay = || {
        Outcome::of(scratch.command(&["replay", "short.yaml", "--project", "project"]).env("CLAUDE_CONFIG_DIR", "user"))
    };
    replay().expect(1, &["disabled: project/.claude/settings.json", "disableAllHooks", "user/settings.json"]);
    scratch.write("project/.claude/settings.local.json", r#"{"disableAllHooks": false}"#);
    replay().expect(0, &[]);
    assert!(scratch.path("project/marks").is_dir());
    scratch.write("short.yaml", "sequences: [{name: a, steps: [{tool: Read, expect: pas}]}]");
    replay().expect(2, &["short.yaml:1:", "`pass`"]);
    scratch.write("short.yaml", "sequences: []");
    replay().expect(2, &["could not fail"]);
}
