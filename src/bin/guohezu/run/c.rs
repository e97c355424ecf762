//! C and C++: the judge's build, and builds that report what goes wrong.
//!
//! MinGW has no sanitizer libraries, so a checked build is compiled with GCC's checks and then
//! linked with `checks.c`, which stands in for them.

use super::headers::{self, EVERYTHING};
use super::process::Finished;
use super::workshop::{Built, Workshop};
use super::{Build, RunError, driver, hosts, system, traces};
use crate::source::{Source, Syntax};

const WARNINGS: &str = "-Wformat -Wparentheses -Wunused-value -Wempty-body -Wreturn-type \
                        -Wuninitialized -fmessage-length=0";
const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";
/// Without their libraries, these still stop at an overflow or at a vector's bad index.
const TRAPS: &str = "-ftrapv -D_GLIBCXX_ASSERTIONS";
/// Since GCC 5, 4.9 and 12. A compiler without one gives less evidence.
pub const BOUNDS: &str = "-fsanitize=bounds";
pub const OVERFLOW: &str = "-fsanitize=signed-integer-overflow";
const ZEROED: &str = "-ftrivial-auto-var-init=zero";
/// No index is checked against a block from `malloc` or `new` but by this, which MinGW lacks.
const HEAP: &str = "-fsanitize=address";
/// For GCC's library, and for LLVM's since 18, whose other modes stop without saying why.
const LIBRARY_CHECKS: &str =
    "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
const GOLD: &str = "-fuse-ld=gold";
const CHECKS: &str = include_str!("support/checks.c");
const EMPTY: &str = "int main(void) { return 0; }";
/// `checks.c` gives addresses as if Windows had loaded the program here.
const IMAGE_BASE: &str = "0x400000";

pub fn build(shop: &Workshop, build: Build) -> Result<Built, RunError> {
    let (mut flags, file) = (common_flags(shop)?, &shop.file);
    let (compiled, linking) = if build == Build::Checked {
        flags += &checks(shop, &[BOUNDS, OVERFLOW, ZEROED])?;
        // In version 5, addr2line may take a line of clang's headers for one of the source.
        flags += " -gdwarf-4 -g1";
        let (copy, keeps_files) = (format!("watched/{file}"), shop.settings.file_io.is_some());
        shop.add(&copy, &watched(shop, &shop.text, &flags))?;
        let defines = if keeps_files { "-DKEEP_FILES" } else { "" };
        compile_checked(shop, &flags, &copy, defines)?
    } else {
        flags += &judge_flags(shop)?;
        if build == Build::Zeroed {
            flags.extend([" ", ZEROED]);
        }
        let object = format!("{}.o", shop.executable(build));
        let rest = format!("{WARNINGS} {file} -c -o {object}");
        (
            compile(shop, &flags, first_text(shop), &rest)?,
            format!("{flags} {object}"),
        )
    };
    let name = shop.executable(build);
    let finished = link(shop, compiled, &linking, &name)?;
    let mut built = Built::of_executable(finished, shop.path(&name));
    // The address sanitizer lets no library be loaded before its own.
    if let Built::Ready(executable) = &mut built
        && !flags.contains(HEAP)
    {
        executable.host = hosts::of_program(shop, &name, &linking)?.map(|host| (host, "0".into()));
        executable.suits_host = true;
    }
    Ok(built)
}

fn judge_flags(shop: &Workshop) -> Result<String, RunError> {
    let mut flags = String::from(" -O2");
    if shop.settings.sanitize {
        flags.extend([" -O1 -g ", SANITIZERS]);
    }
    if !shop.settings.judge.calls() {
        return Ok(flags);
    }
    // LeetCode builds with the sanitizers.
    let checks = if takes(shop, SANITIZERS, EMPTY)? {
        SANITIZERS
    } else {
        TRAPS
    };
    // Inlined into itself, a plain recursion could walk 2 billion paths in time.
    flags += &format!(" {checks} -fno-inline");
    // An older sanitizer may crash where Linux has placed the program at random.
    flags.extend(cfg!(target_os = "linux").then_some(" -no-pie"));
    Ok(flags)
}

/// The compiler's warnings are what is left to say, unless either step fails.
pub fn link(
    shop: &Workshop,
    compiled: Finished,
    linking: &str,
    name: &str,
) -> Result<Finished, RunError> {
    if !compiled.is_success() {
        return Ok(compiled);
    }
    let words = format!("{linking} -o {name} -lm{}", shop.stack_flag());
    let linked = shop.compile(&Vec::from_iter(words.split_whitespace()))?;
    Ok(if linked.is_success() {
        compiled
    } else {
        linked
    })
}

