//! One token for another, anywhere. Tokens come from the text, so those in macros count too.
//!
//!     if (j > 1)    →    if (j > 0)

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::prelude::*;

/// Each with what is most often meant in its place, and then with what is less often.
const SIGNS: [(&str, &str, &str); 28] = [
    ("<", "<=", "> >= == !="),
    ("<=", "<", ">= > == !="),
    (">", ">=", "< <= == !="),
    (">=", ">", "<= < == !="),
    ("==", "!=", "<= >= < >"),
    ("!=", "==", "< > <= >="),
    ("&&", "||", ""),
    ("||", "&&", ""),
    ("and", "or", ""),
    ("or", "and", ""),
    ("+", "-", "*"),
    ("-", "+", "*"),
    ("*", "+", "-"),
    ("/", "", "* %"),
    ("%", "", "/ *"),
    ("++", "--", ""),
    ("--", "++", ""),
    ("=", "+=", "-="),
    ("+=", "=", "-= *="),
    ("-=", "+=", "="),
    ("*=", "+=", "="),
    ("=+", "+=", ""),
    ("true", "false", ""),
    ("false", "true", ""),
    ("True", "False", ""),
    ("False", "True", ""),
    ("break", "continue", ""),
    ("continue", "break", ""),
];

/// What may stand in a token's place, and whether that is likely.
type Others = Vec<(String, bool)>;

/// The likeliest first.
pub fn fixes(parts: &Parts) -> Vec<Fix> {
    let (source, variables) = (parts.source, variables(parts.source));
    let (mut likely, mut less) = (negations(source), Vec::new());
    let lexer = pattern!(
        r"(?m)^\s*(?:# *(?:include|pragma)|import|from|using|package)\b.*|\w+(?:\.\d+)?|\*\*|//|<<|>>|->|&&|\|\||\+\+|--|[-+*/%<>=!]=?"
    );
    let answer = parts
        .printed()
        .map(|(_, value)| value)
        .filter(|value| value.kind() == Kind::Subscript);
    let idle = idle_functions(source);
    for token in lexer.find_iter(&source.code) {
        let (word, range) = (token.as_str(), token.range());
        let node = source.root().innermost(range.clone());
        if idle.iter().any(|&function| node.is_in(function)) {
            continue;
        }
        let (before, after) = (
            source.code[..range.start].trim_end(),
            &source.code[range.end..],
        );
        let is_minus =
            word == "-" && !before.ends_with(|c: char| c.is_alphanumeric() || ")]_".contains(c));
        if is_minus || ["!", "not"].contains(&word) {
            let end = source.code.len() - after.trim_start_matches(' ').len();
            likely.insert(0, Splice::new(range.start..end, ""));
            continue;
        }
        // Another entry than the end's passes only by accident.
        let is_in_answer = answer.is_some_and(|answer| node.is_in(answer));
        let others = match word.parse() {
            _ if node.is_field("size") => Vec::new(),
            Ok(number) => numbers(node, number, before.ends_with(['-', '+'])),
            Err(_) => [signs(node, word), names(parts, node, word, &variables)].concat(),
        };
        // Nobody writes `n > n`.
        let is_twice = |other: &str| {
            node.is_child_of(Kind::Binary)
                && node.siblings().any(|side| side.text() == other)
                && node.kind() == Kind::Name
        };
        for (other, is_likely) in others {
            if is_twice(&other)
                && node
                    .parent()
                    .is_some_and(|whole| !whole.has_sign(&["*", "+"]))
                || is_in_answer && other.starts_with(word) && other.ends_with('1')
            {
                continue;
            }
            // Nobody writes `n - 0`.
            let splice = match node.parent().and_then(Node::sides) {
                Some((left, "+" | "-", right)) if right == node && other == "0" => {
                    Splice::new(left.range().end..range.end, "")
                }
                _ => Splice::new(range.clone(), other),
            };
            if is_likely { &mut likely } else { &mut less }.push(splice);
        }
    }
    // Of the less likely, one of the numbers read for another comes first.
    let is_input = |name: &str| parts.inputs.iter().any(|input| input.text() == name);
    less.sort_by_key(|splice| {
        !(is_input(&source.text[splice.range.clone()]) && is_input(&splice.text))
    });
    let fix = |splice: Splice| Fix::new(why(source, &splice), [splice]);
    let doubled = doubled(source, &likely)
        .into_iter()
        .map(|all| Fix::together(all.into_iter().map(fix)));
    let first = chain(misnamed(source, &variables), likely).map(fix);
    chain!(
        deletions(parts),
        first,
        doubled,
        spare_terms(source).map(fix),
        less.into_iter().map(fix)
    )
    .collect()
}

