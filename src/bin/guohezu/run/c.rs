//! C and C++: the judge's build, and builds that report what goes wrong.
//!
//! MinGW has no sanitizer libraries, so a checked build is compiled with GCC's checks and then
//! linked with `witness.c`, which stands in for them.

use itertools::{Itertools, chain};

use super::process::STACK_BYTES;
use super::workshop::{Built, Host, Together, Workshop, compile_together, run_tool};
use super::{Build, RunError, traces};
use crate::source::Source;

pub const PACKAGE: &str = if cfg!(windows) {
    "Red Panda C++ (小熊猫C++) / Dev-C++"
} else {
    "GCC (g++)"
};

const WARNINGS: &str = "-Wformat -Wparentheses -Wunused-value -Wempty-body -Wreturn-type \
                        -Wuninitialized -fmessage-length=0";
const SANITIZERS: &str = "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all";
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
        flags += &checks(shop, &[BOUNDS, OVERFLOW, ZEROED])?;
        let file = format!("watched/{}", shop.file);
        shop.add(&file, &watched(shop, &shop.text, &flags))?;
        let header = shop.settings.precompiled.flag(shop, &shop.text, &flags)?;
        return witnessed(shop, header, &format!("{flags} -g1 {file}"), false);
    }
    flags += " -O2";
    if build == Build::Zeroed {
        flags.extend([" ", ZEROED]);
    }
    if shop.settings.sanitize {
        flags.extend([" ", SANITIZERS]);
    }
    let header = shop.settings.precompiled.flag(shop, &shop.text, &flags)?;
    link(
        shop,
        build,
        header,
        format!("{flags} {WARNINGS} {}", shop.file),
    )
}

/// Where the compiler cannot check subscripts, the text is made to.
fn watched(shop: &Workshop, text: &str, flags: &str) -> String {
    match shop.language.syntax.filter(|_| !flags.contains(BOUNDS)) {
        Some(syntax) => Source::parse(text, syntax).with_checked_subscripts(),
        None => text.into(),
    }
}

/// For where the compiler's own library has none.
pub const STAND_IN: (&str, &str) = ("judge/bits/stdc++.h", include_str!("support/stdc++.h"));

/// Flags are kept as one text, with spaces between. Only a header's path may hold one itself.
fn words<'a>(header: &'a Option<String>, flags: &'a str) -> Vec<&'a str> {
    chain(header.as_deref(), flags.split_whitespace()).collect()
}

fn common_flags(shop: &Workshop) -> String {
    let mut flags = shop
        .standard
        .map_or(String::new(), |it| format!("-std={it}"));
    if cfg!(windows) {
        // Under a strict standard MinGW hides names such as `y1`, which the judge's C++ declares.
        flags = flags.replace("c++", "gnu++");
        // With Microsoft's printf, old MinGW warns about a `%lld` that works.
        flags += " -D__USE_MINGW_ANSI_STDIO=1";
        // Waiting for a key would be a time-out. A note says that the judge has no `conio.h`.
        flags.extend(shop.text.contains("conio.h").then_some(" -Dgetch=getchar"));
    }
    flags.extend(shop.settings.online_judge().map(|_| " -DONLINE_JUDGE"));
    flags + " -idirafter judge"
}

/// The flags for a checked build, with as many of `wanted` as the compiler takes.
fn checks(shop: &Workshop, wanted: &[&str]) -> Result<String, RunError> {
    let takes = |flags: &[&str]| {
        let finished = shop.compile(&[flags, &["-fsyntax-only", "-x", "c++", "-"]].concat())?;
        Ok::<_, RunError>(finished.is_success())
    };
    if takes(wanted)? {
        return Ok(format!(" -O0 -D_GLIBCXX_ASSERTIONS {}", wanted.join(" ")));
    }
    // Before GCC 6 only this slower mode checks a vector's index.
    let mut flags = String::from(" -O0 -D_GLIBCXX_DEBUG");
    for &flag in wanted {
        flags.extend(takes(&[flag])?.then(|| format!(" {flag}")));
    }
    if !flags.contains(BOUNDS) {
        shop.add("subscripts.h", include_str!("support/subscripts.h"))?;
        flags += " -include subscripts.h";
    }
    Ok(flags)
}

