//! Runs one untrusted process to its end, or ends it.
//!
//! Output goes to files, not pipes: nothing blocks on a full pipe, and a child that keeps one
//! open cannot hold us up.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

const ANSWER_LIMIT: u64 = 1 << 20;
/// Judges ignore stderr, so it gets room for any reasonable debugging.
const STDERR_LIMIT: u64 = 16 << 20;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Finished {
    pub end: End,
    pub answer: String,
    pub stderr: String,
}

/// From now on Ctrl-C makes `run` fail, so that processes and folders are cleared on the way out.
pub fn catch_interrupts() -> io::Result<()> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// `input` must fit in a pipe. The answer is stdout, or else the file `answer_file`.
pub fn run(
    mut command: Command,
    input: &str,
    answer_file: Option<&Path>,
    limit: Duration,
) -> io::Result<Finished> {
    let (reader, mut writer) = io::pipe()?;
    writer.write_all(input.as_bytes())?;
    drop(writer);
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command
        .stdin(reader)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);

    let is_flooded = || -> io::Result<bool> {
        let written = answer_file
            .and_then(|path| path.metadata().ok())
            .map_or(0, |file| file.len());
        let answer = written.max(stdout.metadata()?.len());
        Ok(answer > ANSWER_LIMIT || stderr.metadata()?.len() > STDERR_LIMIT)
    };
    let mut group = Group::spawn(command)?;
    let start = Instant::now();
    let end = loop {
        // Short naps at first, because most runs take a millisecond.
        thread::sleep(
            (start.elapsed() / 8).clamp(Duration::from_micros(400), Duration::from_millis(5)),
        );
        let status = group.0.try_wait()?;
        if IS_INTERRUPTED.load(Ordering::Relaxed) {
            return Err(ErrorKind::Interrupted.into());
        } else if is_flooded()? {
            break End::Flooded;
        } else if let Some(status) = status {
            break End::Exited(status);
        } else if start.elapsed() > limit {
            break End::TimedOut;
        }
    };
    drop(group);

    let answer = match answer_file {
        Some(path) if path.is_file() => text_of(File::open(path)?)?,
        Some(_) => String::new(),
        None => text_of(stdout)?,
    };
    Ok(Finished {
        end,
        answer,
        stderr: text_of(stderr)?,
    })
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(ANSWER_LIMIT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A process and all that it starts, ended on drop.
struct Group(Box<dyn ChildWrapper>);

impl Group {
    fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only when nothing is left to end. The wait is for the process alone: one
        // for its whole job could miss the last notice on Windows, and hang.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().kill();
    }
}
