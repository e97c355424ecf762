//! Pupils' names, from the names of their files and folders.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::terminal::text::decode;

/// A zip from a Chinese Windows unpacks elsewhere with its names in GBK.
pub fn text_of(name: &OsStr) -> String {
    decode(name.as_encoded_bytes()).into()
}

/// A file's name without its extensions, and without what a second download or a copy adds.
/// A long number in brackets is a student number.
pub fn owner(file: &Path) -> String {
    let name = text_of(file.file_name().unwrap_or_default());
    let added = pattern!(
        r"( *[(（][1-9]\d?[)）]| - (副本|Copy))*(\.(?i:c|cc|cpp|cxx|pas|py|java|go|rs|js))?\.\w+$"
    );
    let owner = added.replace(&name, "").into_owned();
    if owner.is_empty() { name } else { owner }
}

/// For each file, its owner, after as many of its folders as differ from the others'.
pub fn owners(files: &[PathBuf]) -> Vec<String> {
    let mut folders = files
        .iter()
        .take(1)
        .flat_map(|file| file.ancestors().skip(1));
    let shared = folders.find(|folder| files.iter().all(|file| file.starts_with(folder)));
    let name = |file: &PathBuf| {
        let within = shared.and_then(|shared| file.strip_prefix(shared).ok());
        let folders = within.unwrap_or(file).parent().into_iter().flatten();
        folders.map(text_of).chain([owner(file)]).join("/")
    };
    files.iter().map(name).collect()
}

/// A different name for each, that any system takes.
pub fn file_names(names: impl Iterator<Item = String>, extension: &str) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |name: String| {
        let stem = pattern!(r#"^\.|[\x00-\x1f/\\:*?"<>|]"#).replace_all(&name, "_");
        let numbered = (2..).map(|number| format!("{stem:.60} ({number})"));
        let mut stems = [format!("{stem:.60}")].into_iter().chain(numbered);
        let stem = stems.find(|stem| taken.insert(stem.to_lowercase()));
        format!("{}.{extension}", stem.unwrap_or_default())
    };
    names.map(name).collect()
}
