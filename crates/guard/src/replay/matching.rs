//! Whether a hook applies to a call: by its group's `matcher`, and by its own `if`.

use serde_json::Value;

/// An error if the matcher is no valid JavaScript regular expression.
pub(super) fn matches(matcher: &str, name: &str) -> Result<bool, String> {
    if matcher.is_empty() || matcher == "*" {
        Ok(true)
    } else if matcher.chars().all(|c| c.is_ascii_alphanumeric() || "_- ,|".contains(c)) {
        Ok(matcher.split([',', '|']).any(|listed| listed.trim() == name))
    } else {
        regress::Regex::new(matcher).map(|pattern| pattern.find(name).is_some()).map_err(|error| error.to_string())
    }
}

/// Whether a permission rule covers the call, or `None` if only Claude Code itself could tell.
pub(super) fn rule_covers(rule: &str, tool: &str, input: &Value) -> Option<bool> {
    const EDITING: [&str; 4] = ["Edit", "Write", "MultiEdit", "NotebookEdit"];
    let (named, pattern) =
        rule.trim().strip_suffix(')').and_then(|rule| rule.split_once('(')).unwrap_or((rule.trim(), "*"));
    let is_of_server = named.starts_with("mcp__") && tool.starts_with(&format!("{}__", named.trim_end_matches("__*")));
    if named != tool && !is_of_server {
        // A rule for one file tool may stand for the others.
        let is_related =
            (named == "Edit" && EDITING.contains(&tool)) || (named == "Read" && ["Grep", "Glob"].contains(&tool));
        return (!is_related && !named.contains('*')).then_some(false);
    }
    if pattern == "*" {
        return Some(true);
    }
    // Claude Code parses a compound command, and tries the rule on each part.
    let command =
        input["command"].as_str().filter(|command| !command.contains(['&', '|', ';', '$', '`', '\n', '=']))?;
    let prefix = pattern.strip_suffix(":*").or(pattern.strip_suffix(" *"));
    let whole = prefix.map_or(pattern.into(), |prefix| format!("{prefix} *"));
    let wildcard = whole.split('*').map(glob::Pattern::escape).collect::<Vec<_>>().join("*");
    Some(prefix == Some(command) || glob::Pattern::new(&wildcard).ok()?.matches(command))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_matchers_are_exact_lists_and_others_are_unanchored_expressions() {
        let cases = [
            ("", "Bash", true),
            ("Edit, Write|Bash", "Write", true),
            ("Edit", "MultiEdit", false),
            ("bash", "Bash", false),
            ("Edit.*", "NotebookEdit", true),
            ("mcp__mail", "mcp__mail__send", false),
            ("mcp__mail__.*", "mcp__mail__send", true),
            ("^(?!Read$)", "Read", false),
        ];
        for (matcher, tool, expected) in cases {
            assert_eq!(matches(matcher, tool), Ok(expected), "{matcher}");
        }
        assert!(matches("(Bash", "Bash").is_err());
    }

    #[test]
    fn a_rule_is_judged_only_where_that_is_certain() {
        let covers = |rule, tool, command: &str| rule_covers(rule, tool, &serde_json::json!({"command": command}));
        assert_eq!(
            [
                covers("Bash(git *)", "Bash", "git push a/b"),
                covers("Bash(git:*)", "Bash", "git"),
                covers("Bash", "Bash", "a")
            ],
            [Some(true); 3]
        );
        assert_eq!([covers("Bash(git *)", "Bash", "gitk"), covers("Bash(git *)", "Write", "git a")], [Some(false); 2]);
        assert_eq!([covers("Bash(git *)", "Bash", "ls && git push"), covers("Edit(*.rs)", "Write", "")], [None; 2]);
    }
}
