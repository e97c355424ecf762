//! Looking inside a program, by an edit that only prints.
//!
//! A probe prints `@read` and the inputs, then `@grid` and the value of a test at each point, and
//! ends the program. How far the program's table goes is not known, so it tries ever larger grids.

use guohezu::Point;
use itertools::Itertools;

use super::{Node, Parts, Splice, Syntax, Test, spliced};
use crate::judge::Case;

/// No larger board is looked at.
pub const LARGEST_DUMPED: u64 = 20;

pub struct Dump<'a> {
    /// As the program holds them by then.
    pub inputs: Vec<i64>,
    /// The largest that it could print.
    pub grid: Vec<Vec<&'a str>>,
}

impl<'a> Dump<'a> {
    pub fn read(output: &'a str) -> Option<Self> {
        let (_, rest) = output.rsplit_once("@read,")?;
        let inputs = rest
            .lines()
            .next()?
            .split(',')
            .map(|number| number.trim().parse().ok());
        let grid = rest
            .lines()
            .rev()
            .find_map(|line| line.strip_prefix("@grid ")?.strip_suffix('!'));
        let rows = grid.unwrap_or_default().split_terminator(';');
        Some(Self {
            inputs: inputs.collect::<Option<_>>()?,
            grid: rows
                .map(|row| row.split_terminator(',').collect())
                .collect(),
        })
    }

    /// By how much its sizes, and its horse, exceed the true ones. It must be the same along both axes.
    pub fn leads(&self, case: &Case) -> Option<[i64; 2]> {
        let lead = |held: &[i64], truth: Point| {
            let down = held[0] - truth.x as i64;
            (down == held[1] - truth.y as i64).then_some(down)
        };
        let horse = self
            .inputs
            .get(2..4)
            .map_or(Some(0), |held| lead(held, case.pieces[0]));
        Some([lead(self.inputs.get(..2)?, case.end())?, horse?])
    }

    pub fn at(&self, row: i64, column: i64) -> Option<&'a str> {
        self.grid.get(row as usize)?.get(column as usize).copied()
    }
}

impl<'a> Parts<'a> {
    /// The source with a probe of its marks, where counting begins.
    pub fn probing_marks(&self, test: &Test) -> Option<String> {
        let split = self.body.as_ref()?.split;
        let sizes = self.sizes_at(split)?;
        let inputs = sizes
            .into_iter()
            .chain(self.horse_at(split).into_iter().flatten());
        let probe = self.probe(&inputs.collect_vec(), test, "-1", "2");
        spliced(&self.source.text, &beside(split, &probe, true))
    }

    /// The source with a probe of its table, up to the element that it prints.
    pub fn probing_table(&self) -> Option<String> {
        let answer = self.body.as_ref()?.answer?;
        let last = answer.point()?.map(Node::text);
        let probe = self.probe(&last, &Test::element(answer.name()), "0", "0");
        spliced(
            &self.source.text,
            &beside(answer.statement()?, &probe, false),
        )
    }

    /// The grids reach from `least` to `most` beyond the first two of `inputs`.
    fn probe(&self, inputs: &[&str], test: &Test, least: &str, most: &str) -> String {
        let (value, bound) = (test.of("i_", "j_"), 2 * LARGEST_DUMPED);
        let (n, m) = (inputs[0], inputs[1]);
        let sizes = format!("for (e_ = {least}; e_ <= {most}; e_++)");
        let rows = format!("for (i_ = 0; i_ <= {n} + e_ && i_ < {bound}; i_++)");
        let columns = format!("for (j_ = 0; j_ <= {m} + e_ && j_ < {bound}; j_++)");
        let each = |code: &str| inputs.iter().map(|input| code.replace('@', input)).join("");
        match self.source.syntax {
            Syntax::Python => format!(
                "print('\\n@read'{}, sep=',')\ntry:\n for e_ in range({least}, {most} + 1): \
                 s_ = ''.join(''.join('%s,' % ({value},) for j_ in range({bound})[:{m} + e_ + 1]) + ';' \
                 for i_ in range({bound})[:{n} + e_ + 1])\nexcept Exception: pass\n\
                 print('@grid %s!' % s_)\nraise SystemExit",
                each(", @")
            ),
            Syntax::Java => format!(
                "{{ System.out.println(\"\\n@read\"{}); int e_, i_, j_; String s_ = \"\"; try {{ {sizes} {{ \
                 StringBuilder b_ = new StringBuilder(); {rows} {{ {columns} b_.append({value}).append(','); \
                 b_.append(';'); }} s_ = b_.toString(); }} }} catch (RuntimeException x_) {{}} \
                 System.out.println(\"@grid \" + s_ + '!'); System.exit(0); }}",
                each(" + ',' + (@)")
            ),
            _ => format!(
                "{{ int e_, i_, j_; guohezu_is_quiet = 1; printf(\"\\n@read\"); {} {sizes} {{ \
                 printf(\"\\n@grid \"); {rows} {{ {columns} printf(\"%lld,\", (long long)({value})); \
                 printf(\";\"); }} printf(\"!\\n\"); fflush(stdout); }} exit(0); }}",
                each("printf(\",%lld\", (long long)(@)); ")
            ),
        }
    }
}

fn beside(statement: Node, probe: &str, is_after: bool) -> [Splice; 1] {
    let (range, separator) = (statement.range(), statement.separator());
    let probe = probe.replace('\n', &separator);
    [match is_after {
        true => Splice::at(range.end, separator + &probe),
        false => Splice::at(range.start, probe + &separator),
    }]
}
