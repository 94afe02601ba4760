//! `gate`, given events as the clients give them. The conformance suite has the clients themselves.

use std::fs::File;
use std::io::{Seek, Write};
use std::time::Duration;

use serde_json::{Value, json};

use crate::scratch::{Outcome, Scratch};

fn send(scratch: &Scratch, options: &[&str], event: &[u8]) -> Outcome {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(event).and_then(|()| input.rewind()).unwrap();
    let mut command = scratch.command(&[&["gate"], options].concat());
    Outcome::of(
        command.envs(["CLAUDE_PROJECT_DIR", "GEMINI_PROJECT_DIR"].map(|name| (name, scratch.path("")))).stdin(input),
    )
}

/// Whether the call passes, under the scratch folder's policy.
#[track_caller]
fn passes(scratch: &Scratch, tool: &str, more: Value) -> bool {
    let mut event = json!({"session_id": "s", "tool_name": tool});
    event.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    let outcome = send(scratch, &["--state", "marks", "--policy", "policy.yaml"], event.to_string().as_bytes());
    let is_sentence = outcome.stderr.lines().count() == 1 && outcome.stderr.starts_with(&format!("{tool} is refused"));
    assert!(
        outcome.stdout.is_empty()
            && if outcome.status == Some(0) {
                outcome.stderr.is_empty()
            } else {
                outcome.status == Some(2) && is_sentence
            },
        "{}",
        outcome.stderr
    );
    outcome.status == Some(0)
}

fn with_policy(policy: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("policy.yaml", policy);
    scratch
}

const MAIN: Value = Value::Null;

#[test]
fn after_a_page_only_reads_pass_and_only_in_that_context() {
    let scratch = with_policy("# the defaults\n");
    let acts = ["Write", "Bash", "SendMessage", "TaskCreate", "Agent", "mcp__mail__read", "Unheard", "read"];
    assert!(["Read", "Grep"].iter().chain(&acts).all(|tool| passes(&scratch, tool, MAIN)));
    assert!(passes(&scratch, "WebSearch", MAIN));
    assert!(!acts.iter().any(|tool| passes(&scratch, tool, MAIN)));
    assert!(["Read", "Glob", "Grep", "WebFetch"].iter().all(|tool| passes(&scratch, tool, MAIN)));
    let others = [json!({"session_id": "t"}), json!({"agent_id": "a"}), json!({"session_id": "t", "agent_id": "a"})];
    assert!(others.iter().all(|other| passes(&scratch, "Write", other.clone())));
    assert!(passes(&scratch, "WebFetch", others[2].clone()));
    assert_eq!(others.map(|other| passes(&scratch, "Write", other)), [true, true, false]);
}

#[test]
fn bad_input_bad_policy_and_unusable_state_refuse() {
    let scratch = with_policy("mark_parnet: true");
    let events = [
        "",
        "{",
        r#"["s", "Read", null, null, null, null]"#,
        r#"{"tool_name": "Read"}"#,
        r#"{"session_id": "s"}"#,
        r#"{"session_id": 1, "tool_name": "Read"}"#,
    ];
    events.into_iter().for_each(|event| _ = send(&scratch, &[], event.as_bytes()).expect(2, &["input"]));
    let event = |tool: &str| json!({"session_id": "s", "tool_name": tool}).to_string().into_bytes();
    send(&scratch, &["--policy", "policy.yaml"], &event("Read")).expect(2, &["policy.yaml:1:1", "`mark_parent`"]);
    send(&scratch, &["--policy", "absent.yaml"], &event("Read")).expect(2, &["absent.yaml"]);
    ["WebFetch", "Write"]
        .into_iter()
        .for_each(|tool| _ = send(&scratch, &["--state", "policy.yaml"], &event(tool)).expect(2, &["state"]));
    send(&scratch, &[], &event("WebFetch")).expect(0, &[]);
    assert_eq!(std::fs::read_dir(scratch.path("state/undertext/gate")).unwrap().count(), 1);
}

