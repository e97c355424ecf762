//! Which programs a folder holds: whatever could be a hand-in, or one for each pupil.

use std::ffi::OsStr;
use std::fs;
use std::iter::zip;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use itertools::Itertools;
use walkdir::WalkDir;

use super::names::{owner, owners, text_of};
use crate::check::Absence;
use crate::run::{Hint, Language, RunError, Subject};
use crate::terminal::files::{has_extension, is_hidden};
use crate::terminal::text::{narrow, printable};

/// Test data, sheets, and what compilers, IDEs and Windows leave behind.
const LITTER: [&str; 18] = [
    "in", "out", "ans", "csv", "xls", "xlsx", "o", "obj", "ppu", "class", "pyc", "dev", "win",
    "layout", "cbp", "depend", "ini", "db",
];

pub struct Entry {
    pub pupil: Option<String>,
    /// The program, or else what stands in its place.
    pub subject: Subject,
    /// Why there is nothing to run.
    pub absence: Option<Absence>,
    pub note: Option<Hint>,
    /// For a pupil who handed in again: the name of the latest file, and whether that is this one.
    pub latest: Option<(String, bool)>,
}

impl Entry {
    pub fn new(subject: Subject, absence: Option<Absence>) -> Self {
        Self {
            pupil: None,
            subject,
            absence,
            note: None,
            latest: None,
        }
    }

    pub fn name(&self) -> String {
        self.pupil.clone().unwrap_or_else(|| self.subject.name())
    }

    /// The program, or the files that might be it.
    pub fn files(&self) -> Vec<PathBuf> {
        match (&self.subject, &self.absence) {
            (_, Some(Absence::Several(files) | Absence::Misnamed(files))) => files.clone(),
            (Subject::File(path), _) => vec![path.clone()],
            (Subject::Command(words), _) => words.iter().map(PathBuf::from).collect(),
        }
    }
}

/// A report is named after its pupil's folder, or else after its file. Files that differ only in
/// their extensions keep them.
pub fn report_names(entries: &[Entry]) -> impl Iterator<Item = String> {
    let named =
        |entry: &Entry, part: fn(&Path) -> Option<&OsStr>| match (&entry.subject, &entry.pupil) {
            (Subject::File(file), Some(pupil))
                if !file.is_dir() && pupil.ends_with(&owner(file)) =>
            {
                let folders = &pupil[..pupil.len() - owner(file).len()];
                folders.to_owned() + &text_of(part(file).unwrap_or_default())
            }
            (Subject::File(file), None) => text_of(part(file).unwrap_or_default()),
            _ => entry.name(),
        };
    let stems = Vec::from_iter(entries.iter().map(|entry| named(entry, Path::file_stem)));
    entries.iter().enumerate().map(move |(index, entry)| {
        match stems.iter().filter(|&stem| *stem == stems[index]).count() {
            1 => stems[index].clone(),
            _ => named(entry, Path::file_name),
        }
    })
}

pub struct Roster<'a> {
    /// The coach's own files and folders, which may well lie among the pupils'.
    pub is_coachs: &'a dyn Fn(&Path) -> bool,
}

