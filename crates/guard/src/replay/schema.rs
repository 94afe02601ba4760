//! Checks the types of a JSON object's fields as strictly as Claude Code does: `null` is no value of any of them.

use serde_json::Value;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Switch,
    Text,
    Positive,
    List,
    Object,
    OneOf(&'static [&'static str]),
}

/// Any field may be absent, and unknown ones are ignored.
pub(super) fn check(object: &Value, fields: &[(&str, Kind)]) -> Result<(), String> {
    fields.iter().filter_map(|(name, kind)| Some((name, kind, object.get(name)?))).try_for_each(
        |(name, kind, value)| {
            let (fits, wanted) = match kind {
                Kind::Switch => (value.is_boolean(), "true or false".into()),
                Kind::Text => (value.is_string(), "a string".into()),
                Kind::Positive => (value.as_f64().is_some_and(|number| number > 0.0), "a number above 0".into()),
                Kind::List => (value.is_array(), "a list".into()),
                Kind::Object => (value.is_object(), "an object".into()),
                Kind::OneOf(words) => (words.iter().any(|word| value == word), format!("one of {}", words.join(", "))),
            };
            if fits { Ok(()) } else { Err(format!("`{name}` must be {wanted}")) }
        },
    )
}
