//! Opens and interprets a user's PDF once for all its groups.

use undertext_base::error::Result;
use undertext_kit::{Format, Params, SharedBytes, Survey};

use super::read::Reading;
use super::techniques::Method;
use super::{Pdf, intake, prove};

/// What an object and a drawn item take in memory, roughly.
const OBJECT_BYTES: usize = 1000;
const ITEM_BYTES: usize = 300;

pub(super) struct Original {
    document: lopdf::Document,
    reading: Reading,
    file_size: usize,
}

impl Original {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let mut document = intake::load(bytes)?;
        let mut reading = Reading::of(bytes, &document, None)?;
        // Saving keeps the last revision only.
        reading.passages.retain(|passage| passage.construct != Method::OldRevision);
        intake::adopt(&mut document)?;
        Ok(Self { document, reading, file_size: bytes.len() })
    }
}

impl Survey<Pdf> for Original {
    fn memory(&self) -> Option<usize> {
        let items: usize = self.reading.sheets.iter().map(|sheet| sheet.items.len()).sum();
        // Two readers hold the file, and one of them its unpacked pages too.
        Some(4 * self.file_size + OBJECT_BYTES * self.document.objects.len() + ITEM_BYTES * items)
    }

    fn shingles(&self) -> Result<Vec<u64>> {
        Ok(Pdf::shingles(&self.reading))
    }

    fn open(&self, _: &Params) -> Result<Pdf> {
        Ok(Pdf::new(self.document.clone(), self.reading.sheets.clone()))
    }

    fn read_clean(&self, clean: &SharedBytes) -> Result<Reading> {
        let clean = Reading::new(clean, Some(&self.reading))?;
        prove::prove(&self.reading, &clean, &[]).map_err(|error| error.within("it cannot be saved unchanged"))?;
        Ok(clean)
    }

    fn read_beside(&self, clean: &Reading, file: &SharedBytes) -> Result<Reading> {
        Reading::new(file, Some(clean))
    }
}
