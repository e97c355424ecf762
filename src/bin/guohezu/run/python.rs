//! Python: the interpreter itself, and a copy that it can read.

use std::fs;

use super::RunError;
use super::tools::{Tool, missing};
use super::workshop::{Built, Host, Together, Workshop, run_tool, temporary_folder};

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
    let copy = shop.add(&shop.file, &as_utf8(&shop.text))?;
    let mut built = shop.make_script(
        &["-X", "utf8", "-m", "py_compile", &shop.file],
        &["-X", "utf8"],
    )?;
    if let Built::Ready(executable) = &mut built {
        executable.host = Some((host(shop)?, copy.to_string_lossy().into()));
    }
    Ok(built)
}

/// A `# coding: gbk` in the first two lines would misread our UTF-8 copy.
fn as_utf8(text: &str) -> String {
    pattern!(r"\A((?:.*\n)??[ \t]*#.*)coding")
        .replace(text, "$1")
        .into()
}

fn host(shop: &Workshop) -> Result<Host, RunError> {
    let script = shop.add("guohezu_host.py", include_str!("support/host.py"))?;
    let command = vec![
        shop.tool.path.clone().into(),
        "-X".into(),
        "utf8".into(),
        script.into(),
    ];
    Ok(Host {
        command,
        has_one_input: false,
    })
}

pub fn together(shop: &Workshop, texts: &[Option<String>]) -> Result<Together, RunError> {
    let mut entries = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        let path = text
            .as_ref()
            .map(|text| shop.add(&format!("v{index}.py"), &as_utf8(text)));
        entries.push(path.transpose()?.map(|path| path.to_string_lossy().into()));
    }
    Ok((host(shop)?, entries))
}
