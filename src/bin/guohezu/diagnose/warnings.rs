//! The compiler's warnings as witnesses.

use super::{Clue, Diagnosis, Lab, Mistake, Run, overflow};

/// Keeps the compiler's warnings that bear on the failure, and takes lines from them.
pub fn add_warnings(lab: &impl Lab, checked: &[Run], diagnosis: &mut Diagnosis) {
    use Mistake::*;
    let warnings = lab.warnings();
    let line_of =
        |is_wanted: fn(&Clue) -> bool| warnings.iter().find(|hint| is_wanted(&hint.clue))?.line;
    for finding in &mut diagnosis.findings {
        let overflowed = || checked.iter().find_map(overflow::first)?.1;
        finding.line = finding.line.or(match finding.mistake {
            Int32Overflow => overflowed().or(line_of(|clue| {
                matches!(clue, Clue::WrongFormat | Clue::Narrowing)
            })),
            Int64Overflow | ModulusLate => overflowed(),
            Uninitialized => line_of(|clue| matches!(clue, Clue::NeverSet(_))),
            _ => None,
        });
    }
    // These say what the program does, and a warning may say why.
    let is_open = diagnosis.is_partial
        || [
            AlwaysZero,
            HorseIgnored,
            Uninitialized,
            IndexOutOfRange,
            WrongGuard,
        ]
        .iter()
        .any(|&m| diagnosis.has(m));
    let bears = |clue: &Clue| match clue {
        Clue::Narrowing => false,
        Clue::WrongFormat => is_open || diagnosis.has(Int32Overflow),
        Clue::NeverSet(_) => diagnosis.is_partial && diagnosis.findings.is_empty(),
        _ => is_open,
    };
    let hints: Vec<_> = warnings
        .iter()
        .filter(|hint| bears(&hint.clue))
        .take(2)
        .cloned()
        .collect();
    diagnosis.hints.splice(0..0, hints);
}
