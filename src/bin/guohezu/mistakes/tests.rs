//! With no compiler: a fault is put into a right source, and its mistake must offer to undo it.

use super::prelude::*;
use super::*;
use crate::source::{Marking, Test};

/// The mistake, a piece of the right source, and what stands in its place.
type Fault = (&'static Mistake, &'static str, &'static str);

static SLIP: Mistake = Mistake {
    fixes: |parts, _| slip::fixes(parts),
    ..Mistake::PLAIN
};

fn assert_undone(right: &str, syntax: Syntax, judge: &str, faults: &[Fault]) {
    let judge = Judge::named(judge).unwrap();
    let marking = Marking {
        blocked: Test::element("g"),
        shift: 0,
        beyond: 0,
        beside: 0,
    };
    let symptoms = Symptoms {
        file_io: None,
        is_slow: true,
        prints_zero: true,
        overruns: true,
        underruns: true,
        has_wrong_marks: true,
        is_better_on_squares: true,
    };
    for (mistake, piece, fault) in faults {
        assert!(right.contains(piece), "{piece}");
        let source = Source::parse(&right.replace(piece, fault), syntax);
        let mut parts = Parts::of(&source, judge);
        parts.marking = Some(marking.clone());
        // Needless edits are dropped later, so any of a fix's edits may be the ones.
        let undoes = |fix: &Fix| {
            let mut subsets = fix.edits.iter().powerset();
            subsets.any(|edits| {
                let splices = edits.into_iter().flat_map(|edit| &edit.splices);
                source::spliced(&source.text, splices).as_deref() == Some(right)
            })
        };
        assert!(
            (mistake.fixes)(&parts, symptoms).iter().any(undoes),
            "{piece}"
        );
    }
}

#[test]
fn faults_in_a_table_are_undone() {
    let right = include_str!("../../../../tests/programs/accepted/plain_table.c");
    #[rustfmt::skip]
    assert_undone(right, Syntax::C, "any", &[
        (&always_zero::MISTAKE, "i <= n; i++", "i < n; i++"),
        (&array_too_small::MISTAKE, "f[30][30]", "f[20][20]"),
        (&assigning_test::MISTAKE, "g[i][j] == 1", "g[i][j] = 1"),
        (&blocked_start_counted::MISTAKE, "g[0][0] ? 0 : 1", "1"),
        (&board_too_short::MISTAKE, "f[n][m]", "f[n - 1][m - 1]"),
        (&chained_comparison::MISTAKE, "0 <= a && a <= n", "0 <= a <= n"),
        (&assigning_test::MISTAKE, "g[a][b] = 1", "g[a][b] == 1"),
        (&comma_index::MISTAKE, "f[n][m]", "f[n, m]"),
        (&exit_code::MISTAKE, "return 0", "return 1"),
        (&extra_output::MISTAKE, "\"%lld", "\"answer: %lld"),
        (&float_rounding::MISTAKE, "long long f", "double f"),
        (&index_out_of_range::MISTAKE, "if (i > 0) ", ""),
        (&input_order::MISTAKE, "&n, &m, &x, &y", "&x, &y, &n, &m"),
        (&int32_overflow::MISTAKE, "long long f", "int f"),
        (&int32_overflow::MISTAKE, "%lld", "%d"),
        (&last_line_unmarked::MISTAKE, "b <= m", "b < m"),
        (&missing_jump::MISTAKE, "k < 9", "k < 8"),
        (&missing_jump::MISTAKE, "1, -1, 1, -1}", "1, -1, 1, 1}"),
        (&nothing_printed::MISTAKE, "    printf(\"%lld\\n\", f[n][m]);\n", ""),
        (&else_chain::MISTAKE, "if (j > 0)", "else if (j > 0)"),
        (&other_layout::MISTAKE, "%d %d %d %d", "%d,%d,%d,%d"),
        (&scan_format::MISTAKE, "&n, &m, &x, &y", "n, m, x, y"),
        (&scan_format::MISTAKE, "%d %d %d %d", "%lld %lld %lld %lld"),
        (&SLIP, "f[i - 1][j]", "f[i + 1][j]"),
        (&stdin_not_read::MISTAKE, "    scanf", "    freopen(\"a.in\", \"r\", stdin);\n    scanf"),
        (&SLIP, "f[n][m]", "f[m][n]"),
        (&SLIP, "    scanf", "    n = 0;\n    scanf"),
        (&SLIP, "g[i][j] == 1", "g[i][j] == 1 || i == j"),
        (&uninitialized::MISTAKE, "g[30][30] = {0}", "g[30][30]"),
        (&wrong_body::MISTAKE, "== 1) continue", "== 1); continue"),
        (&wrong_guard::MISTAKE, "0 <= b", "0 < b"),
        (&wrong_guard::MISTAKE, "b <= m", "b <= n"),
        (&wrong_modulus::MISTAKE, "f[n][m])", "f[n][m] % 10007)"),
    ]);
}

#[test]
fn faults_in_a_recursion_are_undone() {
    let right = include_str!("../../../../tests/programs/accepted/plain_memo.py");
    #[rustfmt::skip]
    assert_undone(right, Syntax::Python, "any", &[
        (&endless_recursion::MISTAKE, "    if i < 0 or j < 0: return 0\n", ""),
        (&horse_cell_free::MISTAKE, ", (0, 0)]", "]"),
        (&no_main::MISTAKE, "\nmain()", ""),
        (&not_called::MISTAKE, "\nmain()", "\nmain"),
        (&shared_rows::MISTAKE, "[[0] * 30 for _ in range(30)]", "[[0] * 30] * 30"),
    ]);
}
