//! Java ties the names of files, classes and packages together, whatever a learner called the file.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::RunError;
use super::process::STACK_BYTES;
use super::workshop::{Built, Workshop};

pub fn build(shop: &Workshop) -> Result<Built, RunError> {
    let folder = shop.folder.path();
    let compile = |file: &str| {
        let flags = [
            "-J-Duser.language=en",
            "-J-XX:TieredStopAtLevel=1",
            "-encoding",
            "UTF-8",
        ];
        shop.compile(&[&flags[..], &["-d", ".", file]].concat())
    };
    let (mut stem, mut finished) = ("Main".to_owned(), compile(&shop.file)?);
    // A public class must be in a file of its name, and javac says which that is.
    if let Some([name]) = captures!(
        r"should be declared in a file named (\S+)\.java",
        &finished.stderr
    ) {
        stem = name.into();
        let file = format!("{stem}.java");
        fs::rename(folder.join(&shop.file), folder.join(&file))?;
        finished = compile(&file)?;
        finished.stderr = finished.stderr.replace(&file, &shop.file);
    }
    // The one beside javac, since an older one often comes first in PATH.
    let mut command: Vec<OsString> = vec![shop.tool.beside("java")?.path.into()];
    let stack = format!("-Xss{STACK_BYTES}");
    command.extend(["-XX:-UsePerfData", "-XX:+UseSerialGC", &stack].map(OsString::from));
    command.extend(
        shop.settings
            .online_judge()
            .map(|_| "-DONLINE_JUDGE=true".into()),
    );
    command.extend([
        "-cp".into(),
        folder.into(),
        main_class(folder, &stem).into(),
    ]);
    Ok(Built::from(finished, command))
}

/// The full name of the compiled class that has `main`, preferring the one that names the file.
fn main_class(folder: &Path, file_stem: &str) -> String {
    let has_main = |path: &Path| {
        // The method's name as a class file stores it: a tag, a length and the text.
        let holds_name =
            |bytes: Vec<u8>| memchr::memmem::find(&bytes, b"\x01\x00\x04main").is_some();
        path.extension() == Some("class".as_ref()) && fs::read(path).is_ok_and(holds_name)
    };
    let files = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten();
    let classes = files
        .map(|entry| entry.into_path())
        .filter(|path| has_main(path));
    let best = classes.min_by_key(|path| path.file_stem() != Some(file_stem.as_ref()));
    best.and_then(|path| Some(path.strip_prefix(folder).ok()?.with_extension("")))
        .map_or(file_stem.into(), |name| {
            name.to_string_lossy().replace(['/', '\\'], ".")
        })
}
