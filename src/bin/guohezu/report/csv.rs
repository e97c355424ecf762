//! A class's scores as a spreadsheet.

use std::io;

use itertools::Itertools;

use super::{class, mistake, verdict};
use crate::check::Checked;
use crate::terminal::files::BOM;
use crate::terminal::text::printable;

pub fn sheet(results: &[Checked]) -> io::Result<Vec<u8>> {
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BOM));
    let titles = tr!(
        "name,score,verdict,cause,line,input,tests,file,note",
        "姓名,得分,结果,原因,行号,出错的输入,各测试点,文件,提示"
    );
    sheet.write_record(titles.split(','))?;
    for checked in results {
        let input = checked
            .counterexample()
            .map(|run| run.case.on_one_line(200));
        sheet.write_record([
            as_text(&printable(class::name(checked))),
            checked.score().iter().join(""),
            verdict::words(checked.verdict()),
            as_text(&class::cause(checked, mistake::label_with_id)),
            checked.line().iter().join(""),
            input.unwrap_or_default(),
            checked
                .tests
                .iter()
                .map(|test| test.abbreviation())
                .join(" "),
            as_text(&printable(&checked.name)),
            as_text(
                &checked
                    .notes
                    .iter()
                    .map(|note| note.text.to_string())
                    .chain(class::which_file(checked))
                    .chain(class::near_miss(checked))
                    .join(" "),
            ),
        ])?;
    }
    sheet.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// An apostrophe keeps a spreadsheet from taking a cell for a formula, a number or a date.
fn as_text(cell: &str) -> String {
    let is_formula = cell
        .trim_start()
        .starts_with(|sign| "=+-@＝＋－＠".contains(sign));
    let value = pattern!(
        r"(?i)^[\d０-９ .,:/%$()+eE年月日-]*[\d０-９][ .%)年月日]*(am|pm)?$|^(true|false)$|^[\d -]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]*\d+$"
    );
    if is_formula || value.is_match(cell) {
        format!("'{cell}")
    } else {
        cell.into()
    }
}