/// With the judge's flags, so that its precompiled header serves.
pub fn check_syntax(shop: &Workshop) -> Result<Built, RunError> {
    let (flags, rest) = (
        common_flags(shop)? + &judge_flags(shop)?,
        format!("-fsyntax-only {}", shop.file),
    );
    Ok(Built::from(
        compile(shop, &flags, first_text(shop), &rest)?,
        Vec::new(),
    ))
}

/// What a compiler of C++ reads first.
fn first_text<'a>(shop: &'a Workshop) -> &'a str {
    if shop.settings.judge.calls() {
        return driver::CPP_HEADER.1;
    }
    &shop.text
}

fn includes_everything(shop: &Workshop) -> bool {
    shop.language.syntax == Some(Syntax::Cpp)
        && (shop.settings.judge.calls() || shop.text.contains(EVERYTHING))
}

/// With the standard headers that `text` begins with precompiled, if that has been done and works.
/// They are read before the source, which would read them first anyway.
fn compile(shop: &Workshop, flags: &str, text: &str, rest: &str) -> Result<Finished, RunError> {
    let cache = &shop.settings.cache;
    let mut words = Vec::from_iter([flags, rest].into_iter().flat_map(str::split_whitespace));
    if shop.settings.judge.calls() {
        words.extend(["-include", driver::C_HEADER.0]);
    }
    let includes = headers::leading(text);
    let is_of_gcc = shop.language.syntax == Some(Syntax::Cpp) && shop.tool.is_gcc();
    // A header for each standard that is only tried would crowd the others out of the cache.
    if includes.is_empty() || !is_of_gcc || !shop.has_default_standard {
        return shop.compile(&words);
    }
    let recipe = shop.recipe(&format!("{flags} -x c++-header"), &includes);
    let Some(header) = cache.header(&recipe)? else {
        return shop.compile(&words);
    };
    // Under a plain name, since MinGW fails on a path through a Chinese user's home.
    let name = format!("{:x}.h", recipe.key());
    let _ = system::link(header, shop.path(&format!("{name}.gch")));
    let finished = shop.compile(&[&["-include", &name], &words[..]].concat())?;
    // Only a verdict needs the error confirmed.
    let is_own_error = (shop.is_trial || rest.contains("watched/"))
        && pattern!(r"(?m)^(v\d+|\S*main\.\w+):\d.*error").is_match(&finished.stderr);
    if finished.is_success() || is_own_error {
        return Ok(finished);
    }
    let plain = shop.compile(&words)?;
    if plain.is_success() {
        cache.distrust_headers();
    }
    Ok(plain)
}

/// Compiles `files`, and says what to link: `checks.c`, and none of the flags, which would ask for
/// the real library.
pub fn compile_checked(
    shop: &Workshop,
    flags: &str,
    files: &str,
    defines: &str,
) -> Result<(Finished, String), RunError> {
    let mut rest = format!("{files} -c -o checked.o");
    if !flags.contains(BOUNDS) {
        // It comes after the precompiled header, which is used only if it is the first.
        shop.add("subscripts.h", include_str!("support/subscripts.h"))?;
        rest += " -include subscripts.h";
    }
    let compiled = compile_lightly(shop, flags, &rest)?;
    if !compiled.is_success() {
        return Ok((compiled, String::new()));
    }
    let mut linking = String::from("checked.o checks.o");
    linking.extend(flags.contains(HEAP).then(|| format!(" {HEAP}")));
    // Addresses must be those in the file, for `line_at`.
    if cfg!(windows) {
        linking += &format!(" -Wl,--image-base,{IMAGE_BASE}");
        // A DLL would call the real `fopen`, and not that of `checks.c`.
        if shop.text.contains("fstream") {
            linking += " -static-libstdc++";
        }
    } else if cfg!(target_os = "linux") {
        linking += " -no-pie";
        // It links C++ in a fifth of the time.
        let takes_gold = takes(shop, GOLD, EMPTY)?;
        linking.extend(takes_gold.then(|| format!(" {GOLD}")));
    }
    let mut own_flags = format!("{defines} -DIMAGE_BASE={IMAGE_BASE} -w -x c -std=gnu99 -c");
    if !flags.contains("-ftrivial-auto-var-init") {
        own_flags += " -DSOIL_STACK";
    }
    if flags.contains(HEAP) && !shop.tool.is_gcc() && cfg!(target_os = "linux") {
        // Clang links its whole library in, which has these names too.
        for handler in pattern!(r"__ubsan_handle_\w+").find_iter(CHECKS) {
            let name = handler.as_str();
            own_flags += &format!(" -D{name}=__wrap_{name}");
            linking += &format!(" -Wl,--wrap={name}");
        }
    }
    // If it does not compile, linking will say so.
    shop.add_made("checks.o", &own_flags, CHECKS)?;
    Ok((compiled, linking))
}

