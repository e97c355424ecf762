//! From what the user named to a program that can be run.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::language::{self, BINARY, CLASS, FOLDER, Language, SOURCE, TOOL};
use super::process::{self, End};
use super::program::Program;
use super::{Options, java};
use crate::terminal::stop::{Stop, printable};

const COMPILE_LIMIT: Duration = Duration::from_secs(60);
const SOURCE_LIMIT_MIB: u64 = 1;
const SANITIZERS: [&str; 4] = [
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
];
/// A command may well start an interpreter.
const COMMAND_START_MS: u64 = 250;

pub enum Subject {
    File(PathBuf),
    Command(Vec<OsString>),
}

pub enum Built {
    Ready(Program),
    /// The compiler's complaint.
    Rejected(String),
}

impl Subject {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Command(words) => words.join(" ".as_ref()).display().to_string(),
        }
    }

    /// Whatever is made goes into `folder`.
    pub fn build(&self, folder: &Path, options: &Options) -> Result<Built, Stop> {
        let source = match self {
            Self::File(path) => Language::of(path).map(|language| (path, language)),
            Self::Command(_) => None,
        };
        if options.sanitize && source.is_none_or(|(_, (language, _))| language.variable.is_none()) {
            crate::terminal::stop::note(&tr!(
                "--sanitize applies only to C and C++ source",
                "--sanitize 只对 C 和 C++ 源程序起作用"
            ));
        }
        let program = match (self, source) {
            (_, Some((path, (language, extension)))) => {
                return compile(path, language, extension, folder, options);
            }
            (Self::File(path), None) => {
                Program::new(vec![executable(path)?], folder.into(), 0, options)
            }
            (Self::Command(words), None) => {
                let mut command = vec![language::find(&[&words[0].to_string_lossy()])?];
                // With --file-io it runs elsewhere, so the files that it names need full paths.
                command.extend(words[1..].iter().map(|word| match path::absolute(word) {
                    Ok(full) if options.file_io.is_some() && full.exists() => full.into(),
                    _ => word.clone(),
                }));
                Program::new(command, env::current_dir()?, COMMAND_START_MS, options)
            }
        };
        Ok(Built::Ready(program))
    }
}

fn executable(path: &Path) -> Result<OsString, Stop> {
    let found = path::absolute(path).and_then(|full| full.metadata().map(|_| full));
    let found = which::which(found.map_err(|error| Stop::file(path, &error))?);
    Ok(found.map(PathBuf::into_os_string).map_err(|_| {
        let (path, known) = (printable(path.display()), Language::extensions());
        tr!(
            "{path} is neither an executable nor a source file ({known})",
            "{path} 既不是可执行文件，也不是源程序（{known}）"
        )
    })?)
}

/// Builds a UTF-8 copy under a plain name, so that no compiler meets GBK or an awkward path.
fn compile(
    path: &Path,
    language: &Language,
    extension: &str,
    folder: &Path,
    options: &Options,
) -> Result<Built, Stop> {
    let text = read_source(path)?;
    let stem = if extension == "java" {
        java::file_stem(&text)
    } else {
        "main"
    };
    let (source, binary) = (
        format!("{stem}.{extension}"),
        format!("main{}", env::consts::EXE_SUFFIX),
    );
    fs::write(folder.join(&source), &text)?;

    let compiler = language.compiler()?;
    let mut command = Command::new(&compiler[0]);
    command
        .args(&compiler[1..])
        .args(language.build.iter().map(|&word| match word {
            SOURCE => &source,
            BINARY => &binary,
            _ => word,
        }));
    if language.variable.is_some() {
        // Judges define this, and learners hide their freopen calls behind it.
        command.args(options.file_io.is_none().then_some("-DONLINE_JUDGE"));
        command.args(SANITIZERS.iter().filter(|_| options.sanitize));
    }
    command
        .current_dir(folder)
        .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    let finished = process::run(command, "", None, COMPILE_LIMIT)?;
    match finished.end {
        End::Exited(status) if status.success() => {}
        End::TimedOut => {
            return Ok(Built::Rejected(tr!(
                "compiling took over a minute",
                "编译超过了一分钟"
            )));
        }
        _ => return Ok(Built::Rejected(finished.stderr + &finished.answer)),
    }

    let words = language.run.iter().map(|&word| match word {
        TOOL => Ok(compiler[0].clone()),
        SOURCE => Ok(folder.join(&source).into()),
        BINARY => Ok(folder.join(&binary).into()),
        FOLDER => Ok(folder.into()),
        CLASS => Ok(java::main_class(folder, stem).into()),
        // The one beside javac, since an older one often comes first in PATH.
        "java" => language::find(&[
            &Path::new(&compiler[0])
                .with_file_name(word)
                .to_string_lossy(),
            word,
        ]),
        _ => Ok(word.into()),
    });
    let command = words.collect::<Result<_, _>>()?;
    Ok(Built::Ready(Program::new(
        command,
        folder.into(),
        language.start_ms,
        options,
    )))
}

fn read_source(path: &Path) -> Result<String, Stop> {
    let unreadable = |error| Stop::file(path, &error);
    if path.metadata().map_err(unreadable)?.len() > SOURCE_LIMIT_MIB << 20 {
        let path = printable(path.display());
        return Err(Stop::from(tr!(
            "{path} is larger than the limit of {SOURCE_LIMIT_MIB} MiB",
            "{path} 超过了 {SOURCE_LIMIT_MIB} MiB 的上限"
        )));
    }
    let bytes = fs::read(path).map_err(unreadable)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    Ok(detector
        .guess(Some(b"cn"), Utf8Detection::Allow)
        .decode(&bytes)
        .0
        .into_owned())
}
