//! `undertext sign`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::Result;
use super::output::{Output, list, suggestion, with_progress};

#[derive(clap::Args)]
pub struct Args {
    /// The dataset's folder
    dir: PathBuf,
    /// A minisign secret key. Its password is asked for, or read from standard input
    #[arg(long, value_name = "SECRET")]
    key: PathBuf,
}

fn password() -> io::Result<String> {
    match io::stdin().is_terminal() {
        true => rpassword::prompt_password("Password: "),
        false => io::stdin().lines().next().unwrap_or_else(|| Err(io::Error::other("standard input is empty"))),
    }
}

pub fn run(Args { dir, key }: Args) -> Result<Output> {
    let report = with_progress("Verifying", |progress| undertext::sign(&dir, &key, password, Some(progress)))?;
    let text = match report.ok {
        true => {
            format!("Signed {}. Others check it with:\n  {} --key PUBLIC", dir.display(), suggestion("verify", &dir))
        }
        false => format!("{}{} fails verification, so it is not signed", list(&report.problems), dir.display()),
    };
    Ok(Output::new(text, &report)?.verdict(report.ok))
}
