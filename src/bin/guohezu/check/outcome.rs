//! How checking one program ended: its verdict, its exit status and its JSON.

use serde_json::{Value, json};

use super::examine::Findings;
use crate::diagnose::{Fault, Judge, Mistake, Observation};

pub enum Outcome {
    Ran(Box<Findings>),
    CompileError(String),
    /// We could not check it, for this reason.
    Unchecked(String),
}

impl Outcome {
    pub fn findings(&self) -> Option<&Findings> {
        match self {
            Self::Ran(findings) => Some(findings),
            _ => None,
        }
    }

    pub fn counterexample(&self) -> Option<&Observation> {
        self.findings()?.counterexample.as_ref()
    }

    pub fn mistakes(&self) -> &[Mistake] {
        self.findings().map_or(&[], Findings::mistakes)
    }

    pub fn status(&self) -> u8 {
        match self {
            Self::Ran(findings) if findings.failed == 0 => 0,
            Self::Ran(_) | Self::CompileError(_) => 1,
            Self::Unchecked(_) => 2,
        }
    }

    /// The verdict for JSON, and for people. It is that of the smallest failing input.
    pub fn verdict(&self) -> (Option<&'static str>, String) {
        let (id, words) = match (self, self.counterexample().and_then(|run| run.fault)) {
            (Self::Unchecked(_), _) => return (None, tr!("not checked", "无法检查")),
            (Self::CompileError(_), _) => ("compile-error", tr!("compile error", "编译错误")),
            (_, None) => ("accepted", tr!("accepted", "通过")),
            (_, Some(Fault::WrongNumber | Fault::WrongForm)) => {
                ("wrong-answer", tr!("wrong answer", "答案错误"))
            }
            (_, Some(Fault::Crash)) => ("runtime-error", tr!("runtime error", "运行错误")),
            (_, Some(Fault::TimeLimit)) => ("time-limit", tr!("time limit", "运行超时")),
            (_, Some(Fault::OutputLimit)) => ("output-limit", tr!("output limit", "输出超限")),
        };
        (Some(id), words)
    }

    pub fn json(&self, program: &str, judge: Judge) -> Value {
        let ids = |mistakes: &[Mistake]| mistakes.iter().map(|m| m.id()).collect::<Vec<_>>();
        let example = |run: &Observation| {
            let (input, expected) = (run.case.to_string(), run.case.expected().to_string());
            json!({ "input": input, "expected": expected, "got": run.got })
        };
        let findings = self.findings();
        let outside = findings.and_then(|findings| findings.outside.as_ref());
        let detail = match self {
            Self::CompileError(text) | Self::Unchecked(text) => Some(text),
            Self::Ran(_) => self
                .counterexample()
                .map(|run| &run.detail)
                .filter(|text| !text.is_empty()),
        };
        json!({
            "program": program,
            "verdict": self.verdict().0,
            "judge": judge.name(),
            "cases": findings.map_or(0, |findings| findings.cases),
            "failed": findings.map_or(0, |findings| findings.failed),
            "mistakes": ids(self.mistakes()),
            "wrong_form": findings.is_some_and(|findings| findings.has_wrong_form),
            "counterexample": self.counterexample().map(example),
            "outside": outside.map(|(run, more)| json!({ "mistakes": ids(more), "counterexample": example(run) })),
            "detail": detail,
        })
    }
}
