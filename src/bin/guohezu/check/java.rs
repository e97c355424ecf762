//! Java ties the names of files, classes and packages together, whatever a learner called the file.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// The name that the source file must have: that of its public class, which comes first.
pub fn file_stem(source: &str) -> &str {
    let code = source
        .lines()
        .map(|line| line.split("//").next().unwrap_or(line));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let words: Vec<&str> = words
        .filter(|&word| !["", "final", "abstract"].contains(&word))
        .collect();
    let declared = words
        .windows(3)
        .find(|words| words[..2] == ["public", "class"]);
    declared.map_or("Main", |words| words[2])
}

/// The full name of the compiled class that has `main`, preferring the one that names the file.
pub fn main_class(folder: &Path, file_stem: &str) -> String {
    let has_main = |path: &Path| {
        // The method's name as a class file stores it: a tag, a length and the text.
        let holds_name =
            |bytes: Vec<u8>| memchr::memmem::find(&bytes, b"\x01\x00\x04main").is_some();
        path.extension() == Some("class".as_ref()) && fs::read(path).is_ok_and(holds_name)
    };
    let files = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten();
    let classes = files
        .map(|entry| entry.into_path())
        .filter(|path| has_main(path));
    let best = classes.min_by_key(|path| path.file_stem() != Some(file_stem.as_ref()));
    best.and_then(|path| Some(path.strip_prefix(folder).ok()?.with_extension("")))
        .map_or(file_stem.into(), |name| {
            name.to_string_lossy().replace(['/', '\\'], ".")
        })
}
