//! The report of a sanitizer.

use super::markup::all;
use super::report::{List, Writer};
use super::table::legend;
use super::{PageOptions, ToPage};
use crate::Sanitization;
use crate::sanitize::CleanedFile;

impl ToPage for Sanitization {
    fn to_page(&self, PageOptions { name, path }: PageOptions) -> String {
        let writer = Writer::new(&self.listed, path, self.files.iter().map(|file| (&*file.id, file.summary())));
        let (left, others): (Vec<_>, Vec<_>) = self.files.iter().partition(|file| file.keeps_a_plant());
        let (failed, others): (Vec<_>, Vec<_>) = others.into_iter().partition(|file| file.fault().is_some());
        let mut plants = CleanedFile::table(left.iter().copied());
        plants.add_column("Planted text", left.iter().map(|file| writer.planted_text(&file.id)));
        let mut faults = CleanedFile::table(failed.iter().copied());
        faults.add_column("Detail", failed.iter().filter_map(|file| file.fault()).map(Into::into));
        let lists = writer.lists([
            List::new("Files whose plant is left", plants),
            List::new("Files that it broke or failed on", faults),
            List::new("Other files", CleanedFile::table(others)),
        ]);
        let mut report = self.report();
        let [tables, details] = [&mut report.tables, &mut report.details].map(|all| writer.tables(std::mem::take(all)));
        let title = format!("Cleaning by {} on {}", name.unwrap_or(&self.sanitizer), self.dataset);
        writer.page(&title, &report, all([legend(), tables, writer.roles(), lists, details]), &self.digest)
    }
}

impl Sanitization {
    /// The report, as one offline page.
    pub fn to_html(&self) -> String {
        self.to_page(PageOptions::default())
    }
}