/// Of each plain statement that neither reads, sums nor prints.
fn deletions(parts: &Parts) -> Vec<Fix> {
    let mut needed = [parts.source.reads(), parts.core.clone()].concat();
    needed.extend(parts.source.prints().into_iter().map(|(print, _)| print));
    needed.extend(parts.source.calls(&["freopen"]));
    let is_plain = |node: &Node| match node.kind() {
        Kind::Return => node.first().is_none(),
        kind => kind == Kind::Statement && !node.reaches_any(&needed),
    };
    let locate = parts.locator();
    let fix = |statement: Node| {
        let code = statement.brief();
        let why = text!(
            "`{code}` does harm where it stands.",
            "`{code}` 放在这里会出错。"
        );
        let fix = Fix::new(why, statement.delete());
        match locate(statement.first().unwrap_or(statement).range()) {
            Some(part) => fix.in_part(part),
            None => fix,
        }
    };
    parts.source.nodes().filter(is_plain).map(fix).collect()
}

/// Without the last term of a sum of three, or of a condition.
fn spare_terms(source: &Source) -> impl Iterator<Item = Splice> {
    source.all(Kind::Binary).filter_map(|whole| {
        let (left, sign, right) = whole.sides()?;
        let is_spare = whole.terms().len() > 1 || sign == "+" && left.has_sign(&["+"]);
        is_spare.then(|| Splice::new(left.range().end..right.range().end, ""))
    })
}

/// Those of a library that the program never calls.
fn idle_functions(source: &Source) -> Vec<Node<'_>> {
    let Some(main) = source.function("main") else {
        return Vec::new();
    };
    let called = main.reach();
    let is_idle = |function: &Node| called.iter().all(|called| called.name() != function.name());
    source.all(Kind::Function).filter(is_idle).collect()
}

/// A slip's reason comes from its kind. Many signs and numbers may mend one fault, so of those it
/// says only that this one does.
fn why(source: &Source, Splice { range, text: new }: &Splice) -> Text {
    let node = source.root().innermost(range.clone());
    let old = excerpt(source.text[range.clone()].trim(), 40);
    let is_phrase = |outer: &Node| {
        let is_whole = [
            Kind::Binary,
            Kind::Assignment,
            Kind::Call,
            Kind::List,
            Kind::Statement,
            Kind::Declaration,
        ];
        outer.text().len() > old.len()
            && (is_whole.contains(&outer.kind())
                || !outer.indexes().is_empty()
                || pattern!("update|unary|declarator|preproc_arg").is_match(outer.sort()))
    };
    let around = node.ancestors().find(is_phrase).unwrap_or(node).brief();
    let bound = node.sides().map_or(String::new(), |sides| sides.2.brief());
    let is_negation = ["!", "not"].contains(&&*old) || pattern!("^(![^=]|not )").is_match(new);
    match (&*old, new.as_str()) {
        ("<", "<=") | (">", ">=") => text!(
            "`{old}` stops one short of {bound}, in `{around}`.",
            "`{around}` 里的 `{old}` 把 {bound} 本身漏掉了。"
        ),
        ("<=", "<") | (">=", ">") => text!(
            "`{old}` goes one too far in `{around}`: {bound} itself must be left out.",
            "`{around}` 里的 `{old}` 多算了一个：不应包含 {bound} 本身。"
        ),
        ("=", "+=") => text!(
            "`=` throws away what was there before, in `{around}`.",
            "`{around}` 里的 `=` 把原来的值丢掉了。"
        ),
        ("break", "continue") => text!(
            "`break` ends the whole loop, where only this one round should be skipped.",
            "`break` 会结束整个循环，而这里只是要跳过这一次。"
        ),
        ("continue", "break") => text!(
            "`continue` skips only this one round, where the whole loop should end.",
            "`continue` 只跳过这一次，而这里应该结束整个循环。"
        ),
        ("||" | "or", _) => text!(
            "With `{old}` one side is enough, and in `{around}` both must hold.",
            "用 `{old}` 只要一边成立就行，可 `{around}` 需要两边都成立。"
        ),
        ("&&" | "and", _) => text!(
            "With `{old}` both sides must hold, and in `{around}` one is enough.",
            "用 `{old}` 要两边都成立，可 `{around}` 只要一边成立就够了。"
        ),
        _ if is_negation => text!(
            "The test `{around}` is the wrong way round.",
            "`{around}` 这个判断写反了。"
        ),
        _ if node.kind() == Kind::Name && pattern!(r"[-+] ?1$").is_match(new) => text!(
            "It comes right with `{old}` moved by 1, in `{around}`.",
            "把 `{around}` 里的 `{old}` 挪一格，这一处就对了。"
        ),
        _ if node.kind() == Kind::Name => text!(
            "`{old}` is the wrong name in `{around}`.",
            "`{around}` 里的 `{old}` 用错了变量。"
        ),
        (_, "") => text!(
            "`{old}` does not belong in `{around}`.",
            "`{around}` 里的 `{old}` 是多余的。"
        ),
        _ if old.ends_with(|c: char| c.is_ascii_digit()) => text!(
            "It comes right with another number for {old}, in `{around}`.",
            "把 `{around}` 里的 {old} 换一个数，这一处就对了。"
        ),
        _ => text!(
            "It comes right with something else for `{old}`, in `{around}`.",
            "把 `{around}` 里的 `{old}` 换掉，这一处就对了。"
        ),
    }
}

