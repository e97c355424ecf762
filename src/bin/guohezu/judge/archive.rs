//! The files of some test data, in a folder or in a zip.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::terminal::files::{has_extension, is_hidden};

pub struct Archive {
    pub files: Vec<PathBuf>,
    /// With the path of each of its entries.
    zip: Option<(ZipArchive<File>, Vec<PathBuf>)>,
}

pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"]) && !path.is_dir()
}

impl Archive {
    /// It looks through any folder that only wraps the files, as zipping and unzipping leave one.
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut archive = Self {
            files: Vec::new(),
            zip: None,
        };
        if is_zip(path) {
            let mut zip = ZipArchive::new(File::open(path)?)?;
            let length = zip.len();
            let name = |index| Ok(path.join(zip.by_index_raw(index)?.mangled_name()?));
            let entries = (0..length).map(name).collect::<io::Result<_>>()?;
            archive.zip = Some((zip, entries));
        }
        let mut folder = path.to_owned();
        loop {
            let within = archive.list(&folder)?.into_iter();
            let shown = within.filter(|(path, _)| !is_hidden(path));
            let (folders, files): (Vec<_>, Vec<_>) = shown.partition(|&(_, is_folder)| is_folder);
            archive.files = files.into_iter().map(|(path, _)| path).collect();
            let has_tests = archive
                .files
                .iter()
                .any(|file| has_extension(file, &["in"]));
            match &folders[..] {
                [(only, _)] if !has_tests => folder.clone_from(only),
                _ => return Ok(archive),
            }
        }
    }

    /// What lies directly in `folder`, and whether each is a folder itself.
    fn list(&self, folder: &Path) -> io::Result<BTreeMap<PathBuf, bool>> {
        let Some((_, entries)) = &self.zip else {
            let described = |entry: fs::DirEntry| (entry.path(), entry.path().is_dir());
            return fs::read_dir(folder)?
                .map(|entry| entry.map(described))
                .collect();
        };
        let child = |entry: &PathBuf| {
            let child = folder.join(entry.strip_prefix(folder).ok()?.iter().next()?);
            let holds = |other: &PathBuf| other.starts_with(&child) && *other != child;
            let is_folder = child != *entry || entries.iter().any(holds);
            Some((child, is_folder))
        };
        Ok(entries.iter().filter_map(child).collect())
    }

    /// At most `limit` bytes of one of its files.
    pub fn read(&mut self, file: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let reader: Box<dyn Read> = match &mut self.zip {
            Some((zip, entries)) => {
                let index = entries.iter().position(|name| name == file);
                Box::new(zip.by_index(index.ok_or(io::ErrorKind::NotFound)?)?)
            }
            None => Box::new(File::open(file)?),
        };
        let mut bytes = Vec::new();
        reader.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// A flat zip of these names and texts.
pub fn zipped(files: &[(String, String)]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
