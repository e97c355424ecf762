//! No IDE puts its compiler on PATH.

use std::env;
use std::path::PathBuf;

use windows_registry::{CURRENT_USER, LOCAL_MACHINE};

/// Where learners' IDEs keep their compilers, those with the newest GCC first.
pub fn ide_folders() -> Vec<PathBuf> {
    // The key under Uninstall, the folder under Program Files, and the compilers within.
    let ides: [(&str, &str, &[&str]); 4] = [
        (
            "RedPanda-C++",
            "RedPanda-Cpp",
            &["mingw64", "mingw32", "llvm-mingw"],
        ),
        (
            "Embarcadero Dev-Cpp",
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
