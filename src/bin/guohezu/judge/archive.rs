//! The files of some test data, in a folder or in a zip.

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::terminal::files::{has_extension, is_hidden};

pub struct Archive {
    pub files: Vec<PathBuf>,
    /// It has the same files in the same order.
    zip: Option<ZipArchive<File>>,
}

pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"]) && !path.is_dir()
}

impl Archive {
    /// It looks through any folder that only wraps the files, as zipping and unzipping leave one.
    pub fn open(path: &Path) -> io::Result<Self> {
        if is_zip(path) {
            let mut zip = ZipArchive::new(File::open(path)?)?;
            let length = zip.len();
            let name = |index| Ok(path.join(zip.by_index_raw(index)?.mangled_name()?));
            let files = (0..length).map(name).collect::<io::Result<_>>()?;
            return Ok(Self {
                files,
                zip: Some(zip),
            });
        }
        let mut files = fs::read_dir(path)?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<Vec<PathBuf>>>()?;
        files.retain(|file| !is_hidden(file));
        match Vec::from_iter(files.iter().filter(|file| file.is_dir()))[..] {
            [only] if !files.iter().any(|file| has_extension(file, &["in"])) => Self::open(only),
            _ => Ok(Self { files, zip: None }),
        }
    }

    /// At most `limit` bytes of one of its files.
    pub fn read(&mut self, file: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let reader: Box<dyn Read> = match &mut self.zip {
            Some(zip) => {
                let index = self.files.iter().position(|name| name == file);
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
