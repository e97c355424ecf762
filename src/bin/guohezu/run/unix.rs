//! What differs on Unix. `windows.rs` has the same items.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{env, fs, io};

use rustix::process::{self, Pid, Resource, Signal};

use super::process::STACK_BYTES;
use crate::run::Crash;

/// Children inherit a contest's stack, and leave no core file.
pub fn prepare() {
    for (resource, wanted) in [(Resource::Stack, STACK_BYTES), (Resource::Core, 0)] {
        let mut limit = process::getrlimit(resource);
        limit.current = Some(limit.maximum.map_or(wanted, |most| most.min(wanted)));
        // Within the hard limit this cannot fail.
        let _ = process::setrlimit(resource, limit);
    }
}

/// A process and all that it starts, ended on drop.
pub struct Group {
    pub child: Child,
}

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        command.process_group(0).spawn().map(|child| Self { child })
    }

    /// `None` where there is no `/proc`.
    pub fn processor_time(&self) -> Option<Duration> {
        let ticks = |entry: fs::DirEntry| {
            let stat = fs::read_to_string(entry.path().join("stat")).ok()?;
            // proc_pid_stat(5): after the name, the third field is the group, and the twelfth
            // to the fifteenth are its own time and that of the children that it waited for.
            let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
            let times = fields
                .get(11..15)?
                .iter()
                .map(|field| field.parse::<u64>().unwrap_or(0));
            (fields[2].parse() == Ok(self.child.id())).then(|| times.sum::<u64>())
        };
        let ticks: u64 = fs::read_dir("/proc")
            .ok()?
            .flatten()
            .filter_map(ticks)
            .sum();
        Some(Duration::from_millis(
            1000 * ticks / rustix::param::clock_ticks_per_second(),
        ))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only when nothing is left to end.
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn crash(status: ExitStatus) -> Crash {
    match status.signal().and_then(Signal::from_named_raw) {
        Some(Signal::SEGV | Signal::BUS) => Crash::Memory,
        Some(Signal::FPE) => Crash::Arithmetic,
        Some(Signal::ABORT | Signal::ILL | Signal::TRAP) => Crash::Abort,
        _ => status.code().map_or(Crash::Killed, Crash::Status),
    }
}

pub fn ide_folders() -> Vec<PathBuf> {
    Vec::new()
}

pub fn temporary_root() -> PathBuf {
    env::temp_dir()
}

pub fn owns_console() -> bool {
    false
}
