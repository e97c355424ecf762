//! Java ties the names of files, classes and packages together, whatever a learner called the file.

use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use walkdir::WalkDir;

use super::RunError;
use super::process::Finished;
use super::workshop::{Built, Together, Workshop};
use crate::source::{self, Syntax};

/// Under the plain C locale, Java cannot name a file in Chinese.
pub const LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");
const HOST: &str = "GuohezuHost";
/// Objects are made in this much of the heap, so that the rest can hold one large table.
const NURSERY_MIB: u64 = 8;

pub fn build(shop: &Workshop) -> Result<Built, RunError> {
    let folder = shop.folder.path();
    // A public class must be in a file of its name. If we guess wrong, javac says which that is.
    let mut stem = public_class(&shop.text);
    let mut finished = compile_as(shop, &stem)?;
    if let Some([name]) = captures!(
        r"should be declared in a file named (\S+)\.java",
        &finished.stderr
    ) {
        stem = name.into();
        finished = compile_as(shop, &stem)?;
    }
    let class = main_class(folder, &stem);
    let mut built = Built::from(finished, command(shop, &class)?);
    if let Built::Ready(executable) = &mut built {
        executable.host = Some((command(shop, HOST)?, class));
        executable.suits_host = suits_host(&source::code(&shop.text, Some(Syntax::Java), false));
    }
    Ok(built)
}

fn public_class(text: &str) -> String {
    let class = captures!(
        r"(?m)(?:^|\*;)\s*public +(?:final +)?class +([^\s{</\\]{1,60})",
        text
    );
    class.map_or("Main", |[name]| name).to_owned()
}

fn compile_as(shop: &Workshop, stem: &str) -> Result<Finished, RunError> {
    // In a folder of its own, since Windows takes `Main.java` for `main.java`.
    let file = format!("named{MAIN_SEPARATOR}{stem}.java");
    shop.add(&file, &shop.text)?;
    let mut finished = compile(shop, &[&file])?;
    finished.stderr = finished.stderr.replace(&file, &shop.file);
    Ok(finished)
}

/// It starts no thread, chooses no status, writes no raw stream and sets nothing that outlasts its classes.
fn suits_host(code: &str) -> bool {
    let plain_uses = pattern!(r"\bSystem\.(in|out|err|arraycopy|nanoTime|currentTimeMillis)\b");
    let special = pattern!(
        r"\b(System|Runtime|Process\w*|\w*Thread\w*|Timer|concurrent|parallel\w*|reflect|File\w*|Paths?|setDefault|finalize)\b"
    );
    let is_raw = pattern!(r"\bSystem\.(out|err)\s*(\.\s*(write|close)\b|[;,])").is_match(code);
    !is_raw && !special.is_match(&plain_uses.replace_all(code, ""))
}

/// Each variant gets a package of its own.
pub fn together(shop: &Workshop, texts: &[&str]) -> Result<Together, RunError> {
    let mut files = String::new();
    for (index, text) in texts.iter().enumerate() {
        let name = format!("v{index}/{}.java", public_class(text));
        let text = pattern!(r"(?m)^\s*package .*;").replace(text, "");
        // A variant must not end the host, which knows this error.
        let text = text.replace("System.exit(", "Guohezu.exit(");
        let exit = "class Guohezu { static void exit(int status) { throw new Error(\"@exit\" + status); } }";
        shop.add(&name, &format!("package v{index};{text}\n{exit}"))?;
        files.extend([&name, "\n"]);
    }
    shop.add("files", &files)?;
    let finished = compile(
        shop,
        &[
            "-Xmaxerrs",
            "100000",
            "-nowarn",
            "-XDstringConcat=inline",
            "@files",
        ],
    )?;
    if !finished.is_success() {
        return Ok(Err(finished.stderr));
    }
    let class = |(index, text): (usize, &&str)| {
        let class = main_class(&shop.path(&format!("v{index}")), &public_class(text));
        format!("v{index}.{class}")
    };
    let mut host = command(shop, HOST)?;
    // Nothing here runs long enough to repay the optimising compiler.
    host.insert(1, "-XX:TieredStopAtLevel=1".into());
    Ok(Ok((host, texts.iter().enumerate().map(class).collect())))
}

fn compile(shop: &Workshop, files: &[&str]) -> Result<Finished, RunError> {
    let host = include_str!("support/GuohezuHost.java");
    let host = shop.add(&format!("{HOST}.java"), host)?;
    let mut command = shop.tool.command();
    command.args("-J-Duser.language=en -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC".split(' '));
    command.args([
        "-J-XX:-UsePerfData",
        "-encoding",
        "UTF-8",
        "-proc:none",
        "-d",
        ".",
    ]);
    command.args(files).arg(host).envs([LOCALE]);
    shop.run(command)
}

fn command(shop: &Workshop, class: &str) -> Result<Vec<OsString>, RunError> {
    // The one beside javac, since an older one often comes first in PATH.
    let mut command: Vec<OsString> = vec![shop.tool.beside("java")?.path.into()];
    let heap = (shop.settings.memory_limit >> 20) + NURSERY_MIB;
    let mut flags =
        format!("-Xmx{heap}m -Xmn{NURSERY_MIB}m -Xss32m -XX:-UsePerfData -XX:+UseSerialGC");
    flags.extend(shop.settings.online_judge().map(|_| " -DONLINE_JUDGE=true"));
    command.extend(flags.split(' ').map(OsString::from));
    command.extend(["-cp".into(), shop.folder.path().into(), class.into()]);
    Ok(command)
}

/// The full name of the compiled class that has `main`, preferring the one that names the file.
fn main_class(folder: &Path, file_stem: &str) -> String {
    let has_main = |path: &Path| {
        // The method's name as a class file stores it: a tag, a length and the text.
        let holds_name =
            |bytes: Vec<u8>| memchr::memmem::find(&bytes, b"\x01\x00\x04main").is_some();
        path.extension() == Some("class".as_ref()) && fs::read(path).is_ok_and(holds_name)
    };
    let name = |path: &Path| {
        let name = path.strip_prefix(folder).ok()?.with_extension("");
        has_main(path).then(|| name.to_string_lossy().replace(['/', '\\'], "."))
    };
    let files = WalkDir::new(folder).sort_by_file_name().into_iter();
    let classes = files.flatten().filter_map(|file| name(file.path()));
    // An inner class names the method that it is in.
    let rank = |class: &String| {
        (
            class.rsplit('.').next() != Some(file_stem),
            class.contains('$'),
        )
    };
    let best = classes
        .filter(|class| !class.contains(HOST))
        .min_by_key(rank);
    best.unwrap_or(file_stem.into())
}
