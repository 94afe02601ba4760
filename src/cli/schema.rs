//! `undertext schema`

use super::output::Output;

pub fn run() -> Output {
    Output::verbatim(undertext::recipe_schema())
}
