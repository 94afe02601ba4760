//! A dataset as one tar file, plain or gzipped, with one folder at its top.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Component, Path, PathBuf};

use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use tar::{Builder, EntryType, Header};
use undertext_base::error::ErrorKind::InvalidDataset;
use undertext_base::error::{Context, Result, bail};
use undertext_base::files::is_litter;
use undertext_base::work::Tracker;

use super::{Contents, Dataset, bag};

const GZIP: [u8; 2] = [0x1F, 0x8B];
/// Datasets shrink less than tenfold. Far more than that is a bomb.
const MAX_GROWTH: u64 = 200;

/// A member that says nothing of the machine, the user or the moment.
pub(crate) fn append(tar: &mut Builder<impl Write>, name: &str, size: u64, content: impl Read) -> io::Result<()> {
    let mut header = Header::new_gnu();
    header.set_entry_type(EntryType::Regular);
    header.set_size(size);
    header.set_mode(0o644);
    header.set_uid(0);
    header.set_gid(0);
    header.set_mtime(0);
    tar.append_data(&mut header, name, content)
}

/// The dataset must have been verified, so that its manifest lists all that it holds.
pub(crate) fn pack(dataset: &Dataset, file: &File, tracker: &Tracker, is_gzipped: bool) -> Result<()> {
    const TASK: &str = "cannot write the archive";
    let top = dataset.title().replace(|c: char| !c.is_alphanumeric() && !"._+".contains(c), "-");
    let write = |sink: &mut dyn Write| {
        let mut tar = Builder::new(sink);
        for name in dataset.members() {
            tracker.check_stop()?;
            let name = name?;
            let content = dataset.file(&name)?;
            content
                .metadata()
                .and_then(|about| append(&mut tar, &format!("{}/{name}", top.trim_matches('.')), about.len(), &content))
                .io(TASK)?;
        }
        tar.finish().io(TASK)
    };
    let mut sink = BufWriter::new(file);
    if is_gzipped {
        let mut gzip = GzEncoder::new(&mut sink, flate2::Compression::default());
        write(&mut gzip)?;
        gzip.finish().io(TASK)?;
    } else {
        write(&mut sink)?;
    }
    sink.flush().io(TASK)
}

fn open(file: File) -> io::Result<tar::Archive<Box<dyn Read>>> {
    let mut file = BufReader::new(file);
    Ok(tar::Archive::new(if file.fill_buf()?.starts_with(&GZIP) {
        Box::new(MultiGzDecoder::new(file))
    } else {
        Box::new(file)
    }))
}

/// For a file that starts as [`pack`] starts one. Its manifests are read as [`strangers`] meets them.
pub(crate) fn contents(path: &Path) -> Option<Contents> {
    let mut tar = File::open(path).and_then(open).ok()?;
    let second = tar.entries().ok()?.nth(1)?.ok()?;
    second.path().ok()?.ends_with(bag::TAG_FILES[1]).then(Contents::of_any_bag)
}

/// The members that [`pack`] did not write.
pub(super) fn strangers(path: &Path, mut contents: Contents) -> io::Result<Vec<String>> {
    let mut members = Vec::new();
    for entry in open(File::open(path)?)?.entries()? {
        let mut entry = entry?;
        let whole = entry.path()?.to_string_lossy().into_owned();
        let name = whole.split_once('/').map_or(whole.as_str(), |(_, name)| name).to_string();
        if [bag::TAG_MANIFEST, bag::MANIFEST].contains(&name.as_str()) {
            contents.add_listed(BufReader::new(entry).lines().map_while(Result::ok), bag::is_own_name);
        } else if !entry.header().entry_type().is_dir() && !entry.path()?.iter().any(is_litter) {
            members.push((name, bag::hash(&mut entry)?.0));
        }
    }
    Ok(members.iter().filter_map(|(name, hash)| contents.objection(name, || Some(*hash))).collect())
}

/// Unpacks an untrusted archive in an empty folder, and returns the dataset's root there.
pub(crate) fn unpack(archive: &Path, folder: &Path) -> Result<PathBuf> {
    let damaged = format!("{} is not a dataset's folder or a whole tar archive", archive.display());
    let file = File::open(archive).on("read", archive)?;
    let mut allowance = file.metadata().on("read", archive)?.len().saturating_mul(MAX_GROWTH);
    let mut tar = open(file).on("read", archive)?;
    for entry in tar.entries().context_as(InvalidDataset, &damaged)? {
        let mut entry = entry.context_as(InvalidDataset, &damaged)?;
        let (name, kind) =
            (entry.path().context_as(InvalidDataset, &damaged)?.into_owned(), entry.header().entry_type());
        if !name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            bail!(InvalidDataset: "the archive's member {name:?} leads out of it");
        } else if matches!(kind, EntryType::Directory | EntryType::XGlobalHeader) {
            continue;
        } else if kind != EntryType::Regular {
            bail!(InvalidDataset: "the archive's member {name:?} is a link or a special file");
        }
        let Some(left) = allowance.checked_sub(entry.size().saturating_add(4096)) else {
            bail!(InvalidDataset: "the archive unpacks to more than {MAX_GROWTH} times its size");
        };
        let path = folder.join(&name);
        // A second member of one name could hide the first from this check, so it is an error.
        let created = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create_new(&path));
        io::copy(&mut entry, &mut created.context_as(InvalidDataset, format_args!("cannot unpack {name:?}"))?)
            .context_as(InvalidDataset, &damaged)?;
        allowance = left;
    }
    let tops = fs::read_dir(folder).on("read", folder)?.flatten().filter(|entry| !is_litter(&entry.file_name()));
    let tops: Vec<_> = tops.map(|entry| entry.path()).collect();
    match &tops[..] {
        [only] if only.is_dir() => Ok(only.clone()),
        _ if Dataset::is_at(folder) => Ok(folder.into()),
        _ => bail!(InvalidDataset: "{} does not hold one Undertext dataset and nothing else", archive.display()),
    }
}
