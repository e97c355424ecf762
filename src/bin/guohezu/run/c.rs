//! C and C++: the judge's build, and builds that report what goes wrong.
//!
//! MinGW has no sanitizer libraries, so a checked build is compiled with GCC's checks and then
//! linked with `witness.c`, which stands in for them.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::process::STACK_BYTES;
use super::workshop::{Built, Host, Together, Workshop, compile_together, run_tool};
use super::{Build, RunError, traces};
use crate::source::Source;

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
const POISONED: &str = "-ftrivial-auto-var-init=pattern";
const NO_RETURN: &str = "-fsanitize=return";
/// The witness gives addresses as if Windows had loaded the program here.
const IMAGE_BASE: &str = "0x400000";

pub fn build(shop: &Workshop, build: Build) -> Result<Built, RunError> {
    let mut flags = common_flags(shop);
    if build == Build::Checked {
        flags.extend(checks(shop, &[BOUNDS, OVERFLOW, ZEROED])?);
        let file = format!("watched/{}", shop.file);
        shop.add(&file, &watched(shop, &shop.text, &mut flags)?)?;
        flags.extend(shop.settings.precompiled.flag(shop, &shop.text, &flags)?);
        return witnessed(shop, &[flags, words(&["-g1", &file])].concat(), &[]);
    }
    flags.push("-O2".into());
    flags.extend((build == Build::Zeroed).then(|| ZEROED.into()));
    flags.extend(
        words(&SANITIZERS)
            .into_iter()
            .filter(|_| shop.settings.sanitize),
    );
    flags.extend(shop.settings.precompiled.flag(shop, &shop.text, &flags)?);
    flags.extend(words(&WARNINGS).into_iter().chain([shop.file.clone()]));
    link(shop, build, flags)
}

/// Where the compiler cannot check subscripts, the text is made to.
fn watched(shop: &Workshop, text: &str, flags: &mut Vec<String>) -> Result<String, RunError> {
    let Some(syntax) = shop
        .language
        .syntax
        .filter(|_| !flags.iter().any(|flag| flag == BOUNDS))
    else {
        return Ok(text.into());
    };
    if !flags.iter().any(|flag| flag == "subscripts.h") {
        shop.add("subscripts.h", include_str!("support/subscripts.h"))?;
        flags.extend(words(&["-include", "subscripts.h"]));
    }
    Ok(Source::parse(text, syntax).with_checked_subscripts())
}

/// For where the compiler's own library has none.
pub const STAND_IN: (&str, &str) = ("judge/bits/stdc++.h", include_str!("support/stdc++.h"));

fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.into()).collect()
}

fn common_flags(shop: &Workshop) -> Vec<String> {
    // Under a strict standard MinGW hides names such as `y1`, which the judge's C++ declares.
    let relaxed =
        |standard: &str| standard.replace("c++", if cfg!(windows) { "gnu++" } else { "c++" });
    let mut flags = Vec::from_iter(
        shop.standard
            .map(|standard| format!("-std={}", relaxed(standard))),
    );
    // With Microsoft's printf, old MinGW warns about a `%lld` that works.
    flags.extend(cfg!(windows).then(|| "-D__USE_MINGW_ANSI_STDIO=1".into()));
    flags.extend(words(&["-idirafter", "judge"]));
    flags.extend(
        shop.settings
            .online_judge()
            .map(|_| "-DONLINE_JUDGE".into()),
    );
    // Waiting for a key would be a time-out. A note says that the judge has no `conio.h`.
    flags
        .extend((cfg!(windows) && shop.text.contains("conio.h")).then(|| "-Dgetch=getchar".into()));
    flags
}

/// The flags for a checked build, with as many of `wanted` as the compiler takes.
fn checks(shop: &Workshop, wanted: &[&str]) -> Result<Vec<String>, RunError> {
    let takes = |flags: &[&str]| {
        let finished = shop.compile(&[flags, &["-fsyntax-only", "-x", "c++", "-"]].concat())?;
        Ok::<_, RunError>(finished.is_success())
    };
    let (takes_all, mut flags) = (takes(wanted)?, words(&["-O0"]));
    for &flag in wanted {
        flags.extend((takes_all || takes(&[flag])?).then(|| flag.into()));
    }
    // Before GCC 6 only the slower mode checks a vector's index.
    flags.push(
        if takes_all {
            "-D_GLIBCXX_ASSERTIONS"
        } else {
            "-D_GLIBCXX_DEBUG"
        }
        .into(),
    );
    Ok(flags)
}

