//! Runs one untrusted process to its end, or ends it.
//!
//! Input and output are files, not pipes: nothing blocks on a full pipe, and a child that keeps
//! one open cannot hold us up.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use tempfile::{NamedTempFile, TempDir};
use walkdir::WalkDir;

use super::RunError;
use super::system::{self, Confinement, Group, nameless_file};
use super::usage::{IS_INTERRUPTED, SCRATCH_LIMIT, Usage};
use super::workers::is_abandoned;
use crate::terminal::text::decode;

const ANSWER_LIMIT: u64 = 1 << 20;
/// In this time a program takes some 20 MB more, of memory or of disk.
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
/// What a host writes to both outputs after each job.
pub const NEXT: &str = "\n@next";
/// A host may take this much longer to start, as under a virus scanner.
const HOST_START: Duration = Duration::from_secs(2);
/// A collected program whose memory is half full gets this many times its limit, to show which
/// of the two it runs out of. Otherwise the speed of the machine would decide.
const OVERTIME: u32 = 5;
/// However busy the machine is, a run ends this long after its limit.
const LONGEST_DELAY: Duration = Duration::from_secs(120);

pub const TEMPORARY_VARIABLES: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Whether a garbage collector slows it as its memory fills.
    pub is_collected: bool,
    /// Whether it is a host, whose time starts again once it has started and after each job.
    pub is_per_job: bool,
    /// Its own folder, whose files are bounded.
    pub folder: Option<&'a Path>,
    pub confinement: Option<&'a Confinement>,
    /// Where its answer is, if not on stdout.
    pub answer_file: Option<&'a Path>,
}

impl Limits<'_> {
    pub const OF_TOOL: Self = Self {
        time: Duration::from_secs(60),
        memory: 4 << 30,
        is_collected: false,
        is_per_job: false,
        folder: None,
        confinement: None,
        answer_file: None,
    };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut { is_asleep: bool },
    Flooded,
    OutOfMemory,
}

pub struct Finished {
    pub ending: Ending,
    pub answer: String,
    pub stderr: String,
    /// The most that it was seen to use.
    pub stack: u64,
}

impl Finished {
    pub fn is_success(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// Sets what children inherit. From now on Ctrl-C makes `run` fail, so that processes and
/// folders are cleared on the way out.
pub fn prepare() -> io::Result<()> {
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, IS_INTERRUPTED.clone())?;
    }
    system::prepare()
}

pub fn temporary_folder() -> Result<TempDir, RunError> {
    static ROOT: LazyLock<PathBuf> = LazyLock::new(system::temporary_root);
    Ok(TempDir::with_prefix_in("guohezu-", &*ROOT)?)
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}

pub fn run(mut command: Command, input: Stdio, limits: Limits) -> Result<Finished, RunError> {
    // A host's stderr is read while it is written, which takes a position of our own.
    let log = limits.is_per_job.then(NamedTempFile::new).transpose()?;
    let stdout = &nameless_file()?;
    let stderr = &log
        .as_ref()
        .map_or_else(nameless_file, NamedTempFile::reopen)?;
    command.stdin(input).stdout(stdout.try_clone()?);
    command.stderr(stderr.try_clone()?);
    let mut group = Group::spawn(command, limits.memory, limits.confinement)?;
    if limits.folder.is_some() && limits.confinement.is_some() {
        group.bound_files();
    }
    let (mut clock, mut most) = (Clock::default(), Usage::default());
    let ending = loop {
        let before = Instant::now();
        let exit = group.wait(BETWEEN_LOOKS)?;
        let now = exit.map_or_else(|| group.look(), |(_, usage)| usage);
        most.time = most.time.max(now.time);
        most.memory = most.memory.max(now.memory);
        most.stack = most.stack.max(now.stack);
        // A longer gap means that we ourselves were stopped or kept waiting.
        let gap = before.elapsed().min(2 * BETWEEN_LOOKS);
        match now.is_asleep {
            true => clock.asleep += gap,
            false => clock.awake += gap,
        }
        let said = stderr.metadata()?.len();
        let mut news = Vec::new();
        if let Some(log) = &log
            && log.as_file().read_to_end(&mut news)? > 0
            && (!clock.has_started || memchr::memmem::find(&news, NEXT.as_bytes()).is_some())
        {
            clock = Clock::default();
            (clock.has_started, clock.used_before) = (true, most.time);
        }
        let answer = limits.answer_file.and_then(|path| path.metadata().ok());
        let is_flooded = answer
            .map_or(0, |file| file.len())
            .max(stdout.metadata()?.len())
            > ANSWER_LIMIT
            || said.max(limits.folder.map_or(0, bytes_in)) >= SCRATCH_LIMIT;
        let time = limits.time + HOST_START * u32::from(limits.is_per_job && !clock.has_started);
        let may_fill = limits.is_collected && most.memory > limits.memory / 2;
        let has_succeeded = exit.is_some_and(|(status, _)| status.success());
        let allowed = time
            * if may_fill && !has_succeeded {
                OVERTIME
            } else {
                1
            };
        if is_interrupted() || is_abandoned() {
            return Err(RunError::Interrupted);
        } else if most.memory > limits.memory {
            break Ending::OutOfMemory;
        } else if is_flooded {
            break Ending::Flooded;
        } else if most.time - clock.used_before > allowed {
            break Ending::TimedOut { is_asleep: false };
        } else if let Some((status, _)) = exit {
            break Ending::Exited(status);
        } else if clock.asleep > time || clock.awake > time + LONGEST_DELAY {
            break Ending::TimedOut { is_asleep: true };
        }
    };
    drop(group);
    let answer = match limits.answer_file {
        Some(path) if path.is_file() => text_of(&File::open(path)?, ANSWER_LIMIT)?,
        Some(_) => String::new(),
        None => text_of(stdout, ANSWER_LIMIT)?,
    };
    Ok(Finished {
        ending,
        answer,
        stderr: text_of(stderr, SCRATCH_LIMIT)?,
        stack: most.stack,
    })
}

fn text_of(mut file: &File, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(decode(&bytes).into())
}

/// Even an empty file takes a block.
fn bytes_in(folder: &Path) -> u64 {
    let files = WalkDir::new(folder).min_depth(1).into_iter().flatten();
    let sizes = files.filter_map(|file| Some(file.metadata().ok()?.len()));
    sizes.map(|size| size.max(4096)).sum()
}

/// Waiting for a processor counts for nothing, so a busy machine causes no time-out.
#[derive(Default)]
struct Clock {
    asleep: Duration,
    awake: Duration,
    /// Whether a host has begun its jobs, and the processor time before this one.
    has_started: bool,
    used_before: Duration,
}