fn negations(source: &Source) -> Vec<Splice> {
    let terms = source.root().conditions().flat_map(Node::terms);
    let plain =
        terms.filter(|term| matches!(term.kind(), Kind::Subscript | Kind::Call | Kind::Name));
    plain
        .map(|term| term.replace(&source.negation(term.text())))
        .collect()
}

/// A slip is often made twice: `>` for `>=` in both tests of a line, or two names exchanged in one
/// line or in two nested loops.
fn doubled(source: &Source, singles: &[Splice]) -> Vec<Vec<Splice>> {
    let mut groups = BTreeMap::<_, Vec<Splice>>::new();
    for splice in singles {
        let old = source.text[splice.range.clone()].trim();
        let mut slip = [old, splice.text.as_str()];
        let mut line = source::line_at(&source.text, splice.range.start);
        if old.starts_with(char::is_alphabetic) {
            slip.sort();
            let node = source.root().innermost(splice.range.clone());
            let outer = node.loops().last().filter(|_| node.is_in_head());
            line = outer.map_or(line, Node::line);
        }
        if old.parse::<u64>().is_err() && !["-", "+", "="].contains(&old) {
            groups.entry((line, slip)).or_default().push(splice.clone());
        }
    }
    groups
        .into_values()
        .filter(|group| group.len() > 1)
        .collect()
}

fn signs(node: Node, word: &str) -> Others {
    let Some((_, likely, less)) = SIGNS
        .iter()
        .find(|row| row.0 == word && is_free(node, word))
    else {
        return Vec::new();
    };
    let all = likely.split_whitespace().chain(less.split_whitespace());
    all.map(|other| (other.into(), other == *likely)).collect()
}

/// In a list of jumps, a forgotten sign is as likely as a wrong digit.
fn numbers(node: Node, number: i64, is_signed: bool) -> Others {
    let is_in_list = node.within(Kind::List).is_some();
    let others = [
        (number >= 1).then_some((number - 1, true)),
        number.checked_add(1).map(|next| (next, true)),
        (!is_signed && number <= 3).then_some((-number.max(1), is_in_list)),
        (number >= 2).then_some((number - 2, false)),
        (number <= 2).then(|| (number + 2, false)),
    ];
    let others = others.into_iter().flatten();
    others
        .map(|(other, is_likely)| (other.to_string(), is_likely))
        .collect()
}