/// Compiles with `flags`, and links with the witness, which is compiled with `defines`.
fn witnessed(shop: &Workshop, flags: &[String], defines: &[String]) -> Result<Built, RunError> {
    let flags = Vec::from_iter(
        flags
            .iter()
            .map(String::as_str)
            .chain(["-c", "-o", "checked.o"]),
    );
    let warnings = match Built::from(shop.compile(&flags)?, Vec::new()) {
        Built::Ready(compiled) => compiled.warnings,
        rejected => return Ok(rejected),
    };
    shop.add("witness.c", include_str!("support/witness.c"))?;
    let mut linking = [
        words(&["checked.o", "-w", "-std=gnu99", "-x", "c", "witness.c"]),
        defines.into(),
    ]
    .concat();
    // Addresses must be those in the file, for `line_at`.
    linking.extend(cfg!(target_os = "linux").then(|| "-no-pie".into()));
    linking.extend(
        [
            format!("-Wl,--image-base,{IMAGE_BASE}"),
            format!("-DIMAGE_BASE={IMAGE_BASE}"),
        ]
        .into_iter()
        .filter(|_| cfg!(windows)),
    );
    linking.extend(
        (shop.settings.file_io.is_some() && defines.is_empty()).then(|| "-DKEEP_FILES".into()),
    );
    let mut built = link(shop, Build::Checked, linking)?;
    if let Built::Ready(executable) = &mut built {
        executable.warnings = warnings;
    }
    Ok(built)
}

fn link(shop: &Workshop, build: Build, mut flags: Vec<String>) -> Result<Built, RunError> {
    flags.extend(words(&["-o", &shop.executable(build), "-lm"]));
    if cfg!(windows) {
        // A stack that runs out before the memory does tells endless recursion from a large table.
        let stack = STACK_BYTES.min(shop.settings.memory_limit / 8 * 7);
        flags.push(format!("-Wl,--stack,{stack}"));
    }
    shop.make_executable(build, &Vec::from_iter(flags.iter().map(String::as_str)))
}

/// One checked build holds all the variants, each in a namespace of its own. C is compiled as
/// C++ for this, which is near enough for a trial.
pub fn together(shop: &Workshop, texts: &[Option<String>]) -> Result<Together, RunError> {
    let mut flags = common_flags(shop);
    if shop.file.ends_with(".c") {
        flags.retain(|flag| !flag.starts_with("-std="));
        flags.extend(words(&[
            "-x",
            "c++",
            "-fno-exceptions",
            "-fno-threadsafe-statics",
        ]));
    }
    flags.extend(
        checks(shop, &[BOUNDS, OVERFLOW, POISONED, NO_RETURN])?
            .into_iter()
            .chain(words(&["-w", "-fpermissive"])),
    );
    let first = texts.iter().flatten().next().map_or("", |text| text);
    flags.extend(shop.settings.precompiled.flag(shop, first, &flags)?);
    let watch = |text: &Option<String>| {
        text.as_ref()
            .map(|text| watched(shop, text, &mut flags))
            .transpose()
    };
    let texts = &texts.iter().map(watch).collect::<Result<Vec<_>, _>>()?;
    flags.push("variants.cpp".into());
    let stem = shop
        .settings
        .file_io
        .as_ref()
        .map(|stem| format!("#define STEM {stem:?}\n"));
    shop.add("host.h", &stem.unwrap_or_default())?;
    let built = compile_together(texts, |texts| {
        shop.add("variants.cpp", &unit(texts))?;
        Ok(match witnessed(shop, &flags, &words(&["-DHOST"]))? {
            Built::Ready(_) => None,
            Built::Rejected(complaint) => Some(complaint),
        })
    })?;
    let command = vec![
        shop.folder
            .path()
            .join(shop.executable(Build::Checked))
            .into(),
    ];
    let entries = (0..texts.len()).map(|index| built.contains(&index).then(|| index.to_string()));
    Ok((
        Host {
            command,
            has_one_input: true,
        },
        entries.collect(),
    ))
}

fn unit(texts: &[(usize, &str)]) -> String {
    let (include, define) = (
        pattern!(r"(?m)^ *# *include *<.*>"),
        pattern!(r"# *define +(\w+)"),
    );
    let (mut unit, mut seen, mut cases) = (String::new(), BTreeSet::new(), String::new());
    for line in texts
        .iter()
        .flat_map(|(_, text)| include.find_iter(text))
        .filter(|line| seen.insert(line.as_str()))
    {
        unit.extend([line.as_str(), "\n"]);
    }
    unit += include_str!("support/variants.h");
    for (index, text) in texts {
        let _ = writeln!(
            unit,
            "namespace v{index} {{ PADDING\n#line 1 \"v{index}\"\n{}\n}}",
            include.replace_all(text, "")
        );
        define
            .captures_iter(text)
            .for_each(|found| unit.extend(["#undef ", &found[1], "\n"]));
        let _ = write!(cases, "case {index}: return v{index}::guohezu_main();");
    }
    unit + &format!("PADDING\n#line 1 \"host\"\nRUN_VARIANT({cases})\n")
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
