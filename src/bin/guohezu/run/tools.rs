//! Finding compilers and interpreters.

use std::env;
use std::ffi::OsString;
use std::iter::once_with;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::{Deserialize, Serialize};

use super::RunError;
use super::process::{self, Finished, Limits, TEMPORARY_VARIABLES, temporary_folder};
use super::system::{self, Confinement};

const C_PACKAGE: &str = if cfg!(windows) {
    "Red Panda C++ (小熊猫C++) / Dev-C++"
} else {
    "GCC (g++)"
};

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tool {
    pub path: PathBuf,
    /// From the user's own variable.
    pub flags: Vec<String>,
    /// For C and C++: what tells this compiler, with its headers, from any other.
    pub identity: String,
    /// Where it says that it looks for headers or modules.
    pub libraries: Vec<PathBuf>,
    /// Where it keeps what it has compiled, if it must.
    pub cache: Option<PathBuf>,
}

impl Tool {
    /// The first of `names` on PATH, or else in an IDE's folder.
    pub fn find(names: &[&str], package: Option<&'static str>) -> Result<Self, RunError> {
        let first = Self::candidates(names).next();
        first.ok_or_else(|| missing(names, package))
    }

    pub fn candidates(names: &[&str]) -> impl Iterator<Item = Self> {
        let on_path = names.iter().flat_map(which::which_all).flatten();
        let within = |folder: PathBuf| {
            names
                .iter()
                .flat_map(move |name| which::which(folder.join(name)))
        };
        let in_ides = once_with(system::ide_folders).flatten().flat_map(within);
        on_path.chain(in_ides).map(Self::at)
    }

    pub fn at(path: PathBuf) -> Self {
        Self {
            path,
            ..Self::default()
        }
    }

    /// The compiler and the flags that `variable` names, or else the first of `names` that can
    /// compile `language`. Free Pascal puts a `gcc` on PATH that cannot.
    pub fn compiler(
        variable: &'static str,
        names: &[&str],
        language: &str,
    ) -> Result<Self, RunError> {
        let own = env::var(variable).unwrap_or_default();
        // A whole path needs no quotes, and on Windows a backslash escapes nothing.
        let words = match which::which(&own) {
            Ok(_) => Ok(vec![own]),
            Err(_) if cfg!(windows) => shell_words::split(&own.replace('\\', "/")),
            Err(_) => shell_words::split(&own),
        };
        let words = words.map_err(|_| RunError::BadVariable(variable))?;
        if let [name, flags @ ..] = &words[..] {
            let mut tool = Self::find(&[name], None)?;
            tool.flags = flags.to_vec();
            tool.identify(language)?;
            return Ok(tool);
        }
        for mut tool in Self::candidates(names) {
            if tool.identify(language)? {
                return Ok(tool);
            }
        }
        Self::find(names, Some(C_PACKAGE))
    }

    /// Whether it can compile `language`. It is asked who it is, since the file that we start may be
    /// a wrapper that stays the same while the compiler changes.
    fn identify(&mut self, language: &str) -> Result<bool, RunError> {
        let (folder, mut command) = (temporary_folder()?, self.command());
        command.args(["-v", "-fsyntax-only", "-x", language, "-"]);
        let finished = run_tool(command, folder.path(), None)?;
        let said = &finished.stderr;
        let list = captures!(r"(?s)search starts here:(.*)End of search list", said);
        let lines = list.into_iter().flat_map(|[list]| list.lines());
        let folders = lines.filter_map(|line| line.strip_prefix(' '));
        self.libraries = folders.map(PathBuf::from).collect();
        let scratch = folder.path().file_name().unwrap_or_default();
        self.identity = said.replace(&*scratch.to_string_lossy(), "");
        // A package that is installed or upgraded changes the times of its folders.
        let own = self.path.ancestors().take(2);
        for path in own.chain(self.libraries.iter().map(PathBuf::as_path)) {
            let time = path.metadata().and_then(|facts| facts.modified());
            self.identity += &format!("{:?}", time.ok());
        }
        Ok(finished.is_success())
    }

    /// The lines that it prints when given `arguments`, as paths. There are none if it fails.
    pub fn ask(&self, arguments: &[&str]) -> Result<Vec<PathBuf>, RunError> {
        let (folder, mut command) = (temporary_folder()?, self.command());
        command.args(arguments);
        match run_tool(command, folder.path(), None) {
            Err(RunError::Interrupted) => Err(RunError::Interrupted),
            Ok(said) if said.is_success() => Ok(said.answer.lines().map(PathBuf::from).collect()),
            _ => Ok(Vec::new()),
        }
    }

    /// What is on PATH may be only a launcher, for the tool of its name that is installed in `root`.
    pub fn move_to(&mut self, root: &Path) {
        let name = self.path.file_name().unwrap_or_default();
        if let Ok(real) = which::which(root.join("bin").join(name)) {
            self.path = real;
        }
    }

    pub fn is_gcc(&self) -> bool {
        self.identity.contains("\ngcc version ")
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.flags).envs(self.search_path());
        command
    }

    /// The tool of this name in the same folder.
    pub fn beside(&self, name: &str) -> Result<Self, RunError> {
        let near = self.path.with_file_name(name);
        Self::find(&[&near.to_string_lossy(), name], None)
    }

    /// On Windows, a compiler's parts and what it builds find their DLLs through PATH.
    pub fn search_path(&self) -> Option<(&'static str, OsString)> {
        let own = self.path.parent().filter(|_| cfg!(windows))?;
        let others = env::var_os("PATH").unwrap_or_default();
        let all = env::join_paths([own.into()].into_iter().chain(env::split_paths(&others)));
        Some(("PATH", all.ok()?))
    }
}

pub fn missing(names: &[&str], package: Option<&'static str>) -> RunError {
    let names = names.join(", ");
    RunError::ToolMissing { names, package }
}

pub fn run_tool(
    mut command: Command,
    folder: &Path,
    confinement: Option<&Confinement>,
) -> Result<Finished, RunError> {
    // Its messages are matched in English, and its scratch files go with the folder.
    command.current_dir(folder).env("LANGUAGE", "en");
    if command.get_envs().all(|(name, _)| name != "LC_ALL") {
        command.env("LC_ALL", "C");
    }
    command.envs(TEMPORARY_VARIABLES.map(|name| (name, folder)));
    // Its cache would hold learners' programs, and is out of reach anyway.
    command.env("CCACHE_DISABLE", "1");
    let limits = Limits {
        confinement,
        ..Limits::OF_TOOL
    };
    process::run(command, Stdio::null(), limits)
}