fn names(parts: &Parts, node: Node, word: &str, variables: &[Variable]) -> Others {
    let Some(own) = variables
        .iter()
        .find(|variable| variable.name == word && !node.is_declared())
    else {
        return Vec::new();
    };
    let fits =
        |other: &&Variable| other.depth == own.depth && other.scope.contains(&node.range().start);
    let pair = |name: &str| Some(parts.inputs.iter().position(|input| input.text() == name)? / 2);
    let names = BTreeSet::from_iter(variables.iter().filter(fits).map(|variable| variable.name));
    let names = names.into_iter().filter(|&name| name != word);
    let mut others = Vec::from_iter(names.map(|name| {
        (
            name.into(),
            are_twins(name, word) || pair(name).is_some_and(|own| pair(word) == Some(own)),
        )
    }));
    let is_in_call = pattern!("argument|dimension").is_match(node.parent_sort());
    // A 1 beside the board may stand in for a test that is missing, and was never meant.
    let is_seed = parts.is_size(node) && parts.stores().any(|store| node.is_in(store.element));
    if own.depth == 0 && !is_seed && (is_in_call || node.is_child_of(Kind::Subscript)) {
        others.extend(["+", "-"].map(|by| (node.source.spell(&format!("{word} {by} 1")), false)));
    }
    others
}

/// Python finds an unknown name only when it runs. Its use may be mistyped, or its binding.
fn misnamed(source: &Source, variables: &[Variable]) -> impl Iterator<Item = Splice> {
    let mut names = source.all(Kind::Name).collect_vec();
    let is_foreign = |name: Node| {
        name.text() == "int"
            || is_called(name)
            || pattern!("attribute|dotted|keyword|decorator").is_match(name.parent_sort())
    };
    names.retain(|&name| source.is_python() && !is_foreign(name));
    let is_unknown = |name: &Node| {
        variables
            .iter()
            .all(|variable| variable.name != name.text())
    };
    let (unknown, mut bound): (Vec<Node>, Vec<Node>) = names.into_iter().partition(is_unknown);
    bound.retain(|&name| name.is_declared());
    let pairs = iproduct!(unknown, bound);
    pairs
        .flat_map(|(used, bound)| [used.replace(bound.text()), bound.replace(used.text())])
        .unique()
}

fn is_called(name: Node) -> bool {
    name.source.code[name.range().end..].starts_with(['(', '.'])
}

struct Variable<'a> {
    name: &'a str,
    /// How many indexes it takes.
    depth: usize,
    scope: Range<usize>,
}

fn variables(source: &Source) -> Vec<Variable<'_>> {
    let names = source.all(Kind::Name).collect_vec();
    let elements = source.all(Kind::Subscript).collect_vec();
    let is_scope = |node: &Node| match node.kind() {
        Kind::Block | Kind::Loop => !source.is_python(),
        kind => kind == Kind::Function,
    };
    let mut variables = Vec::new();
    for &node in names.iter().filter(|name| name.is_declared()) {
        let name = node.text();
        let uses = elements.iter().filter(|element| element.name() == name);
        let declared = node
            .ancestors()
            .skip(1)
            .take_while(|outer| outer.sort() == "array_declarator")
            .count();
        let depth = uses
            .map(|element| element.indexes().len())
            .fold(declared, usize::max);
        let mut scope = node
            .ancestors()
            .find(is_scope)
            .unwrap_or(source.root())
            .range();
        // Java's fields and Python's globals are seen by functions above them too.
        if source.is_c_family() || node.within(Kind::Function).is_some() {
            scope.start = node.range().start;
        }
        if depth > 0
            || !names
                .iter()
                .any(|other| other.text() == name && is_called(*other))
        {
            variables.push(Variable { name, depth, scope });
        }
    }
    variables
}

/// Whether the sign is an operator, and not part of a type or a declaration.
fn is_free(node: Node, sign: &str) -> bool {
    !pattern!("template|declarator|type_arguments|assignment$").is_match(node.sort())
        || node.sort().ends_with("assignment")
            && (sign != "=" || node.children()[0].kind() != Kind::Other)
}

/// As `n` and `m` are, or `dx` and `dy`: one letter apart, in one place.
fn are_twins(a: &str, b: &str) -> bool {
    let distances = a.bytes().zip(b.bytes()).map(|(a, b)| a.abs_diff(b));
    a.len() == b.len() && distances.map(u32::from).sum::<u32>() == 1
}
