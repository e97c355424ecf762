//! How large a table is, and what it holds at first.

use itertools::iproduct;

use super::Finder;
use crate::source::{Family, Kind, Node, Splice, Syntax};

pub fn find(finder: &mut Finder) {
    sizes(finder);
    if finder.source.is_c_family() {
        first_values(finder);
    } else if finder.source.is_python() {
        shared_rows(finder);
    }
    memos(finder);
    unkept(finder);
}

fn sizes(finder: &mut Finder) {
    let (source, largest) = (finder.source, finder.judge.largest);
    let mut holders = source.all(Kind::Assignment);
    let mut pattern = pattern!(r"\] *\* *(\w+)|for +\w+ +in +range\((\w+)\) *\]");
    if !source.is_python() {
        holders.retain(|it| it.code().contains("new "));
        holders.splice(..0, source.all(Kind::Declaration));
        pattern = pattern!(r"\[ *(\w+)|[(,] *(\w+) *[,)]");
    }
    for holder in holders {
        let sizes = pattern.captures_iter(holder.code());
        for size in sizes.filter_map(|found| found.get(1).or(found.get(2))) {
            let named = holder.innermost(holder.part(size.range()));
            let is_in = |sign| named.parent().is_some_and(|it| it.has_sign(&[sign]));
            if finder.is_size(named.text()) && named.parent() != Some(holder) && !is_in("+") {
                let code = if is_in("*") { "(@ + 1)" } else { "@ + 1" };
                finder.add("one more", Family::Size, named.wrap(code));
            }
            // A constant is changed where it is defined.
            let mut definitions = pattern!(r"(\w+)(?: *= *| +)(\d+)\b").captures_iter(&source.code);
            let defined = definitions.find(|found| &found[1] == size.as_str());
            let defined = defined.and_then(|found| found.get(2));
            let range = defined.map_or(holder.part(size.range()), |number| number.range());
            // Shorter arrays hold the horse's jumps.
            let Ok(old @ 10..) = source.code[range.clone()].parse::<u64>() else {
                continue;
            };
            let larger = [largest + 10, 2 * largest + 10]
                .into_iter()
                .filter(|&new| new > old);
            for new in larger.take(1 + usize::from(finder.judge.is_sparse())) {
                let splice = Splice::new(range.clone(), new.to_string());
                finder.add(&format!("size {new}"), Family::Size, [splice]);
            }
        }
    }
}

/// As in `[[0] * m] * n`.
fn shared_rows(finder: &mut Finder) {
    let tables = pattern!(r"\[(\[[^\[\]]*\] *\* *[^\[\]]+)\] *\* *(\([^()]*\)|\w+)");
    for table in tables.captures_iter(&finder.source.code) {
        let (row, height) = (&table[1], table[2].trim_matches(['(', ')']));
        let fresh = format!("[{row} for _ in range({height})]");
        let splice = table.get(0).map(|whole| Splice::new(whole.range(), fresh));
        finder.add("rows", Family::Slip, splice);
    }
}

fn first_values(finder: &mut Finder) {
    let source = finder.source;
    let zeros = match source.syntax {
        Syntax::C => "@ = {0}",
        _ => "@ = {}",
    };
    let declarations = source.all(Kind::Declaration).into_iter();
    for declaration in declarations.filter(|it| it.within(Kind::Function).is_some()) {
        for variable in declaration.fields("declarator") {
            if variable.sort() == "array_declarator" {
                finder.add("zero", Family::Zero, variable.wrap(zeros));
                // An array whose size is read can be given no first value.
                let clearing = memset(declaration, variable.name(), 0);
                finder.add("clear", Family::Zero, clearing);
            } else if variable.kind() == Kind::Name && !finder.is_input(variable.text()) {
                finder.add("", Family::Zero, variable.wrap("@ = 0"));
            }
        }
    }
    for call in pattern!(r"\bmalloc *\(").find_iter(&source.code) {
        let splice = Splice::new(call.range(), source.spell("calloc(1, "));
        finder.add("calloc", Family::Zero, [splice]);
    }
}

/// With its header, if that is missing.
fn memset(after: Node, array: &str, byte: i8) -> Vec<Splice> {
    let mut splices = after.append(&format!("memset({array}, {byte}, sizeof({array}));"));
    let is_there = pattern!(r"cstring|string\.h|stdc\+\+").is_match(&after.source.text);
    let first = after.source.code.find("#include").filter(|_| !is_there);
    splices.extend(first.map(|place| Splice::at(place, "#include <string.h>\n")));
    splices
}

/// A memo in which 0 stands for "not known" gets -1 for that.
fn memos(finder: &mut Finder) {
    let source = finder.source;
    for test in source.conditions() {
        let form = captures!(r"^(!|not |) *(\w+\[.*\]) *((?:==|!=|>) *0|)$", test.text());
        let name = test.name();
        let Some([not, element, compared]) = form.filter(|_| finder.counts.contains(name)) else {
            continue;
        };
        let mut splices = match (source.syntax, finder.reading()) {
            (Syntax::Python, _) => {
                let mut all = source.all(Kind::Assignment).into_iter();
                let made = all.find(|it| it.name() == name && it.code().contains("[0"));
                let zeros = made.map(|it| it.replace_all(pattern!(r"\b0\b"), "-1"));
                zeros.into_iter().flatten().take(1).collect()
            }
            (Syntax::Java, Some(reading)) => reading.append(&format!(
                "for (long[] row : {name}) java.util.Arrays.fill(row, -1);"
            )),
            (_, Some(reading)) => memset(reading, name, -1),
            (_, None) => continue,
        };
        let is_unknown = !not.is_empty() || compared.starts_with("==");
        let sign = if is_unknown { "==" } else { "!=" };
        splices.push(test.replace(&format!("{element} {sign} -1")));
        finder.add("", Family::Memo, splices);
    }
}

/// A memo that is looked up, and never written.
fn unkept(finder: &mut Finder) {
    let written = Vec::from_iter(finder.stores().iter().map(|it| it.element.text()));
    for function in finder.source.all(Kind::Function) {
        let returns = function.returns().into_iter();
        let (lookups, sums): (Vec<_>, Vec<_>) =
            returns.partition(|it| it.1.kind() == Kind::Subscript);
        let memo = lookups.first().map(|it| it.1.text());
        for (memo, (statement, sum)) in iproduct!(memo.filter(|it| !written.contains(it)), sums) {
            let lines = format!(
                "{memo} = {}{}return {memo}",
                sum.text(),
                statement.separator()
            );
            let splices = match finder.source.is_python() {
                _ if finder.counts_in(sum) == 0 => continue,
                true => vec![statement.replace(&lines)],
                false => sum.wrap(&format!("{memo} = @")),
            };
            finder.add("keep", Family::Logic, splices);
        }
    }
}
