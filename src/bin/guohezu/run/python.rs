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
                let path = finished.answer.trim().into();
                return Ok(Tool { path, ..tool });
            }
            _ => {}
        }
    }
    Err(missing(&names, Some("Python 3")))
}

pub fn build(shop: &Workshop) -> Result<Built, RunError> {
    let copy = shop.add(&shop.file, &as_utf8(&shop.text))?;
    let checking = ["-X", "utf8", "-m", "py_compile", &shop.file];
    let mut built = shop.make_script(&checking, &checking[..2])?;
    if let Built::Ready(executable) = &mut built {
        executable.host = Some((host(shop)?, copy.to_string_lossy().into()));
    }
    Ok(built)
}

/// A `# coding: gbk` in the first two lines would misread our UTF-8 copy.
fn as_utf8(text: &str) -> String {
    let declaration = pattern!(r"\A((?:.*\n)??[ \t]*#.*)coding");
    declaration.replace(text, "$1").into()
}

fn host(shop: &Workshop) -> Result<Host, RunError> {
    let script = shop.add("guohezu_host.py", include_str!("support/host.py"))?;
    let python = shop.tool.path.clone().into();
    Ok(vec![python, "-X".into(), "utf8".into(), script.into()].into())
}

pub fn together(shop: &Workshop, texts: &[Option<String>]) -> Result<Together, RunError> {
    let mut entries = vec![None; texts.len()];
    for (index, text) in texts.iter().enumerate() {
        if let Some(text) = text {
            let path = shop.add(&format!("v{index}.py"), &as_utf8(text))?;
            entries[index] = Some(path.display().to_string());
        }
    }
    Ok((host(shop)?, entries))
}