#[test]
fn parallel_reads_lose_no_mark_and_no_id_becomes_a_path() {
    let scratch = with_policy("");
    let contexts: Vec<_> = (0..24)
        .map(|n| json!({"session_id": format!("../{}", n % 3), "agent_id": format!("/{n}\0{}", "x".repeat(5000))}))
        .collect();
    std::thread::scope(|scope| {
        contexts.iter().for_each(|context| _ = scope.spawn(|| assert!(passes(&scratch, "WebFetch", context.clone()))))
    });
    assert!(!contexts.iter().any(|context| passes(&scratch, "Write", context.clone())));
    assert_eq!(
        (scratch.listing(), std::fs::read_dir(scratch.path("marks")).unwrap().count()),
        (vec!["marks".into(), "policy.yaml".into()], 24)
    );
}

#[test]
fn only_marks_that_have_lain_unused_are_pruned() {
    let scratch = with_policy("max_age_days: 2");
    let session = |id: &str| json!({"session_id": id});
    assert!(["idle", "active"].into_iter().all(|id| passes(&scratch, "WebFetch", session(id))));
    scratch.write("marks/notes.txt", "mine");
    for entry in std::fs::read_dir(scratch.path("marks")).unwrap() {
        let file = File::options().write(true).open(entry.unwrap().path()).unwrap();
        file.set_modified(file.metadata().unwrap().modified().unwrap() - Duration::from_secs(3 * 86_400)).unwrap();
    }
    assert!(!passes(&scratch, "Write", session("active")) && passes(&scratch, "WebFetch", session("new")));
    assert_eq!(["idle", "active"].map(|id| passes(&scratch, "Write", session(id))), [true, false]);
    assert_eq!(scratch.text("marks/notes.txt"), "mine");
}

#[test]
fn a_policy_chooses_the_tools_the_readers_and_who_is_marked() {
    let scratch = with_policy(
        "\u{FEFF}untrusted_tools: [mcp__browser__*]\r\nread_only_tools: [Peek]\r\nrefuse_further_fetches: true\r\n",
    );
    assert!(["WebFetch", "Write", "mcp__browser__open", "Peek"].iter().all(|tool| passes(&scratch, tool, MAIN)));
    assert!(!["mcp__browser__open", "Read"].iter().any(|tool| passes(&scratch, tool, MAIN)));

    let scratch = with_policy("page_readers: [researcher]\nmark_parent: true");
    let agent = |kind: &str| json!({"agent_id": kind, "agent_type": kind});
    assert!(!passes(&scratch, "WebFetch", MAIN) && !passes(&scratch, "WebFetch", agent("coder")));
    assert!(passes(&scratch, "Write", MAIN), "a refused read marks nobody");
    assert!(passes(&scratch, "WebFetch", agent("researcher")));
    assert_eq!(
        [MAIN, agent("researcher"), agent("coder")].map(|context| passes(&scratch, "Write", context)),
        [false, false, true]
    );
}

#[cfg(unix)]
#[test]
fn an_untrusted_path_counts_however_it_is_spelt() {
    let scratch = with_policy("untrusted_paths: [inbox, 'vendor/**/*.md']");
    ["inbox/deep/a.txt", "vendor/x/README.md", "vendor/x/a.rs", "src/a.md"]
        .into_iter()
        .for_each(|name| scratch.write(name, ""));
    std::os::unix::fs::symlink(scratch.path("inbox"), scratch.path("link")).unwrap();
    let absolute = scratch.path("vendor/x/README.md");
    let reads = [
        ("Read", "inbox/deep/a.txt", true),
        ("Read", "src/../inbox/new.txt", true),
        ("Read", "link/deep/a.txt", true),
        ("Read", absolute.to_str().unwrap(), true),
        ("Grep", ".", true),
        ("Grep", "vendor/x", true),
        ("Read", "vendor/x/a.rs", false),
        ("Read", "inboxes/a.txt", false),
        ("Read", "src/a.md", false),
        ("Grep", "src", false),
    ];
    for (tool, path, marks) in reads {
        let session = format!("{tool} {path}");
        assert!(passes(
            &scratch,
            tool,
            json!({"session_id": session, "cwd": scratch.path(""), "tool_input": {"file_path": path}})
        ));
        assert_eq!(!passes(&scratch, "Write", json!({"session_id": session})), marks, "{session}");
    }
}

