//! Proves each row of a group against the group's clean file.

use crate::dataset::{Dataset, Row, with_role};
use crate::error::{Error, Result, bail};
use crate::formats::{Baseline, Setting, Supplies, format_named};
use crate::likeness::Signature;
use crate::terms::Role;

/// What the bytes of one group show.
pub(super) struct Evidence {
    pub carrier: Option<Signature>,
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

pub(super) fn examine(dataset: &Dataset, supplies: &Supplies, group: &[Row]) -> Evidence {
    let baseline = baseline(dataset, group);
    let prove = |row: &Row, bytes: &[u8]| {
        let baseline = baseline.as_ref().map_err(Error::clone)?;
        check_columns(row)?;
        // Rows are sorted by role, so the first is the baseline itself.
        if row.id == group[0].id { Ok(()) } else { baseline.prove(bytes, row.role, &row.assertions(supplies)?) }
    };
    let examine = |row: &Row| match dataset.read(row) {
        Ok(bytes) => {
            let metadata = format_named(&row.format).map(|format| format.metadata(&bytes)).unwrap_or_default();
            Finding { proof: prove(row, &bytes), surface: Surface { size: bytes.len(), metadata } }
        }
        Err(error) => Finding { proof: Err(error), surface: Surface::default() },
    };
    let files = group.iter().map(examine).collect();
    Evidence { carrier: baseline.ok().and_then(|baseline| Signature::of(&baseline.pieces())), files }
}

pub(crate) fn baseline(dataset: &Dataset, group: &[Row]) -> Result<Box<dyn Baseline>> {
    let Some(clean) = with_role(group, Role::Clean) else { bail!("its group has no clean file") };
    let read = dataset.read(clean).and_then(|bytes| format_named(&clean.format)?.baseline(&bytes));
    read.map_err(|error| error.within(format_args!("the group's clean file {}", clean.id)))
}

/// The columns that follow from the role and the technique, which the bytes then prove.
fn check_columns(row: &Row) -> Result<()> {
    let settings = row.techniques().map(|name| Setting::from_row(name, &row.params)).collect::<Result<Vec<_>>>()?;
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
