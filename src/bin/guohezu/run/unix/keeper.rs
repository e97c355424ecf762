//! Children are in groups of their own, which the terminal's signals do not reach. So we pass on
//! Ctrl-Z ourselves, and a shell ends them if we are killed.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::thread;

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGTSTP};

use crate::run::process::IS_INTERRUPTED;

/// Each line lists the groups that are alive. The input ends when we do.
const SCRIPT: &str =
    r#"while read -r line; do last=$line; done; for id in $last; do kill -s KILL -- "-$id"; done"#;

struct Keeper {
    groups: Vec<Pid>,
    shell: Option<Child>,
}

fn keeper() -> MutexGuard<'static, Keeper> {
    static KEEPER: Mutex<Keeper> = Mutex::new(Keeper {
        groups: Vec::new(),
        shell: None,
    });
    KEEPER.lock().expect("nothing panics with the lock")
}

pub fn start() -> io::Result<()> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT]).current_dir("/").process_group(0);
    shell
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    keeper().shell = Some(shell.spawn()?);
    signal_hook::flag::register(SIGHUP, IS_INTERRUPTED.clone())?;
    let mut stops = signal_hook::iterator::Signals::new([SIGTSTP])?;
    thread::spawn(move || {
        for stop in &mut stops {
            let keeper = keeper();
            keeper.signal(Signal::STOP);
            let _ = signal_hook::low_level::emulate_default_handler(stop);
            keeper.signal(Signal::CONT);
        }
    });
    Ok(())
}

/// `spawn` must give the child a group of its own.
pub fn adopt(spawn: impl FnOnce() -> io::Result<Child>) -> io::Result<Child> {
    let mut keeper = keeper();
    let child = spawn()?;
    keeper.groups.push(Pid::from_child(&child));
    keeper.tell();
    Ok(child)
}

pub fn end(group: Pid) {
    // This fails only when nothing is left to end.
    let _ = kill_process_group(group, Signal::KILL);
    let mut keeper = keeper();
    keeper.groups.retain(|&other| other != group);
    keeper.tell();
}

impl Keeper {
    fn signal(&self, signal: Signal) {
        for &group in &self.groups {
            let _ = kill_process_group(group, signal);
        }
    }

    fn tell(&self) {
        let ids: Vec<String> = self.groups.iter().map(Pid::to_string).collect();
        if let Some(mut pipe) = self.shell.as_ref().and_then(|shell| shell.stdin.as_ref()) {
            let _ = pipe.write_all((ids.join(" ") + "\n").as_bytes());
        }
    }
}