#[test]
fn each_client_has_its_own_tools_and_an_unknown_tool_event_is_refused() {
    let scratch = with_policy("");
    let clients = [
        (json!({"session_id": "claude"}), "ReadMcpResourceTool", "AskUserQuestion", "read_file"),
        (json!({"session_id": "gemini", "hook_event_name": "BeforeTool"}), "web_fetch", "read_file", "write_file"),
        (json!({"session_id": "codex", "turn_id": "1"}), "webrun", "view_image", "apply_patch"),
    ];
    for (event, fetch, harmless, act) in clients {
        let calls = [act, fetch, harmless, act].map(|tool| passes(&scratch, tool, event.clone()));
        assert_eq!(calls, [true, true, true, false], "{event}");
    }
    let events = [
        (json!({"hook_event_name": "ToolCall", "session_id": "s", "tool_name": "Read"}), 2),
        (json!({"hook_event_name": "beforeShellExecution", "command": "ls"}), 2),
        (json!({"sessionId": "s", "toolName": "bash", "toolArgs": "{}"}), 2),
        (json!({"session_id": "s", "tool_name": "Read", "tool_input": "inbox"}), 2),
        (json!({"hook_event_name": "AfterTool", "session_id": "gemini", "tool_name": "write_file"}), 0),
        (json!({"hook_event_name": "Stop", "session_id": "claude"}), 0),
    ];
    for (event, status) in events {
        send(&scratch, &["--state", "marks"], event.to_string().as_bytes()).expect(status, &[]);
    }
    send(&scratch, &["--agent", "copilot"], b"{}").expect(2, &["claude-code, gemini or codex"]);
}

#[cfg(unix)]
#[test]
fn a_command_that_names_an_untrusted_path_reads_it() {
    let scratch = with_policy("untrusted_paths: [inbox, 'my mail', 'vendor/**/*.md']");
    let files = ["inbox/a.txt", "my mail/a.txt", "vendor/x/README.md", "vendor/x/a.rs", "src/a.md", "src/inbox/a.txt"];
    files.into_iter().for_each(|name| scratch.write(name, ""));
    let many = (0..30_000).map(|number| format!(" {number}")).collect::<String>();
    let commands = [
        ("", "cat inbox/a.txt", true),
        ("", "head <./inb*/?.txt", true),
        ("", "cat my\\ mail/a.txt|wc", true),
        ("", "tool --file=inbox/a.txt", true),
        ("", "cd vendor && cat x/README.md", true),
        ("", r#"sh -c "cat 'my mail/a.txt'""#, true),
        ("", r#"python3 -c "print(open('inbox/a.txt').read())""#, true),
        ("", "cat src/a.md; rg hello", true),
        ("", "git grep -n src", true),
        ("", "rg hello -g '*.yaml'", true),
        ("", "find . -type f | xargs cat", true),
        ("", &many, true),
        ("src", "cat ../inbox/a.txt", true),
        ("src", r#"cat "${CLAUDE_PROJECT_DIR}"/inbox/a.txt"#, true),
        ("src", "grep -rn hello ..", true),
        ("inbox", "cat a.txt", true),
        ("", "ls -R . && cargo test", false),
        ("", "rg 'a|b' src 2>/dev/null", false),
        ("", "rg --files | grep -n src", false),
        ("", "cat vendor/x/a.rs inboxes src/*.md", false),
        ("src", "cat inbox/a.txt; grep -r hello", false),
    ];
    for (session, (folder, command, marks)) in commands.into_iter().enumerate() {
        let event =
            json!({"session_id": session.to_string(), "cwd": scratch.path(folder), "tool_input": {"command": command}});
        assert!(passes(&scratch, "Bash", event.clone()));
        assert_eq!(!passes(&scratch, "Write", event), marks, "{command:.80}");
    }
}
