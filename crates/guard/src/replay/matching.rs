//! Whether a group's `matcher` takes in a tool.

/// A tool, and another name that it answers to.
const ALIASES: [(&str, &str); 3] = [("Agent", "Task"), ("Task", "Agent"), ("Monitor", "Bash")];

pub(super) fn names(tool: &str) -> impl Iterator<Item = &str> {
    [tool].into_iter().chain(ALIASES.into_iter().filter(move |&(name, _)| name == tool).map(|(_, alias)| alias))
}

/// An error if the matcher is no valid JavaScript regular expression.
pub(super) fn matches(matcher: &str, tool: &str) -> Result<bool, String> {
    if matcher.is_empty() || matcher == "*" {
        Ok(true)
    } else if matcher.chars().all(|c| c.is_ascii_alphanumeric() || "_- ,|".contains(c)) {
        Ok(matcher.split([',', '|']).any(|listed| names(tool).any(|name| listed.trim() == name)))
    } else {
        let pattern = regress::Regex::new(matcher).map_err(|error| error.to_string())?;
        Ok(names(tool).any(|name| pattern.find(name).is_some()))
    }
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
            ("^Task$", "Agent", true),
            ("Bash", "Monitor", true),
            ("Monitor", "Bash", false),
            ("^(?!Read$)", "Read", false),
        ];
        for (matcher, tool, expected) in cases {
            assert_eq!(matches(matcher, tool), Ok(expected), "{matcher}");
        }
        assert!(matches("(Bash", "Bash").is_err());
    }
}
