//! What a program can tell the diagnosis.

use std::io::{self, Read, Write};

use super::Program;
use crate::check::portability;
use crate::diagnose::{Build, Hint, Lab, Run, Trace};
use crate::judge::Case;
use crate::run::{RunError, c};

/// A batch of runs stops once time-outs, floods and crashes have used this many time limits.
const PATIENCE: u32 = 3;

impl Program<'_> {
    fn unless_failed<T: Default>(&self, work: impl FnOnce() -> Result<T, RunError>) -> T {
        let mut error = self.error.lock().expect("no run panics");
        if error.is_some() {
            return T::default();
        }
        work()
            .map_err(|failure| *error = Some(failure))
            .unwrap_or_default()
    }
}

impl Lab for Program<'_> {
    fn run(&self, build: Build, cases: &[Case]) -> Vec<Run> {
        self.unless_failed(|| self.run_all(build, cases, PATIENCE * self.time_limit()))
    }

    /// By a pipe, since a program that opens `/dev/stdin` would read a file without a trace.
    fn ignores(&self, case: &Case) -> bool {
        self.unless_failed(|| {
            let fits = case.text.len() <= 512 && self.settings.file_io.is_none();
            let Some(executable) = self.executable(Build::Judged)?.filter(|_| fits) else {
                return Ok(false);
            };
            let (mut reader, mut writer) = io::pipe()?;
            writer.write_all(case.text.as_bytes())?;
            drop(writer);
            self.run_once(executable, case, reader.try_clone()?.into())?;
            Ok(reader.read_to_end(&mut Vec::new())? == case.text.len())
        })
    }

    fn sees_indexes(&self) -> bool {
        let [judged, checked, _] = self
            .builds
            .each_ref()
            .map(|made| made.get().and_then(Option::as_ref));
        let has_checked = self
            .workshop
            .as_ref()
            .is_some_and(|(shop, _)| !shop.language.witnesses.is_empty());
        // JavaScript gives `undefined` for a stray index, and goes on.
        let is_lenient = self
            .workshop
            .as_ref()
            .is_some_and(|(shop, _)| shop.file.ends_with("js"));
        !is_lenient
            && if has_checked { checked } else { judged }
                .is_some_and(|executable| !executable.is_blind)
    }

    fn warnings(&self) -> Vec<Hint> {
        let mut warnings: Vec<Hint> = Vec::new();
        for hint in self
            .builds
            .iter()
            .filter_map(|made| made.get()?.as_ref())
            .flat_map(|made| &made.warnings)
        {
            if warnings.iter().all(|known| known.clue != hint.clue) {
                warnings.push(hint.clone());
            }
        }
        warnings
    }

    fn crash_line(&self, run: &Run) -> Option<u32> {
        run.traces.iter().find_map(|trace| match trace {
            Trace::Line(line) => Some(*line),
            Trace::Stack(addresses) => c::line_at(&self.workshop.as_ref()?.0, addresses),
            _ => None,
        })
    }

    fn line_with(&self, text: &str) -> Option<u32> {
        let code = portability::without_comments(&self.workshop.as_ref()?.0.text);
        // The source may double a path's backslashes.
        let name = text.rsplit(['/', '\\']).next()?;
        (1..)
            .zip(code.lines())
            .find(|(_, line)| line.contains(name))
            .map(|(number, _)| number)
    }
}
