//! Files that a command writes: whole or not at all, and never over anything that would be missed.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Write};
use std::iter::successors;
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use super::stop::Stop;
use super::text::printable;

/// Notepad and Excel need this to read UTF-8.
pub const BOM: &str = "\u{feff}";

pub struct Output {
    /// As the user wrote it.
    name: PathBuf,
    /// With links followed, so that a link stays one.
    path: PathBuf,
}

impl Output {
    /// Tries the file, and changes nothing. One that exists may be replaced only if it is empty
    /// or has one of the output's own `extensions`, and is neither read-only nor an input.
    pub fn new(name: &Path, extensions: &[&str], inputs: &[PathBuf]) -> Result<Self, Stop> {
        let failed = |error| Stop::file(name, &error);
        let output = Self {
            name: name.into(),
            path: followed(name),
        };
        match name.metadata() {
            Ok(found) if found.is_dir() => return Err(failed(ErrorKind::IsADirectory.into())),
            Ok(found) if found.is_file() && is_among(name, inputs) => {
                let shown = printable(name.display());
                return Err(would_lose(&tr!(
                    "{shown} is an input",
                    "{shown} 是输入文件"
                )));
            }
            Ok(_) if output.is_stream() => return Ok(output),
            Ok(found) => {
                let (shown, own) = (printable(name.display()), extensions[0]);
                let refuse = |why: String| Err(would_lose(&why));
                if found.len() > 0 && !has_extension(&output.path, extensions) {
                    return refuse(tr!("{shown} is no .{own} file", "{shown} 不是 .{own} 文件"));
                } else if found.permissions().readonly() {
                    return refuse(tr!("{shown} is read-only", "{shown} 是只读文件"));
                }
                // This fails while Excel has it open.
                File::options().write(true).open(name).map_err(failed)?;
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(failed(error)),
        }
        output.draft().map_err(failed)?;
        Ok(output)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Stop> {
        let replace = || {
            if self.is_stream() {
                return self.stream()?.write_all(bytes);
            }
            let mut draft = self.draft()?;
            if let Ok(old) = self.path.metadata() {
                draft.as_file().set_permissions(old.permissions())?;
            }
            draft.write_all(bytes)?;
            Ok(draft.persist(&self.path).map(drop)?)
        };
        replace().map_err(|error| Stop::file(&self.name, &error))
    }

    /// A device, a pipe or a file that the shell has opened for us is written to as it is.
    fn is_stream(&self) -> bool {
        let is_device = self.name.metadata().is_ok_and(|found| !found.is_file());
        is_device || is_descriptor(&self.path) || is_open_as(&self.name, Handle::stdout())
    }

    fn stream(&self) -> io::Result<Box<dyn Write>> {
        // Opened again, our own would have a second position, and the two would overwrite each other.
        Ok(if is_open_as(&self.name, Handle::stdout()) {
            Box::new(io::stdout())
        } else if is_open_as(&self.name, Handle::stderr()) {
            Box::new(io::stderr())
        } else {
            Box::new(File::options().append(true).open(&self.name)?)
        })
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self.path.parent().unwrap_or(&self.path);
        tempfile::Builder::new().make_in(folder, |name| File::create_new(name))
    }
}

/// Where a link leads, whether or not anything is there yet.
fn followed(name: &Path) -> PathBuf {
    // Linux follows no more either.
    const MOST_LINKS: usize = 40;
    let next = |path: &PathBuf| {
        let target = path.read_link().ok().filter(|_| !is_descriptor(path))?;
        Some(path.parent()?.join(target))
    };
    let chain = successors(Some(name.to_owned()), next);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

fn is_descriptor(path: &Path) -> bool {
    path.starts_with("/dev/fd") || path.starts_with("/proc/self/fd")
}

/// Only a plain file is opened to see, since opening a pipe would wait for a writer.
fn is_open_as(path: &Path, stream: io::Result<Handle>) -> bool {
    path.is_file()
        && stream.is_ok_and(|stream| Handle::from_path(path).is_ok_and(|own| own == stream))
}

/// Standard input counts too.
fn is_among(path: &Path, inputs: &[PathBuf]) -> bool {
    let files = inputs.iter().filter(|input| input.is_file());
    let mut inputs = files.map(Handle::from_path).chain([Handle::stdin()]);
    Handle::from_path(path)
        .is_ok_and(|own| inputs.any(|input| input.is_ok_and(|input| input == own)))
}

pub fn would_lose(why: &str) -> Stop {
    Stop::from(tr!(
        "{why}, and would be lost; choose another name",
        "{why}，写入会覆盖它；请换一个名字"
    ))
}

pub fn has_extension(path: &Path, wanted: &[&str]) -> bool {
    path.extension().is_some_and(|found| {
        wanted
            .iter()
            .any(|extension| found.eq_ignore_ascii_case(extension))
    })
}

/// What a system or an archiver adds, and no user sees.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX")
}

pub fn note_written(path: impl AsRef<Path>) {
    let path = printable(path.as_ref().display());
    super::stop::note(&tr!("wrote {path}", "已写入 {path}"));
}

/// Writes an input that is too long to print into the current folder, or else the temporary one.
/// Returns its path, which is made from its text.
pub fn save_input(text: &str) -> Result<String, Stop> {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let name = format!("counterexample-{:08x}.in", hasher.finish() as u32);
    let write = |path: &Path| {
        Output::new(path, &["in"], &[])?.write(text.as_bytes())?;
        Ok(path.display().to_string())
    };
    write(Path::new(&name)).or_else(|_: Stop| write(&std::env::temp_dir().join(&name)))
}
