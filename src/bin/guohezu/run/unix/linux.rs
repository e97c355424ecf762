//! What only Linux offers: Landlock, `/proc` and a descriptor for a process.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::process::{self, Pid, PidfdFlags, Resource, Rlimit};

use crate::run::usage::{SCRATCH_LIMIT, Usage};

/// What a process, and all that it starts, may reach. What the kernel is too old for is left out.
pub struct Confinement(RulesetCreated);

impl Confinement {
    /// It may write in `folder` and in `shared`, and read those and what is `readable`.
    pub fn new(folder: &Path, shared: Option<&Path>, readable: &[PathBuf]) -> io::Result<Self> {
        let reading = AccessFs::ReadFile | AccessFs::ReadDir;
        let all = reading | AccessFs::from_write(ABI::V4);
        let writable = [folder, Path::new("/dev/null")].into_iter().chain(shared);
        let rules = || {
            Ruleset::default()
                .handle_access(all)?
                .handle_access(AccessNet::from_all(ABI::V4))?
                .scope(Scope::Signal)?
                .create()?
                .add_rules(path_beneath_rules(writable, all))?
                .add_rules(path_beneath_rules(readable, reading))
        };
        rules().map(Self).map_err(io::Error::other)
    }

    /// Landlock binds a thread for good, with all that it starts, so `spawn` gets a thread of its own.
    pub fn around<T: Send>(&self, spawn: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
        let rules = self.0.try_clone()?;
        let start = || {
            rules.restrict_self().map_err(io::Error::other)?;
            spawn()
        };
        thread::scope(|scope| scope.spawn(start).join()).expect("spawning does not panic")
    }
}

/// No look at its folder finds a file that has no name.
pub fn bound_files(child: Pid) {
    let limit = Rlimit {
        current: Some(SCRATCH_LIMIT),
        maximum: Some(SCRATCH_LIMIT),
    };
    // This fails if the child has ended.
    let _ = process::prlimit(Some(child), Resource::Fsize, limit);
}

/// In memory, which is quicker than a disk, and where a confined program may open it as `/dev/stdin`.
pub fn nameless_file() -> io::Result<File> {
    let file = memfd_create("guohezu", MemfdFlags::CLOEXEC);
    file.map(File::from).or_else(|_| tempfile::tempfile())
}

/// Returns as soon as the process ends.
pub fn wait(process: Pid, patience: Duration) -> io::Result<()> {
    let handle = process::pidfd_open(process, PidfdFlags::empty())?;
    let mut handles = [PollFd::new(&handle, PollFlags::IN)];
    poll(&mut handles, patience.try_into().ok().as_ref())?;
    Ok(())
}

pub fn look(child: Pid, group: Pid) -> Option<Usage> {
    let ids = fs::read_dir("/proc").ok()?.flatten();
    let ids = ids.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    // SAFETY: it takes only a number.
    let is_member =
        |&id: &i32| unsafe { libc::getpgid(id) } == group.as_raw_pid() || id == child.as_raw_pid();
    let mut usage = Usage {
        is_asleep: true,
        ..Usage::default()
    };
    for id in ids.filter(is_member) {
        let folder = Path::new("/proc").join(id.to_string());
        // proc_pid_stat(5): its own time, and that of the children that it waited for.
        let times = stat(&folder).into_iter().skip(11).take(4);
        let ticks: u64 = times.flat_map(|field| field.parse::<u64>()).sum();
        usage.time += Duration::from_millis(1000 * ticks / rustix::param::clock_ticks_per_second());
        let status = fs::read_to_string(folder.join("status")).unwrap_or_default();
        let bytes = |name| {
            let mut words = status.split_whitespace().skip_while(|&word| word != name);
            1024 * words
                .nth(1)
                .and_then(|number| number.parse().ok())
                .unwrap_or(0)
        };
        // A pool's workers share the interpreter's code, which must not count once for each.
        usage.memory += bytes(if id == child.as_raw_pid() {
            "VmHWM:"
        } else {
            "RssAnon:"
        });
        usage.stack += bytes("VmStk:");
        // R is running or ready to, and D waits for the disk.
        let threads = fs::read_dir(folder.join("task")).into_iter().flatten();
        let mut states = threads
            .flatten()
            .filter_map(|thread| stat(&thread.path()).into_iter().next());
        usage.is_asleep &= !states.any(|state| state == "R" || state == "D");
    }
    Some(usage)
}

/// The fields after the name, from the state on.
fn stat(folder: &Path) -> Vec<String> {
    let stat = fs::read_to_string(folder.join("stat")).unwrap_or_default();
    let fields = stat.rsplit(')').next().unwrap_or_default();
    fields.split_whitespace().map(String::from).collect()
}
