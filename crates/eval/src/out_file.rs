//! The single files that commands write. Each replaces only an earlier one of its own kind.

#![allow(missing_docs)]

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use undertext_base::error::{Context, Result, bail};
use undertext_base::files::write_whole;
use undertext_dataset::{Dataset, is_revelation};

/// How much of each end of a file is read to recognise it.
const END_BYTES: u64 = 512;

#[derive(Clone, Copy)]
pub enum Kind {
    Report,
    Junit,
    Predictions,
    Findings,
    Revelation,
}

impl Kind {
    fn noun(self) -> &'static str {
        match self {
            Self::Report => "report",
            Self::Junit => "JUnit report",
            Self::Predictions => "file of predictions",
            Self::Findings => "file of findings",
            Self::Revelation => "revealed plant",
        }
    }

    fn is_in(self, path: &Path) -> std::io::Result<bool> {
        let (mut file, mut head, mut tail) = (File::open(path)?, Vec::new(), Vec::new());
        (&file).take(END_BYTES).read_to_end(&mut head)?;
        file.seek(SeekFrom::End(-(head.len() as i64)))?;
        file.read_to_end(&mut tail)?;
        let head = String::from_utf8_lossy(&head);
        let starts = |starts: &[&str]| starts.iter().any(|start| head.starts_with(start));
        Ok(match self {
            _ if head.is_empty() => true,
            Self::Report => head.contains(r#"<meta name="generator" content="Undertext">"#),
            Self::Junit => head.contains(r#"<testsuite name="undertext"#),
            Self::Predictions => starts(&[
                "id,score,error,detail\n",
                "id,score,error,detail,plant_delivery\n",
                "[]\n",
                r#"{"id":""#,
                r#"{"detail":""#,
            ]),
            Self::Findings => starts(&[r#"{"found":["#]),
            Self::Revelation => is_revelation(&head, &tail),
        })
    }
}

/// Refuses, before a long run rather than after it, an output that cannot or must not be written.
pub fn check(outputs: &[(Option<&PathBuf>, Kind)], inputs: &[PathBuf], dataset: Option<&Dataset>) -> Result<()> {
    let mut taken = Vec::new();
    for (path, kind) in outputs.iter().filter_map(|&(path, kind)| Some((path?, kind))) {
        let (shown, absolute) = (path.display(), std::path::absolute(path).on("write", path)?);
        dataset.iter().try_for_each(|dataset| dataset.refuse_inside(path))?;
        let folder = absolute.parent().and_then(|folder| folder.canonicalize().ok()).filter(|folder| folder.is_dir());
        let Some(folder) = folder.filter(|_| !path.is_dir()) else {
            bail!(Io: "cannot write {shown}: it is a folder, or its folder is missing");
        };
        // A device or a pipe holds nothing to lose.
        if path.exists() && !path.is_file() {
            continue;
        }
        let real = path.canonicalize().unwrap_or_else(|_| folder.join(absolute.file_name().unwrap_or_default()));
        let cause = if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| real.starts_with(input))) {
            "is among this command's inputs".into()
        } else if taken.contains(&real) {
            "is named for two outputs".into()
        } else if path.exists() && !kind.is_in(path).on("read", path)? {
            format!("exists and is no {} of Undertext's", kind.noun())
        } else {
            taken.push(real);
            continue;
        };
        bail!(TargetInUse: "{shown} {cause}, so it is left alone"; "choose another name for the output");
    }
    Ok(())
}

pub fn write(path: Option<&PathBuf>, content: impl FnOnce() -> String) -> Result<()> {
    path.map_or(Ok(()), |path| write_whole(path, content().as_bytes()))
}