impl Roster<'_> {
    /// Each file itself, and whatever could be a hand-in anywhere in each folder.
    pub fn hand_ins(&self, paths: &[PathBuf]) -> Result<Vec<Entry>, RunError> {
        let mut entries = Vec::new();
        for path in paths {
            if !path.is_dir() {
                entries.push(Entry::new(Subject::File(path.clone()), None));
                continue;
            }
            let files = self.files(path);
            let is_source = |file: &PathBuf| Language::of(file).is_some() || file.is_dir();
            let before = entries.len();
            for file in &files {
                let is_twin = |other: &PathBuf| {
                    other.parent() == file.parent() && owner(other) == owner(file)
                };
                // An executable or a screenshot beside its source is no second hand-in.
                let is_extra = !is_source(file)
                    && !is_source_saved_as_text(file)
                    && files.iter().any(|other| is_source(other) && is_twin(other));
                if !is_extra {
                    let absence = (!is_source(file)).then_some(Absence::NotSource);
                    entries.push(Entry::new(Subject::File(file.clone()), absence));
                }
            }
            if entries.len() == before {
                return Err(RunError::NoSources(path.clone()));
            }
        }
        if entries.len() > 1 || paths.iter().any(|path| path.is_dir()) {
            let names = owners(&Vec::from_iter(entries.iter().flat_map(Entry::files)));
            zip(&mut entries, names).for_each(|(entry, name)| entry.pupil = Some(name));
            note_latest(&mut entries);
        }
        Ok(entries)
    }

    /// One entry for each folder in `class`, whose program is `task.*` at any depth.
    pub fn pupils(&self, class: &Path, task: &str) -> Result<Vec<Entry>, RunError> {
        let (folders, loose) = self.within(class)?;
        let (folders, loose) = match self.unwrapped(&folders, task)? {
            Some((folders, more)) => (folders, [loose, more].concat()),
            None => (folders, loose),
        };
        if folders.is_empty() {
            return Err(RunError::NoPupils(class.into()));
        }
        // As with the zip that a folder came out of.
        let is_unpacked = |file: &PathBuf| file.with_extension("").is_dir();
        let loose = loose.into_iter().filter(|file| !is_unpacked(file));
        let loose = loose.map(|file| Entry {
            pupil: Some(owner(&file)),
            ..Entry::new(Subject::File(file), Some(Absence::Loose))
        });
        let pupils = folders.into_iter().map(|folder| self.pupil(folder, task));
        Ok(pupils.chain(loose).collect())
    }

    /// The folders and the files in a folder that only wraps several pupils'.
    fn unwrapped(&self, folders: &[PathBuf], task: &str) -> Result<Option<Listing>, RunError> {
        let [only] = folders else { return Ok(None) };
        let (inner, files) = self.within(only)?;
        let is_task = |path: &PathBuf| owner(path).eq_ignore_ascii_case(task);
        if inner.iter().chain(&files).any(is_task) {
            return Ok(None);
        }
        if inner.len() > 1 {
            Ok(Some((inner, files)))
        } else {
            self.unwrapped(&inner, task)
        }
    }

    fn within(&self, folder: &Path) -> Result<Listing, RunError> {
        let listed = fs::read_dir(folder).map_err(|error| RunError::File(folder.into(), error))?;
        let mut paths: Vec<PathBuf> = listed.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| self.is_pupils(path));
        paths.sort();
        Ok(paths.into_iter().partition(|path| path.is_dir()))
    }

    fn pupil(&self, folder: PathBuf, task: &str) -> Entry {
        let lower = |name: Option<&OsStr>| text_of(name.unwrap_or_default()).to_lowercase();
        let lower_task = task.to_lowercase();
        let is_named =
            |file: &PathBuf| Language::of(file).is_some() && lower(file.file_stem()) == lower_task;
        // `zu.cpp.txt`, `zu (1).cpp` or `zu/main.cpp`; but not another task.
        let is_near = |file: &PathBuf| {
            let name = narrow(&lower(file.file_name()));
            let mut words = name.split(|c: char| !c.is_alphanumeric());
            words.any(|word| {
                word == lower_task || word.trim_end_matches(char::is_numeric) == lower_task
            }) || name.starts_with(&format!("{lower_task}."))
                || Language::of(file).is_some()
                    && lower(file.parent().and_then(Path::file_name)) == lower_task
        };
        let (named, mut near): (Vec<PathBuf>, Vec<PathBuf>) =
            self.files(&folder).into_iter().partition(is_named);
        near.retain(is_near);
        let pupil = folder.file_name().map(text_of);
        let [program] = &named[..] else {
            let absence = match (named.is_empty(), near.is_empty()) {
                (false, _) => Absence::Several(named),
                (_, false) => Absence::Misnamed(near),
                _ => Absence::Absent,
            };
            return Entry {
                pupil,
                ..Entry::new(Subject::File(folder), Some(absence))
            };
        };
        let name = printable(text_of(program.file_name().unwrap_or_default()));
        let wanted = printable(format_args!("{task}.{}", lower(program.extension())));
        let note = text!(
            "The file is {name}, not {wanted}: a contest on Linux would give it 0.",
            "文件名是 {name}，不是 {wanted}：在 Linux 上评测的比赛会判 0 分。"
        );
        Entry {
            pupil,
            note: (name != wanted).then(|| note.at(None)),
            ..Entry::new(Subject::File(program.clone()), None)
        }
    }

    /// The files in a folder and those within it, and any folder that cannot be read.
    fn files(&self, folder: &Path) -> Vec<PathBuf> {
        let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
        let shown = walk.filter_entry(|entry| entry.depth() == 0 || self.is_pupils(entry.path()));
        let file = |entry: walkdir::Result<walkdir::DirEntry>| match entry {
            Ok(entry) => Some(entry.into_path()).filter(|path| !path.is_dir()),
            Err(error) => Some(error.path().unwrap_or(folder).into()),
        };
        shown.filter_map(file).collect()
    }

    fn is_pupils(&self, path: &Path) -> bool {
        Self::could_be_hand_in(path) && !(self.is_coachs)(path)
    }

    pub fn could_be_hand_in(path: &Path) -> bool {
        !is_hidden(path) && (path.is_dir() || !has_extension(path, &LITTER))
    }
}

/// As Notepad saves `a.cpp`.
fn is_source_saved_as_text(file: &Path) -> bool {
    has_extension(file, &["txt"]) && Language::of(&file.with_extension("")).is_some()
}

/// The latest was saved last. Copying leaves times alike, and then the longer name is the later copy.
fn note_latest(entries: &mut [Entry]) {
    let age = |file: &PathBuf| {
        let saved = file
            .metadata()
            .and_then(|metadata| metadata.modified())
            .ok();
        let seconds = saved.and_then(|time| Some(time.duration_since(UNIX_EPOCH).ok()?.as_secs()));
        (seconds, file.as_os_str().len(), file.clone())
    };
    let by_pupil = entries
        .iter()
        .map(|entry| (entry.name(), entry.files().remove(0)))
        .into_group_map();
    for entry in entries {
        let files = &by_pupil[&entry.name()];
        let latest = files
            .iter()
            .max_by_key(|file| age(file))
            .filter(|_| files.len() > 1);
        entry.latest = latest.map(|file| {
            (
                text_of(file.file_name().unwrap_or_default()),
                entry.files().contains(file),
            )
        });
    }
}

/// Folders, and files.
type Listing = (Vec<PathBuf>, Vec<PathBuf>);
