//! Whether a handler's `if` covers a call. `None` means that only Claude Code itself could tell.

use std::path::Path;

use glob::Pattern;
use serde_json::Value;

use super::matching::names;
use crate::gate::paths::ANY_CASE;

/// Programs that run the rest of their command line, and that Claude Code looks behind.
const WRAPPERS: &str =
    "! builtin command doas env exec flock ionice nice noglob nohup setsid stdbuf strace sudo time timeout watch xargs";

pub(super) fn covers(rule: &str, tool: &str, input: &Value, project: &Path) -> Option<bool> {
    let (named, pattern) = rule.strip_suffix(')').and_then(|rule| rule.split_once('(')).unwrap_or((rule, ""));
    let field = |name: &str| input[name].as_str();
    if !names(tool).any(|name| name == named) {
        Some(false)
    } else if ["", "*"].contains(&pattern) {
        Some(true)
    } else if tool.starts_with("mcp__") {
        Some(false)
    } else if ["Bash", "Monitor"].contains(&tool) {
        covers_command(pattern, field("command")?)
    } else {
        covers_path(pattern, Path::new(field("file_path").or(field("notebook_path"))?), project)
    }
}

fn covers_command(pattern: &str, command: &str) -> Option<bool> {
    let prefix = pattern.strip_suffix(":*").or(pattern.strip_suffix(" *"));
    let whole = prefix.map_or(pattern.into(), |prefix| format!("{prefix} *"));
    let wildcard = Pattern::new(&whole.split('*').map(Pattern::escape).collect::<Vec<_>>().join("*")).ok()?;
    let fits = |words: &[String]| prefix == Some(&words.join(" ")) || wildcard.matches(&words.join(" "));
    // Substitutions, groups and quoted operators take a real parser.
    let has_operator = command.contains(['&', '|', ';', '\n', '<', '>']);
    let is_quoted = |text: &str| text.contains(['\'', '"', '\\']);
    if command.contains(['$', '`', '(', '{', '#']) || is_quoted(pattern) || (has_operator && is_quoted(command)) {
        return None;
    }
    let parts = command.split(['&', '|', ';', '\n']).map(|part| {
        let words = shlex::split(part.split(['<', '>']).next()?)?;
        let is_wrapper = |word: &String| WRAPPERS.split(' ').any(|wrapper| wrapper == word) || word.contains('=');
        let is_option = |word: &String| word.starts_with(|c: char| c == '-' || c.is_ascii_digit());
        let program = words.iter().take_while(|word| is_wrapper(word) || is_option(word)).count();
        let first = (0..words.len()).find(|&start| fits(&words[start..]));
        // Behind a wrapper's option with a value, or a keyword, it is not known which word is the program.
        let is_plain =
            program == 0 && words.first().is_none_or(|word| !["do", "if", "then", "else", "while"].contains(&&**word));
        first.map_or(Some(false), |start| if start <= program { Some(true) } else { is_plain.then_some(false) })
    });
    let parts: Vec<_> = parts.collect();
    if parts.contains(&Some(true)) { Some(true) } else { parts.iter().all(Option::is_some).then_some(false) }
}

/// As in `.gitignore`, a name with no slash holds in every folder of the project, and a folder's pattern holds for all below it.
fn covers_path(pattern: &str, path: &Path, project: &Path) -> Option<bool> {
    let relative = pattern.trim_start_matches("./").trim_end_matches('/');
    let (start, pattern) = match (pattern.strip_prefix("//"), pattern.strip_prefix("~/")) {
        (Some(absolute), _) => (path.ancestors().last()?.into(), absolute.into()),
        (_, Some(below)) => (std::env::home_dir()?, below.into()),
        // Such a pattern starts beside its settings file, wherever that is installed.
        _ if pattern.starts_with('/') => return None,
        _ if pattern.starts_with('*') && !path.starts_with(project) => return None,
        _ if !relative.contains('/') => (project.to_path_buf(), format!("**/{relative}")),
        _ => (project.to_path_buf(), relative.to_string()),
    };
    let pattern = Pattern::new(&pattern).ok()?;
    Some(
        path.strip_prefix(start)
            .is_ok_and(|below| below.ancestors().any(|part| pattern.matches_path_with(part, ANY_CASE))),
    )
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_rule_is_judged_only_where_that_is_certain() {
        let cases = [
            ("Bash(git *)", "timeout 5 git push a/b", Some(true)),
            ("Bash(git:*)", "ls && A=1 git", Some(true)),
            ("Bash(git *)", "gitk | echo git a", Some(false)),
            ("Write", "git a", Some(false)),
            ("Bash(git *)", "sudo -u root git a", None),
            ("Bash(git *)", "if true; then git a; fi", None),
            ("Bash(git *)", "echo $(date)", None),
            ("Bash(git *)", "echo 'a; git b'", None),
        ];
        for (rule, command, expected) in cases {
            assert_eq!(covers(rule, "Bash", &json!({"command": command}), Path::new("/")), expected, "{command}");
        }
        assert_eq!(covers("WebFetch(domain:example.com)", "WebFetch", &json!({}), Path::new("/")), None);
    }
}
