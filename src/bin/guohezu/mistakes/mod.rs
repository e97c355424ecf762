//! A file for each mistake: its id, its words, its hypotheses and its fixes. None knows of another.

mod prelude {
    pub use guohezu::Point;
    pub use itertools::{Itertools, chain, iproduct};

    pub use super::common::guards::{self, Ends};
    pub use super::common::{self, edges, jumps, shift, storage, table};
    pub use crate::diagnose::*;
    pub use crate::judge::{Case, Judge, Layout};
    pub use crate::run::{Build, Crash, End, Language, Trace, Unread, Warning, WarningKind};
    pub(crate) use crate::source;
    pub use crate::source::{Kind, Node, Part, Parts, Source, Splice, Store, Syntax, plus};
    pub use crate::terminal::lang::Text;
    pub use crate::terminal::text::{excerpt, printable};
}

pub mod common;

pub mod always_zero;
pub mod answer_file;
pub mod array_too_small;
pub mod assigning_test;
pub mod bare_macro;
pub mod blocked_end_counted;
pub mod blocked_start_counted;
pub mod board_too_short;
pub mod cells_unsorted;
pub mod chained_comparison;
pub mod comma_index;
pub mod early_division;
pub mod edge_past_block;
pub mod else_chain;
pub mod endless_recursion;
pub mod exit_code;
pub mod extra_output;
pub mod factorials_too_short;
pub mod float_rounding;
pub mod float_truncated;
pub mod hidden_variable;
pub mod horse_cell_free;
pub mod horse_ignored;
pub mod idle_overflow;
pub mod index_out_of_range;
pub mod input_order;
pub mod input_unread;
pub mod int32_overflow;
pub mod int64_overflow;
pub mod last_line_unmarked;
pub mod marker_added;
pub mod marker_printed;
pub mod memo_zero;
pub mod missing_break;
pub mod missing_jump;
pub mod missing_return;
pub mod mixed_streams;
pub mod modulus_late;
pub mod needless_branch;
pub mod negative_remainder;
pub mod no_main;
pub mod not_called;
pub mod not_set_back;
pub mod nothing_printed;
pub mod offset_mismatch;
pub mod other_file;
pub mod other_layout;
pub mod past_the_end;
pub mod power_sign;
pub mod product_overflow;
pub mod quoted_value;
pub mod refused_write;
pub mod rolling_row;
pub mod scan_format;
pub mod shared_rows;
pub mod slip;
pub mod slow_python;
pub mod state_kept;
pub mod stdin_not_read;
pub mod swapped_axes;
#[cfg(test)]
mod tests;
pub mod too_much_memory;
pub mod too_slow;
pub mod tuple_in_lists;
pub mod typos;
pub mod unconverted;
pub mod uninitialized;
pub mod used_too_early;
pub mod wandering_horse;
pub mod wrong_body;
pub mod wrong_guard;
pub mod wrong_marks;
pub mod wrong_method;
pub mod wrong_modulus;

/// In the order in which they are reported, which decides nothing else.
pub static ALL: &[&prelude::Mistake] = &[
    &stdin_not_read::MISTAKE,
    &answer_file::MISTAKE,
    &input_unread::MISTAKE,
    &other_layout::MISTAKE,
    &uninitialized::MISTAKE,
    &always_zero::MISTAKE,
    &horse_ignored::MISTAKE,
    &blocked_start_counted::MISTAKE,
    &marker_printed::MISTAKE,
    &blocked_end_counted::MISTAKE,
    &edge_past_block::MISTAKE,
    &horse_cell_free::MISTAKE,
    &last_line_unmarked::MISTAKE,
    &missing_jump::MISTAKE,
    &wrong_guard::MISTAKE,
    &swapped_axes::MISTAKE,
    &input_order::MISTAKE,
    &board_too_short::MISTAKE,
    &offset_mismatch::MISTAKE,
    &cells_unsorted::MISTAKE,
    &int32_overflow::MISTAKE,
    &int64_overflow::MISTAKE,
    &product_overflow::MISTAKE,
    &early_division::MISTAKE,
    &float_rounding::MISTAKE,
    &modulus_late::MISTAKE,
    &wrong_modulus::MISTAKE,
    &negative_remainder::MISTAKE,
    &index_out_of_range::MISTAKE,
    &array_too_small::MISTAKE,
    &factorials_too_short::MISTAKE,
    &too_slow::MISTAKE,
    &memo_zero::MISTAKE,
    &state_kept::MISTAKE,
    &extra_output::MISTAKE,
    &exit_code::MISTAKE,
    &too_much_memory::MISTAKE,
    &other_file::MISTAKE,
    &refused_write::MISTAKE,
    &endless_recursion::MISTAKE,
    &scan_format::MISTAKE,
    &no_main::MISTAKE,
    &assigning_test::MISTAKE,
    &chained_comparison::MISTAKE,
    &wrong_body::MISTAKE,
    &needless_branch::MISTAKE,
    &missing_return::MISTAKE,
    &hidden_variable::MISTAKE,
    &not_called::MISTAKE,
    &quoted_value::MISTAKE,
    &missing_break::MISTAKE,
    &else_chain::MISTAKE,
    &power_sign::MISTAKE,
    &bare_macro::MISTAKE,
    &comma_index::MISTAKE,
    &not_set_back::MISTAKE,
    &wandering_horse::MISTAKE,
    &unconverted::MISTAKE,
    &mixed_streams::MISTAKE,
    &used_too_early::MISTAKE,
    &rolling_row::MISTAKE,
    &marker_added::MISTAKE,
    &shared_rows::MISTAKE,
    &tuple_in_lists::MISTAKE,
    &float_truncated::MISTAKE,
    &idle_overflow::MISTAKE,
    &past_the_end::MISTAKE,
    &wrong_marks::MISTAKE,
    &wrong_method::MISTAKE,
    &nothing_printed::MISTAKE,
    &slow_python::MISTAKE,
];

pub fn of(judge: prelude::Judge) -> Vec<&'static prelude::Mistake> {
    ALL.iter()
        .copied()
        .filter(|mistake| (mistake.concerns)(judge))
        // A function that is called neither reads, marks nor prints.
        .filter(|mistake| !judge.calls() || mistake.may_lie_in(Some(prelude::Part::Count)))
        .collect()
}
