//! Files that a command writes: whole or not at all, and never over one of its inputs.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::stop::Stop;
use super::text::printable;

/// Notepad and Excel need this to read UTF-8.
pub const BOM: &str = "\u{feff}";

pub struct Output(PathBuf);

impl Output {
    /// Refuses what can be foreseen, before any work is done.
    pub fn new(path: &Path, inputs: &[PathBuf]) -> Result<Self, Stop> {
        let refuse = |kind: ErrorKind| Err(Stop::file(path, &kind.into()));
        if path.is_dir() {
            return refuse(ErrorKind::IsADirectory);
        } else if path
            .parent()
            .is_some_and(|folder| !Path::new(".").join(folder).is_dir())
        {
            return refuse(ErrorKind::NotFound);
        }
        let files = inputs
            .iter()
            .filter(|input| input.is_file())
            .map(Handle::from_path);
        let own = path
            .is_file()
            .then(|| Handle::from_path(path).ok())
            .flatten();
        if own.is_some_and(|own| {
            files
                .chain([Handle::stdin()])
                .flatten()
                .any(|input| input == own)
        }) {
            let path = printable(path.display());
            return Err(Stop::from(tr!(
                "{path} is an input, and would be lost; choose another name",
                "{path} 是输入文件，写入会覆盖它；请换一个文件名"
            )));
        }
        Ok(Self(path.into()))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Stop> {
        self.replace(bytes)
            .map_err(|error| Stop::file(&self.0, &error))
    }

    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        // A link or a device, such as /dev/stdout, must stay what it is.
        if self
            .0
            .symlink_metadata()
            .is_ok_and(|found| !found.is_file())
        {
            return fs::write(&self.0, bytes);
        }
        let folder = self.0.parent().unwrap_or(&self.0);
        let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        file.write_all(bytes)?;
        file.persist(&self.0)
            .map(drop)
            .map_err(|failure| failure.error)
    }
}

pub fn note_written(path: &Path) {
    let path = printable(path.display());
    super::stop::note(&tr!("wrote {path}", "已写入 {path}"));
}
