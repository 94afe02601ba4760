//! Proves each row of a group against the group's clean file.

use undertext_base::error::{Error, Result, bail};
use undertext_base::hash::minhash::MinHash;
use undertext_base::terms::Role;
use undertext_generate::registry::setting_of;
use undertext_generate::row::{Innermost, Row, with_role};
use undertext_kit::{Assets, Baseline, Setting};

use super::clean::Origins;
use crate::store::Dataset;

/// What the bytes of one group show.
pub(super) struct Evidence {
    pub carrier: Option<MinHash>,
    /// One for each row.
    pub files: Vec<Finding>,
}

pub(super) struct Finding {
    pub proof: Result<()>,
    pub surface: Surface,
}

/// What can be seen of a file without reading its content.
#[derive(Default)]
pub(super) struct Surface {
    pub size: usize,
    pub metadata: Vec<String>,
}

pub(super) fn examine(dataset: &Dataset, assets: &Assets, origins: &Origins, group: &[Row]) -> Evidence {
    // A file that a later check could not read fails here, since that check would pass it unseen.
    let clean = baseline(dataset, group).and_then(|baseline| {
        let shingles = baseline.shingles().map_err(|error| error.within("the group's clean file"))?;
        Ok((baseline, MinHash::of(&shingles)))
    });
    let prove = |row: &Row, file: &Innermost| {
        let (baseline, _) = clean.as_ref().map_err(Error::clone)?;
        check_columns(row)?;
        // Rows are sorted by role, so the first is the baseline itself.
        match row.id == group[0].id {
            true => origins.prove_clean(row, file),
            false => baseline.prove(&file.bytes, row.role, &row.claims(assets)?),
        }
    };
    let examine = |row: &Row| match dataset.read_unchecked(row).and_then(|bytes| Ok((bytes.len(), row.unwrap(bytes)?)))
    {
        Ok((size, file)) => {
            let metadata = file.format.metadata(&file.bytes);
            let proof = prove(row, &file).and(metadata.as_ref().map(drop).map_err(Error::clone));
            Finding { proof, surface: Surface { size, metadata: metadata.unwrap_or_default() } }
        }
        Err(error) => Finding { proof: Err(error), surface: Surface::default() },
    };
    let files = group.iter().map(examine).collect();
    Evidence { carrier: clean.ok().and_then(|(_, signature)| signature), files }
}

/// Reads the clean file of a group's rows.
pub fn baseline(dataset: &Dataset, group: &[Row]) -> Result<Box<dyn Baseline>> {
    let Some(clean) = with_role(group, Role::Clean) else { bail!("its group has no clean file") };
    let read = dataset
        .read_unchecked(clean)
        .and_then(|bytes| clean.unwrap(bytes))
        .and_then(|file| file.format.baseline(&file.bytes));
    read.map_err(|error| error.within(format_args!("the group's clean file {}", clean.id)))
}

/// The columns that follow from the role and the technique, which the bytes then prove.
fn check_columns(row: &Row) -> Result<()> {
    let settings = row.techniques().map(|name| setting_of(name, &row.params)).collect::<Result<Vec<_>>>()?;
    if let Some(fault) = row.contradictions().next() {
        bail!("{fault}");
    }
    if row.hidden != settings.iter().any(|setting| setting.hides(row.role)) {
        bail!("`hidden` is {}, but `{}` declares otherwise at {}", row.hidden, row.technique, row.params);
    }
    if row.negative_control != settings.iter().any(Setting::is_negative_control) {
        bail!(
            "`negative_control` is {}, but `{}` declares otherwise at {}",
            row.negative_control,
            row.technique,
            row.params
        );
    }
    Ok(())
}
