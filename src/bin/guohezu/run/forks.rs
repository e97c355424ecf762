//! A host for any executable on Linux, where loading its libraries takes most of a run.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::sync::OnceLock;

use tempfile::TempDir;

use super::tools::Tool;
use super::workshop::{Host, run_tool, temporary_folder};

/// The folder of `forks.c` as a library, which is built when it is first wanted.
#[derive(Default)]
pub struct Forks(OnceLock<Option<TempDir>>);

impl Forks {
    pub(super) fn host(&self, executable: &OsStr) -> Option<Host> {
        let mut preload = OsString::from("LD_PRELOAD=");
        preload.push(self.0.get_or_init(build).as_ref()?.path().join("forks.so"));
        Some(vec!["/usr/bin/env".into(), preload, executable.into()].into())
    }
}

fn build() -> Option<TempDir> {
    let mut command = Tool::find(&["cc", "gcc", "clang"], None).ok()?.command();
    let folder = temporary_folder().ok()?;
    fs::write(
        folder.path().join("forks.c"),
        include_str!("support/forks.c"),
    )
    .ok()?;
    command.args("-shared -fPIC -nostdlib -Wl,-z,now forks.c -o forks.so".split(' '));
    let finished = run_tool(command, folder.path()).ok()?;
    finished.is_success().then_some(folder)
}