/// Compiles with `flags`, and links with the witness.
fn witnessed(
    shop: &Workshop,
    header: Option<String>,
    flags: &str,
    is_host: bool,
) -> Result<Built, RunError> {
    let compiled = shop.compile(&words(&header, &format!("{flags} -c -o checked.o")))?;
    let warnings = match Built::from(compiled, Vec::new()) {
        Built::Ready(compiled) => compiled.warnings,
        rejected => return Ok(rejected),
    };
    shop.add("witness.c", include_str!("support/witness.c"))?;
    let mut linking = String::from("checked.o -w -std=gnu99 -x c witness.c");
    // Addresses must be those in the file, for `line_at`.
    if cfg!(windows) {
        linking += &format!(" -Wl,--image-base,{IMAGE_BASE} -DIMAGE_BASE={IMAGE_BASE}");
    } else if cfg!(target_os = "linux") {
        linking += " -no-pie";
    }
    if is_host {
        linking += " -DHOST";
    } else if shop.settings.file_io.is_some() {
        linking += " -DKEEP_FILES";
    }
    let mut built = link(shop, Build::Checked, None, linking)?;
    if let Built::Ready(executable) = &mut built {
        executable.warnings = warnings;
    }
    Ok(built)
}

fn link(
    shop: &Workshop,
    build: Build,
    header: Option<String>,
    mut flags: String,
) -> Result<Built, RunError> {
    flags += &format!(" -o {} -lm", shop.executable(build));
    if cfg!(windows) {
        // A stack that runs out before the memory does tells endless recursion from a large table.
        let stack = STACK_BYTES.min(shop.settings.memory_limit / 8 * 7);
        flags += &format!(" -Wl,--stack,{stack}");
    }
    shop.make_executable(build, &words(&header, &flags))
}

/// One checked build holds all the variants, each in a namespace of its own. C is compiled as
/// C++ for this, which is near enough for a trial.
pub fn together(shop: &Workshop, texts: &[Option<String>]) -> Result<Together, RunError> {
    let mut flags = common_flags(shop);
    if shop.file.ends_with(".c") {
        flags = pattern!(r"^-std=\S+").replace(&flags, "").into();
        flags += " -x c++ -fno-exceptions -fno-threadsafe-statics";
    }
    flags += &checks(shop, &[BOUNDS, OVERFLOW, POISONED, NO_RETURN])?;
    flags += " -w -fpermissive";
    let first = texts.iter().flatten().next().map_or("", |text| text);
    let header = shop.settings.precompiled.flag(shop, first, &flags)?;
    let watch = |text: &Option<String>| Some(watched(shop, text.as_ref()?, &flags));
    let stem = shop.settings.file_io.as_ref();
    let stem = stem.map(|stem| format!("#define STEM {stem:?}\n"));
    shop.add("host.h", &stem.unwrap_or_default())?;
    let built = compile_together(&Vec::from_iter(texts.iter().map(watch)), |texts| {
        shop.add("variants.cpp", &unit(texts))?;
        let flags = format!("{flags} variants.cpp");
        Ok(match witnessed(shop, header.clone(), &flags, true)? {
            Built::Ready(_) => None,
            Built::Rejected(complaint) => Some(complaint),
        })
    })?;
    let host = Host {
        command: vec![shop.path(&shop.executable(Build::Checked)).into()],
        has_one_input: true,
    };
    let entries = (0..texts.len()).map(|index| built.contains(&index).then(|| index.to_string()));
    Ok((host, entries.collect()))
}

fn unit(texts: &[(usize, &str)]) -> String {
    let include = pattern!(r"(?m)^ *# *include *<.*>");
    let includes = texts.iter().flat_map(|(_, text)| include.find_iter(text));
    let mut unit = includes.map(|line| line.as_str()).unique().join("\n") + "\n";
    unit += include_str!("support/variants.h");
    let mut cases = String::new();
    for (index, text) in texts {
        let code = include.replace_all(text, "");
        unit += &format!("namespace v{index} {{ PADDING\n#line 1 \"v{index}\"\n{code}\n}}\n");
        for defined in pattern!(r"# *define +(\w+)").captures_iter(text) {
            unit += &format!("#undef {}\n", &defined[1]);
        }
        // A main that returns nothing fails here, under the variant's own name.
        let call = format!("v{index}::guohezu_main()");
        unit += &format!("enum {{ guohezu_{index} = sizeof(+{call}) }};\n");
        cases += &format!("case {index}: return {call};");
    }
    unit + &format!("PADDING\n#line 1 \"host\"\nRUN_VARIANT({cases})\n")
}

/// The innermost line of the learner's own among addresses in the checked build.
pub fn line_at(shop: &Workshop, addresses: &[String]) -> Option<u32> {
    let mut command = shop.tool.beside("addr2line").ok()?.command();
    let file = shop.executable(Build::Checked);
    command.args(["-e", &file]).args(addresses);
    let places = run_tool(command, shop.folder.path()).ok()?.answer;
    traces::line_in(&places, &shop.file)
}
