//! No IDE puts its compiler on PATH.

use std::env;
use std::path::{Path, PathBuf};

use windows_registry::{CURRENT_USER, LOCAL_MACHINE};

/// Where learners' IDEs keep their compilers, those with the newest GCC first.
pub fn ide_folders() -> Vec<PathBuf> {
    // The key under Uninstall, the folder under Program Files, and the compilers within.
    #[rustfmt::skip]
    let ides = [
        ("RedPanda-C++", "RedPanda-Cpp", "mingw64 mingw32 llvm-mingw"),
        ("Embarcadero Dev-Cpp", r"Embarcadero\Dev-Cpp", "TDM-GCC-64"),
        ("CodeBlocks", "CodeBlocks", "MinGW"),
        ("Dev-C++", "Dev-Cpp", "MinGW64 MinGW32"),
    ];
    let roots = ["ProgramFiles", "ProgramFiles(x86)"].map(env::var_os);
    let mut folders = Vec::new();
    for (key, folder, compilers) in ides {
        let usual = roots
            .iter()
            .flatten()
            .map(|root| Path::new(root).join(folder));
        for home in installed(key).into_iter().chain(usual) {
            folders.extend(
                compilers
                    .split(' ')
                    .map(|compiler| home.join(compiler).join("bin")),
            );
        }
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
            let path = |name| Some(PathBuf::from(key.get_string(name).ok()?.trim_matches('"')));
            homes.extend(path("InstallLocation"));
            homes.extend(path("UninstallString").and_then(|path| Some(path.parent()?.to_owned())));
        }
    }
    homes
}
