//! A failing input: on one line, or in a file if it is too large to print.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use crate::judge::Case;
use crate::terminal::files::Output;
use crate::terminal::stop::Stop;
use crate::terminal::text::excerpt;

/// A slash stands for each line break.
pub fn one_line(case: &Case, width: usize) -> String {
    let lines = case.text.lines().take(width).map(str::trim);
    excerpt(&lines.collect::<Vec<_>>().join(" / "), width)
}

/// Writes it under a name made from its text, into the current folder or else the temporary
/// one, and returns its path.
pub fn save(case: &Case) -> Result<String, Stop> {
    let mut hasher = DefaultHasher::new();
    case.text.hash(&mut hasher);
    let name = format!("counterexample-{:08x}.in", hasher.finish() as u32);
    let write = |path: &Path| {
        Output::new(path, &[])?
            .write(case.text.as_bytes())
            .map(|()| path.display().to_string())
    };
    write(Path::new(&name)).or_else(|_| write(&std::env::temp_dir().join(&name)))
}
