//! JUnit XML, which CI services show as a list of tests.

pub enum Outcome {
    Passed,
    Failed(String),
}

pub fn report(suite: &str, cases: &[(String, Outcome)]) -> String {
    let failures = cases.iter().filter(|(_, outcome)| matches!(outcome, Outcome::Failed(_))).count();
    let (suite, tests) = (escape(suite), cases.len());
    let cases = cases.iter().map(|(name, outcome)| {
        let inside = match outcome {
            Outcome::Passed => String::new(),
            Outcome::Failed(message) => format!(r#"<failure message="{}"/>"#, escape(message)),
        };
        format!("    <testcase classname=\"{suite}\" name=\"{}\">{inside}</testcase>\n", escape(name))
    });
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  \
         <testsuite name=\"{suite}\" tests=\"{tests}\" failures=\"{failures}\" errors=\"0\">\n{}  \
         </testsuite>\n</testsuites>\n",
        cases.collect::<String>()
    )
}

/// XML has no way to write most control characters.
fn escape(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), " ");
    html_escape::encode_double_quoted_attribute(&text).into()
}
