//! Python: the interpreter itself, and a copy that it can read.

use std::fs;

use super::RunError;
use super::tools::{Tool, missing};
use super::workshop::{Built, Workshop, run_tool, temporary_folder};

/// Asks each candidate where it really is. That passes over the Microsoft Store's stub, and
/// spares every run the start of a launcher.
pub fn find() -> Result<Tool, RunError> {
    let (names, folder) = (["python3", "python", "py"], temporary_folder()?);
    for tool in Tool::candidates(&names) {
        let mut command = tool.command();
        command.args(["-X", "utf8", "-c", "import sys; print(sys.executable)"]);
        match run_tool(command, folder.path()) {
            Err(RunError::Interrupted) => return Err(RunError::Interrupted),
            Ok(finished) if finished.is_success() && fs::exists(finished.answer.trim())? => {
                return Ok(Tool {
                    path: finished.answer.trim().into(),
                    ..tool
                });
            }
            _ => {}
        }
    }
    Err(missing(&names, Some("Python 3")))
}

pub fn build(shop: &Workshop) -> Result<Built, RunError> {
    // A `# coding: gbk` in the first two lines would misread our UTF-8 copy.
    let lines = shop.text.split_inclusive('\n').enumerate();
    let declares = |index, line: &str| {
        index < 2 && line.trim_start().starts_with('#') && line.contains("coding")
    };
    let text: String = lines
        .map(|(index, line)| if declares(index, line) { "#\n" } else { line })
        .collect();
    fs::write(shop.folder.path().join(&shop.file), text)?;
    shop.make_script(
        &["-X", "utf8", "-m", "py_compile", &shop.file],
        &["-X", "utf8"],
    )
}
