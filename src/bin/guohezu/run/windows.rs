//! What differs on Windows. `unix.rs` has the same items.
#![allow(
    unsafe_code,
    reason = "jobs, error modes and consoles have no safe interface"
)]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{env, io, ptr};

use windows_registry::{CURRENT_USER, LOCAL_MACHINE};
use windows_sys::Win32::Foundation::*;
use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::Threading::CREATE_SUSPENDED;

use crate::run::Crash;

// The standard library drops a new process's thread, and finding it again means walking every
// thread of the system.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Children inherit this mode, so that neither a crash nor a missing DLL opens a dialog.
pub fn prepare() {
    // SAFETY: it takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// A process and all that it starts, ended on drop or when we die.
pub struct Group {
    pub child: Child,
    job: OwnedHandle,
}

fn checked(is_done: bool) -> io::Result<()> {
    is_done.then_some(()).ok_or_else(io::Error::last_os_error)
}

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the job's handle is checked and then owned, the child's lives as long as the
        // child, and `limits` is the structure that its class names.
        unsafe {
            let raw = CreateJobObjectW(ptr::null(), ptr::null());
            checked(!raw.is_null())?;
            let job = OwnedHandle::from_raw_handle(raw);
            let size = size_of_val(&limits) as u32;
            checked(
                SetInformationJobObject(
                    raw,
                    JobObjectExtendedLimitInformation,
                    (&raw const limits).cast(),
                    size,
                ) != 0,
            )?;
            // Suspended, so that it starts nothing before it is in the job.
            let group = Self {
                child: command.creation_flags(CREATE_SUSPENDED).spawn()?,
                job,
            };
            checked(AssignProcessToJobObject(raw, group.child.as_raw_handle()) != 0)?;
            checked(NtResumeProcess(group.child.as_raw_handle()) >= 0)?;
            Ok(group)
        }
    }

    pub fn processor_time(&self) -> Option<Duration> {
        let mut times = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let (job, size) = (self.job.as_raw_handle(), size_of_val(&times) as u32);
        // SAFETY: the job is open, and `times` is the structure that its class names.
        let is_known = unsafe {
            QueryInformationJobObject(
                job,
                JobObjectBasicAccountingInformation,
                (&raw mut times).cast(),
                size,
                ptr::null_mut(),
            )
        };
        (is_known != 0).then(|| {
            Duration::from_nanos(100 * (times.TotalUserTime + times.TotalKernelTime) as u64)
        })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // SAFETY: the job is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // These fail only when nothing is left to end.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn crash(status: ExitStatus) -> Crash {
    match status.code().unwrap_or_default() {
        STATUS_ACCESS_VIOLATION | STATUS_HEAP_CORRUPTION => Crash::Memory,
        STATUS_STACK_OVERFLOW => Crash::Stack,
        STATUS_INTEGER_DIVIDE_BY_ZERO | STATUS_INTEGER_OVERFLOW => Crash::Arithmetic,
        // The C runtime's abort exits with 3.
        3 | STATUS_STACK_BUFFER_OVERRUN | STATUS_ILLEGAL_INSTRUCTION => Crash::Abort,
        STATUS_DLL_NOT_FOUND | STATUS_ENTRYPOINT_NOT_FOUND => Crash::MissingLibrary,
        STATUS_CONTROL_C_EXIT => Crash::Killed,
        code => Crash::Status(code),
    }
}

/// Where learners' IDEs keep their compilers, those with the newest GCC first.
pub fn ide_folders() -> Vec<PathBuf> {
    // The key under Uninstall, the folder under Program Files, and the compilers within.
    let ides: [(&str, &str, &[&str]); 4] = [
        ("RedPanda-C++", "RedPanda-Cpp", &["mingw64", "mingw32"]),
        (
            "Embarcadero Dev-C++",
            r"Embarcadero\Dev-Cpp",
            &["TDM-GCC-64"],
        ),
        ("CodeBlocks", "CodeBlocks", &["MinGW"]),
        ("Dev-C++", "Dev-Cpp", &["MinGW64", "MinGW32"]),
    ];
    let mut folders = Vec::new();
    for (key, folder, compilers) in ides {
        let roots = ["ProgramFiles", "ProgramFiles(x86)"]
            .into_iter()
            .filter_map(env::var_os);
        let homes = installed(key)
            .into_iter()
            .chain(roots.map(|root| PathBuf::from(root).join(folder)));
        folders.extend(homes.flat_map(|home| {
            compilers
                .iter()
                .map(move |name| home.join(name).join("bin"))
        }));
    }
    folders.retain(|folder| folder.is_dir());
    folders
}

/// The folders that the registry gives for an installed program.
fn installed(name: &str) -> Vec<PathBuf> {
    let mut homes = Vec::new();
    for (root, view) in [
        (CURRENT_USER, ""),
        (LOCAL_MACHINE, ""),
        (LOCAL_MACHINE, r"WOW6432Node\"),
    ] {
        if let Ok(key) = root.open(format!(
            r"SOFTWARE\{view}Microsoft\Windows\CurrentVersion\Uninstall\{name}"
        )) {
            let path = |value| {
                key.get_string(value)
                    .ok()
                    .map(|text| PathBuf::from(text.trim_matches('"')))
            };
            homes.extend(path("InstallLocation"));
            homes.extend(path("UninstallString").and_then(|path| Some(path.parent()?.to_owned())));
        }
    }
    homes
}

/// MinGW's tools can fail in a folder whose path is not ASCII, as under a Chinese user name.
pub fn temporary_root() -> PathBuf {
    let shared = ["PUBLIC", "ProgramData"]
        .into_iter()
        .filter_map(env::var_os)
        .map(PathBuf::from);
    let is_usable =
        |root: &PathBuf| root.as_os_str().is_ascii() && tempfile::tempdir_in(root).is_ok();
    [env::temp_dir()]
        .into_iter()
        .chain(shared)
        .find(is_usable)
        .unwrap_or_else(env::temp_dir)
}

/// Whether the window is ours alone, and so closes when we end.
pub fn owns_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the list has room for as many as are asked for.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}
