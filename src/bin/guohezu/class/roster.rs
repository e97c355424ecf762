//! Which programs a folder holds: all its sources, or one for each pupil.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::check::{Checked, Outcome};
use crate::run::{Language, RunError, Subject};

pub struct Entry {
    pub pupil: Option<String>,
    /// The program, or else the pupil's folder.
    pub subject: Subject,
    /// For a pupil with no single program: those named rightly, and those named nearly so.
    candidates: Option<(Vec<PathBuf>, Vec<PathBuf>)>,
}

impl From<Subject> for Entry {
    fn from(subject: Subject) -> Self {
        Self {
            pupil: None,
            subject,
            candidates: None,
        }
    }
}

impl Entry {
    pub fn name(&self) -> String {
        self.pupil.clone().unwrap_or_else(|| self.subject.name())
    }

    /// The program, or the files that might be it.
    pub fn files(&self) -> Vec<PathBuf> {
        match (&self.subject, &self.candidates) {
            (_, Some((named, near))) => [&named[..], near].concat(),
            (Subject::File(path), _) => vec![path.clone()],
            (Subject::Command(words), _) => words.iter().map(PathBuf::from).collect(),
        }
    }

    /// The result for a pupil who has no single program to check.
    pub fn absence(&self) -> Option<Checked> {
        let outcome = match self.candidates.clone()? {
            (named, _) if !named.is_empty() => Outcome::Several(named),
            (_, near) if !near.is_empty() => Outcome::Misnamed(near),
            _ => Outcome::Absent,
        };
        Some(Checked {
            outcome,
            ..Checked::new(self.subject.name())
        })
    }
}

/// A file itself, or the source files anywhere in a folder.
pub fn sources(path: &Path) -> Result<Vec<Entry>, RunError> {
    if !path.is_dir() {
        return Ok(vec![Subject::File(path.into()).into()]);
    }
    // What cannot be read gets a row that says so.
    let found = files(path)
        .filter_map(|file| file.map_or_else(Some, |file| Language::of(&file).map(|_| file)));
    let entries: Vec<Entry> = found.map(|file| Subject::File(file).into()).collect();
    (!entries.is_empty())
        .then_some(entries)
        .ok_or(RunError::NoSources(path.into()))
}

/// One entry for each folder in `class` but `others`, whose program is `task.*` at any depth.
pub fn pupils(class: &Path, task: &str, others: &[&PathBuf]) -> Result<Vec<Entry>, RunError> {
    let listed = fs::read_dir(class).map_err(|error| RunError::File(class.into(), error))?;
    let mut folders: Vec<PathBuf> = listed.flatten().map(|entry| entry.path()).collect();
    let is_other = |folder: &Path| {
        others
            .iter()
            .any(|other| same_file::is_same_file(other, folder).unwrap_or(false))
    };
    folders.retain(|folder| folder.is_dir() && !is_hidden(folder) && !is_other(folder));
    folders.sort();
    let entries: Vec<Entry> = folders
        .into_iter()
        .map(|folder| pupil(folder, &task.to_lowercase()))
        .collect();
    (!entries.is_empty())
        .then_some(entries)
        .ok_or(RunError::NoPupils(class.into()))
}

fn pupil(folder: PathBuf, task: &str) -> Entry {
    let lower =
        |name: Option<&std::ffi::OsStr>| name.unwrap_or_default().to_string_lossy().to_lowercase();
    let is_named = |file: &PathBuf| Language::of(file).is_some() && lower(file.file_stem()) == task;
    // `zu.cpp.txt`, `zu (1).cpp` or `zu/main.cpp`; but not the task's data, nor another task.
    let is_near = |file: &PathBuf| {
        let name = lower(file.file_name());
        let is_data = ["in", "out", "ans"].contains(&&*lower(file.extension()));
        let has_name = crate::terminal::text::narrow(&name)
            .split(|c: char| !c.is_alphanumeric())
            .any(|word| word == task || word.trim_end_matches(char::is_numeric) == task)
            || name.starts_with(&format!("{task}."));
        let is_in_task_folder =
            Language::of(file).is_some() && lower(file.parent().and_then(Path::file_name)) == task;
        has_name && !is_data || is_in_task_folder
    };
    let (named, mut near): (Vec<PathBuf>, Vec<PathBuf>) =
        files(&folder).flatten().partition(is_named);
    near.retain(is_near);
    let pupil = folder.file_name().map(|name| name.display().to_string());
    match &named[..] {
        [program] => Entry {
            pupil,
            ..Subject::File(program.clone()).into()
        },
        _ => Entry {
            pupil,
            subject: Subject::File(folder),
            candidates: Some((named, near)),
        },
    }
}

/// The files in a folder and those within it, hidden ones aside. An error is what is unreadable.
fn files(folder: &Path) -> impl Iterator<Item = Result<PathBuf, PathBuf>> {
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    let shown = walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
    let paths = shown.map(|entry| {
        entry
            .map(|entry| entry.into_path())
            .map_err(|error| error.path().unwrap_or(folder).into())
    });
    paths.filter(|path| !path.as_ref().is_ok_and(|path| path.is_dir()))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX")
}
