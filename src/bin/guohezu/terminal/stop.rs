//! The ways in which a command ends early.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use super::text::printable;
use super::{lang, progress};

#[derive(Debug)]
pub enum Stop {
    /// The work cannot be done, for this reason.
    Refused(String),
    /// Nobody reads the output any more.
    ClosedPipe,
    /// Ctrl-C, caught so as to clear up first.
    Interrupted,
}

impl Stop {
    /// A file could not be read or written.
    pub fn file(path: &Path, error: &io::Error) -> Self {
        Self::Refused(file_error(path, error))
    }

    /// Adds what to try next.
    pub fn advise(self, advice: &str) -> Self {
        match self {
            Self::Refused(why) => Self::Refused(tr!("{why}; {advice}", "{why}；{advice}")),
            other => other,
        }
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Refused(why) => {
                note(&why);
                ExitCode::from(2)
            }
            Self::ClosedPipe => ExitCode::SUCCESS,
            Self::Interrupted => ExitCode::from(130),
        }
    }
}

impl From<String> for Stop {
    fn from(why: String) -> Self {
        Self::Refused(why)
    }
}

impl From<guohezu::Error> for Stop {
    fn from(error: guohezu::Error) -> Self {
        Self::Refused(error.message(lang::current()))
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            // ERROR_PIPE_NOT_CONNECTED, which the standard library gives no kind.
            _ if cfg!(windows) && error.raw_os_error() == Some(233) => Self::ClosedPipe,
            _ => Self::Refused(tr!("input or output failed: {error}", "读写失败：{error}")),
        }
    }
}

/// Tells the user something on stderr. If that is closed too, there is nobody to tell.
pub fn note(text: &str) {
    let _ = progress::aside(|| writeln!(io::stderr(), "guohezu: {text}"));
}

pub fn file_error(path: &Path, error: &io::Error) -> String {
    let path = printable(path.display());
    let why = match error.kind() {
        ErrorKind::NotFound => tr!("no such file or folder", "没有这个文件或文件夹"),
        ErrorKind::PermissionDenied => tr!("permission denied", "没有权限"),
        ErrorKind::AlreadyExists => tr!("it exists already", "已经存在"),
        _ => error.to_string(),
    };
    tr!("{path}: {why}", "{path}：{why}")
}
