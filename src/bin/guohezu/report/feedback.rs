//! A folder with each pupil's report.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::verdict;
use crate::check::Verdict;
use crate::class::{Entry, file_names, report_names};
use crate::terminal::files::{BOM, Output, would_lose};
use crate::terminal::lang::in_both;
use crate::terminal::stop::Stop;
use crate::terminal::text::printable;

/// A file for each entry, each of which has been tried.
pub fn files(folder: &Path, entries: &[Entry], inputs: &[PathBuf]) -> Result<Vec<Output>, Stop> {
    fs::create_dir_all(folder).map_err(|error| Stop::file(folder, &error))?;
    let file = |name: String| {
        let path = folder.join(name);
        let output = Output::new(&path, &["txt"], inputs)?;
        if path.metadata().is_ok_and(|file| file.len() > 0) && !is_report(&path) {
            let shown = printable(path.display());
            return Err(would_lose(&tr!(
                "{shown} is no earlier report",
                "{shown} 不是以前生成的报告"
            )));
        }
        Ok(output)
    };
    let names = file_names(report_names(entries), "txt");
    names.into_iter().map(file).collect()
}

pub fn text(report: &str) -> Vec<u8> {
    format!("{BOM}{}\n", anstream::adapter::strip_str(report)).into()
}

/// Whether the file begins as every report does, with a name and a verdict.
pub fn is_report(path: &Path) -> bool {
    let mut start = Vec::new();
    if path.extension() == Some("txt".as_ref()) && path.is_file() {
        let _ = fs::File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start));
    }
    let start = String::from_utf8_lossy(&start);
    let line = start.lines().next().unwrap_or_default();
    let verdicts = Verdict::ALL.map(Some).into_iter().chain([None]);
    let mut openings = verdicts.flat_map(|own| in_both(|| tr!(": ", "：") + &verdict::words(own)));
    line.starts_with(BOM) && openings.any(|opening| line.contains(&opening))
}
