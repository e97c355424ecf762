//! Runs one untrusted process to its end, or ends it.
//!
//! Input and output are files, not pipes: nothing blocks on a full pipe, and a child that keeps
//! one open cannot hold us up.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::RunError;
use super::system::{self, Group};
use crate::terminal::text::decode;

/// As a contest gives it.
pub const STACK_BYTES: u64 = 256 << 20;
const ANSWER_LIMIT: u64 = 1 << 20;
/// Judges ignore stderr, so it gets room for any reasonable debugging.
const STDERR_LIMIT: u64 = 16 << 20;
/// A process that uses no processor time for this long is waiting, and not being kept waiting.
const IDLE: Duration = Duration::from_millis(250);
/// However busy the machine is, a run ends after this many time limits.
const MOST_LIMITS: u32 = 30;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Finished {
    pub ending: Ending,
    pub answer: String,
    pub stderr: String,
}

impl Finished {
    pub fn is_success(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// Sets what children inherit. From now on Ctrl-C makes `run` fail, so that processes and
/// folders are cleared on the way out.
pub fn prepare() -> io::Result<()> {
    system::prepare();
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// The answer is stdout, or else the file `answer_file`.
pub fn run(
    mut command: Command,
    input: Stdio,
    answer_file: Option<&Path>,
    limit: Duration,
) -> Result<Finished, RunError> {
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command
        .stdin(input)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    let is_flooded = || -> io::Result<bool> {
        let written = answer_file
            .and_then(|path| path.metadata().ok())
            .map_or(0, |file| file.len());
        Ok(written.max(stdout.metadata()?.len()) > ANSWER_LIMIT
            || stderr.metadata()?.len() > STDERR_LIMIT)
    };
    let mut group = Group::spawn(command)?;
    let mut clock = Clock::start(limit);
    let ending = loop {
        // Short naps at first, because most runs take a millisecond.
        let nap = clock.start.elapsed() / 8;
        thread::sleep(nap.clamp(Duration::from_micros(400), Duration::from_millis(5)));
        let status = group.child.try_wait()?;
        if is_interrupted() {
            return Err(RunError::Interrupted);
        } else if is_flooded()? {
            break Ending::Flooded;
        } else if let Some(status) = status {
            break Ending::Exited(status);
        } else if clock.has_run_out(&group) {
            break Ending::TimedOut;
        }
    };
    drop(group);

    // The start of a flood says all that the rest would.
    let kept = if let Ending::Exited(_) = ending {
        ANSWER_LIMIT
    } else {
        4096
    };
    let answer = match answer_file {
        Some(path) if path.is_file() => text_of(File::open(path)?, kept)?,
        Some(_) => String::new(),
        None => text_of(stdout, kept)?,
    };
    Ok(Finished {
        ending,
        answer,
        stderr: text_of(stderr, kept)?,
    })
}

fn text_of(mut file: File, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(decode(&bytes))
}

/// Past the limit on the wall, a process goes on while it is working and has had less than the
/// limit on a processor. So a busy machine causes no time-out, and sleeping still does.
struct Clock {
    start: Instant,
    limit: Duration,
    /// When the processor time was last seen to grow, and to what.
    progress: (Duration, Duration),
    next_look: Duration,
}

impl Clock {
    fn start(limit: Duration) -> Self {
        Self {
            start: Instant::now(),
            limit,
            progress: Default::default(),
            next_look: limit.saturating_sub(IDLE),
        }
    }

    fn has_run_out(&mut self, group: &Group) -> bool {
        let now = self.start.elapsed();
        if now < self.next_look {
            return false;
        }
        self.next_look = now + IDLE / 8;
        let Some(used) = group.processor_time() else {
            return now > self.limit;
        };
        if used != self.progress.1 {
            self.progress = (now, used);
        }
        now > self.limit
            && (used > self.limit || now > self.progress.0 + IDLE || now > self.limit * MOST_LIMITS)
    }
}