/// Here `bits/stdc++.h` is only what the source seems to use, unless that proves too little.
fn compile_lightly(shop: &Workshop, flags: &str, rest: &str) -> Result<Finished, RunError> {
    if includes_everything(shop) {
        let includes = headers::used_by(&shop.text);
        shop.add(&format!("few/{EVERYTHING}"), &includes)?;
        let finished = compile(shop, flags, &includes, &format!("-Ifew {rest}"))?;
        // What is missing from the headers is missing from the first variant too.
        let is_lacking =
            pattern!(r"(?m)^(v0|watched/main\.\w+):.*error").is_match(&finished.stderr);
        if !is_lacking {
            return Ok(finished);
        }
    }
    compile(shop, flags, &shop.text, rest)
}

/// Where the compiler cannot check subscripts, the text is made to.
pub fn watched(shop: &Workshop, text: &str, flags: &str) -> String {
    match shop.language.syntax.filter(|_| !flags.contains(BOUNDS)) {
        Some(syntax) => Source::parse(text, syntax).with_checked_subscripts(),
        None => text.into(),
    }
}

pub fn common_flags(shop: &Workshop) -> Result<String, RunError> {
    let mut flags = shop
        .standard
        .map_or(String::new(), |standard| format!("-std={standard}"));
    if cfg!(windows) {
        // Under a strict standard MinGW hides names such as `y1`, which the judge's C++ declares.
        flags = flags.replace("c++", "gnu++");
        if shop.language.syntax == Some(Syntax::Cpp) {
            // With them a function needs no return type.
            flags += " -fno-ms-extensions";
        }
        // With Microsoft's printf, MinGW warns about a `%lld` that works. But MinGW.org's own
        // printf, which a strict standard brings too, takes `%lf` for a long double.
        let probe = "#include <stdio.h>\nint version = __MINGW64_VERSION_MAJOR;";
        match takes(shop, "-S", probe)? {
            true => flags += " -D__USE_MINGW_ANSI_STDIO=1",
            false => flags = flags.replace("c99", "gnu99"),
        }
        // Waiting for a key would be a time-out. A note says that the judge has no `conio.h`.
        flags.extend(shop.text.contains("conio.h").then_some(" -Dgetch=getchar"));
    }
    if shop.language.syntax == Some(Syntax::C) {
        // Before GCC 10 the default lays out globals otherwise than the judge does.
        flags += " -fno-common";
    }
    flags.extend(shop.settings.online_judge().map(|_| " -DONLINE_JUDGE"));
    Ok(flags + " -idirafter judge")
}

/// The flags for a checked build, with as many of `wanted` as the compiler takes.
pub fn checks(shop: &Workshop, wanted: &[&str]) -> Result<String, RunError> {
    let takes = |flags: &str| takes(shop, &format!("{flags} -S"), EMPTY);
    let mut flags = String::from(" -O0");
    if allocates_by_hand(shop) && sees_heap(shop)? {
        flags.extend([" ", HEAP]);
    }
    let all = wanted.join(" ");
    if takes(&all)? {
        return Ok(format!("{flags} {LIBRARY_CHECKS} {all}"));
    }
    // Before GCC 6 only this slower mode checks a vector's index.
    flags += &format!(" {LIBRARY_CHECKS} -D_GLIBCXX_DEBUG");
    for &flag in wanted {
        flags.extend(takes(flag)?.then(|| format!(" {flag}")));
    }
    Ok(flags)
}

pub fn allocates_by_hand(shop: &Workshop) -> bool {
    let code = crate::source::code(&shop.text, shop.language.syntax, false);
    shop.language.is_c_family()
        && pattern!(r"\b(malloc|calloc|realloc|alloca|new)\b").is_match(&code)
}

pub fn sees_heap(shop: &Workshop) -> Result<bool, RunError> {
    takes(shop, HEAP, EMPTY)
}

fn takes(shop: &Workshop, flags: &str, probe: &str) -> Result<bool, RunError> {
    let made = shop.settings.cache.file(&shop.recipe(flags, probe))?;
    Ok(made.is_some())
}

/// The innermost line of the learner's own among addresses in the checked build.
pub fn line_at(shop: &Workshop, addresses: &[String]) -> Option<u32> {
    let mut command = shop.tool.beside("addr2line").ok()?.command();
    let file = shop.executable(Build::Checked);
    command.args(["-e", &file]).args(addresses);
    let places = shop.run(command).ok()?.answer;
    traces::line_in(&places, &shop.file)
}
