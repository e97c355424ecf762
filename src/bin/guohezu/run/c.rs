//! C and C++: the judge's build, and builds that report what goes wrong.
//!
//! MinGW has no sanitizer libraries, so a checked build is compiled with GCC's checks and then
//! linked with `witness.c`, which stands in for them.

use std::fs;

use super::process::STACK_BYTES;
use super::workshop::{Built, Workshop, run_tool};
use super::{RunError, traces};
use crate::run::Build;

pub const PACKAGE: &str = if cfg!(windows) {
    "Red Panda C++ (小熊猫C++) / Dev-C++"
} else {
    "GCC (g++)"
};

const WARNINGS: [&str; 7] = [
    "-Wformat",
    "-Wparentheses",
    "-Wunused-value",
    "-Wempty-body",
    "-Wreturn-type",
    "-Wuninitialized",
    "-fmessage-length=0",
];
const SANITIZERS: [&str; 4] = [
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
];
/// Since GCC 5, 4.9 and 12. A compiler without one gives less evidence.
const BOUNDS: &str = "-fsanitize=bounds";
const OVERFLOW: &str = "-fsanitize=signed-integer-overflow";
const ZEROED: &str = "-ftrivial-auto-var-init=zero";

/// A crash then opens no dialog even where the error mode is not inherited, as under Wine.
const QUIET: &str = "__declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);
__attribute__((constructor)) static void quiet(void) { SetErrorMode(3); }
";

pub fn build(shop: &Workshop, build: Build) -> Result<Built, RunError> {
    let standard = shop.standard.map(|standard| format!("-std={standard}"));
    let mut flags = Vec::from_iter(standard.as_deref());
    flags.extend(shop.settings.online_judge().map(|_| "-DONLINE_JUDGE"));
    let (output, stack) = (shop.executable(build), format!("-Wl,--stack,{STACK_BYTES}"));
    let mut linking = vec!["-o", &output, "-lm"];
    if cfg!(windows) {
        fs::write(shop.folder.path().join("quiet.c"), QUIET)?;
        linking.extend([&stack, "-x", "c", "quiet.c"]);
        // Waiting for a key would be a time-out. A note says that the judge has no `conio.h`.
        flags.extend(shop.text.contains("conio.h").then_some("-Dgetch=getchar"));
    }

    if build != Build::Checked {
        flags.push("-O2");
        flags.extend((build == Build::Zeroed).then_some(ZEROED));
        flags.extend(SANITIZERS.iter().filter(|_| shop.settings.sanitize));
        let header = header(shop, &flags)?;
        flags.extend(header.iter().map(String::as_str).chain(WARNINGS));
        return shop.make_executable(build, &[&flags[..], &[&shop.file], &linking].concat());
    }

    let checks = supported(shop, &[BOUNDS, OVERFLOW, ZEROED])?;
    // Before GCC 6 only the slower mode checks a vector's index.
    let library = if checks.contains(&ZEROED) {
        "-D_GLIBCXX_ASSERTIONS"
    } else {
        "-D_GLIBCXX_DEBUG"
    };
    flags.extend(["-O0", "-g1", library].iter().chain(&checks));
    let header = header(shop, &flags)?;
    flags.extend(header.iter().map(String::as_str).chain([
        "-Wconversion",
        "-c",
        "-o",
        "checked.o",
        &shop.file,
    ]));
    let Built::Ready(compiled) = Built::from(shop.compile(&flags)?, Vec::new()) else {
        return Ok(Built::Rejected(String::new()));
    };
    fs::write(
        shop.folder.path().join("witness.c"),
        include_str!("support/witness.c"),
    )?;
    // Addresses must be those in the file, for `line_at`.
    linking.extend(cfg!(target_os = "linux").then_some("-no-pie"));
    linking.extend(shop.settings.file_io.is_some().then_some("-DKEEP_FILES"));
    let mut built = shop.make_executable(
        build,
        &[&["checked.o", "-w", "-x", "c", "witness.c"], &linking[..]].concat(),
    )?;
    if let Built::Ready(executable) = &mut built {
        executable.warnings = compiled.warnings;
    }
    Ok(built)
}

/// The flag that makes the compiler use a precompiled header, if there is one for `flags`.
fn header(shop: &Workshop, flags: &[&str]) -> Result<Option<String>, RunError> {
    shop.settings.precompiled.flag(shop, flags)
}

fn supported<'a>(shop: &Workshop, flags: &[&'a str]) -> Result<Vec<&'a str>, RunError> {
    fs::write(shop.folder.path().join("empty.c"), "")?;
    let takes = |flags: &[&str]| {
        Ok::<_, RunError>(
            shop.compile(&[flags, &["-fsyntax-only", "empty.c"]].concat())?
                .is_success(),
        )
    };
    if takes(flags)? {
        return Ok(flags.to_vec());
    }
    let mut kept = Vec::new();
    for &flag in flags {
        kept.extend(takes(&[flag])?.then_some(flag));
    }
    Ok(kept)
}

/// The innermost line of the learner's own among addresses in the checked build.
pub fn line_at(shop: &Workshop, addresses: &[String]) -> Option<u32> {
    let mut command = shop.tool.beside("addr2line").ok()?.command();
    command
        .args(["-e", &shop.executable(Build::Checked)])
        .args(addresses);
    traces::line_in(
        &run_tool(command, shop.folder.path()).ok()?.answer,
        &shop.file,
    )
}
