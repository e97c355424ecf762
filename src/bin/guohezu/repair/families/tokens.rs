//! One token for another, anywhere. Tokens come from the text, so those in macros count too.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use itertools::{Itertools, iproduct};
use regex_lite::Match;

use super::Proposal;
use crate::source::{Edit, Family, Kind, Node, Source, Splice};

/// Each with what is most often meant in its place, and then with what is less often.
const SIGNS: [(&str, &str, &str); 29] = [
    ("<", "<=", "> >= == !="),
    ("<=", "<", ">= > == !="),
    (">", ">=", "< <= == !="),
    (">=", ">", "<= < == !="),
    ("==", "!=", "<= >= < > ="),
    ("!=", "==", "< > <= >="),
    ("&&", "||", ""),
    ("||", "&&", ""),
    ("and", "or", ""),
    ("or", "and", ""),
    ("+", "-", "*"),
    ("-", "+", "*"),
    ("*", "+", "-"),
    ("/", "//", "* %"),
    ("%", "", "/ *"),
    ("++", "--", ""),
    ("--", "++", ""),
    ("=", "+=", "== -="),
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
    ("elif", "if", ""),
];

/// What may stand in a token's place, and whether that is likely.
type Others = Vec<(String, bool)>;

/// The likeliest first.
pub fn tokens(source: &Source) -> Vec<Proposal> {
    let (mut near, mut far) = (Vec::new(), Vec::new());
    let proposal = |family, splice| {
        let splices = vec![splice];
        vec![Edit { family, splices }]
    };
    let variables = variables(source);
    let lexer = pattern!(
        r"(?m)^\s*(?:# *(?:include|pragma)|import|from|using|package)\b.*|\w+(?:\.\d+)?|\*\*|//|<<|>>|->|&&|\|\||\+\+|--|[-+*/%<>=!]=?"
    );
    for token in lexer.find_iter(&source.code) {
        let (word, range) = (token.as_str(), token.range());
        let node = source.root().innermost(range.clone());
        let is_step = |it: Node| it.parent().and_then(|parent| parent.field("update")) == Some(it);
        let family = match word {
            _ if node.ancestors().any(is_step) => Family::Slip,
            "<" | "<=" | ">" | ">=" => Family::Comparison,
            "/" if source.is_python() => Family::Whole,
            _ => Family::Logic,
        };
        let before = source.code[..range.start].trim_end();
        let is_unary = !before.ends_with(|c: char| c.is_alphanumeric() || ")]_".contains(c));
        let is_chained = word == "else" && source.code[range.end..].starts_with(" if");
        if ["!", "not"].contains(&word) || word == "-" && is_unary || is_chained {
            let end = source.code.len() - source.code[range.end..].trim_start_matches(' ').len();
            near.insert(0, proposal(family, Splice::new(range.start..end, "")));
        }
        // These would seldom compile, and each batch with an error is compiled again.
        let is_size = node.parent().and_then(|it| it.field("size")) == Some(node);
        let is_filled = node.ancestors().any(|it| it.sort() == "init_declarator");
        if word == "-" && is_unary || is_size && is_filled {
            continue;
        }
        let others = match word.parse() {
            Ok(number) => numbers(node, number, before.ends_with(['-', '+'])),
            Err(_) => [signs(node, word), names(node, token, &variables)].concat(),
        };
        for (other, is_likely) in others {
            let list = if is_likely { &mut near } else { &mut far };
            // Nobody writes `n - 0`.
            let splice = match node.parent().and_then(Node::sides) {
                Some((left, "+" | "-", right)) if right == node && other == "0" => {
                    Splice::new(left.range().end..range.end, "")
                }
                _ => Splice::new(range.clone(), other),
            };
            list.push(proposal(family, splice));
        }
    }
    for condition in source.all(Kind::If).into_iter().filter_map(Node::condition) {
        for term in condition.descendants() {
            let joins = |it: Node| it.has_sign(&["&&", "||", "and", "or"]);
            if matches!(term.kind(), Kind::Subscript | Kind::Call | Kind::Name)
                && (term == condition || term.parent().is_some_and(joins))
            {
                let negated = term.replace(&source.negation(term.text()));
                near.push(proposal(Family::Logic, negated));
            }
        }
    }
    // Of the unlikely ones, one of the numbers read for another is the least so.
    let inputs = Vec::from_iter(source.inputs().into_iter().map(Node::text));
    let is_mix_up = |Splice { range, text }: &Splice| {
        inputs.contains(&&source.text[range.clone()]) && inputs.contains(&&**text)
    };
    far.sort_by_key(|edits| !is_mix_up(&edits[0].splices[0]));
    let doubled = doubled(source, &near);
    near.extend(misnamed(source, &variables).map(|it| proposal(Family::Slip, it)));
    [doubled, near, far].concat()
}

/// A slip is often made twice in a line: `>` for `>=` in both tests, or `n` and `m` exchanged.
fn doubled(source: &Source, singles: &[Proposal]) -> Vec<Proposal> {
    let mut groups = BTreeMap::<_, Proposal>::new();
    for edit in singles.iter().flatten() {
        let Splice { range, text } = &edit.splices[0];
        let (old, new) = (source.text[range.clone()].trim(), text.as_str());
        let mut slip = [old, new];
        if old.starts_with(char::is_alphabetic) {
            slip.sort();
        }
        if old.parse::<u64>().is_err() && !["-", "+", "="].contains(&old) {
            let group = groups.entry((edit.line(source), slip)).or_default();
            group.push(edit.clone());
        }
    }
    groups.into_values().filter(|it| it.len() > 1).collect()
}

fn signs(node: Node, word: &str) -> Others {
    let Some((_, likely, less)) = SIGNS.iter().find(|it| it.0 == word && is_free(node, word))
    else {
        return Vec::new();
    };
    let fits = |sign: &&str| match (word, *sign) {
        (_, "//") => node.source.is_python(),
        ("=", "==") => node.within(Kind::Parentheses).is_some(),
        _ => true,
    };
    let all = likely.split_whitespace().chain(less.split_whitespace());
    all.filter(fits)
        .map(|it| (it.into(), it == *likely))
        .collect()
}

/// In a list of jumps, a forgotten sign is as likely as a wrong digit.
fn numbers(node: Node, number: i64, is_signed: bool) -> Others {
    let is_list = |sort: &str| {
        pattern!("initializer|list|tuple").is_match(sort) && !sort.contains("argument")
    };
    let is_in_list = node.ancestors().map(Node::sort).any(is_list);
    let others = [
        (number >= 1).then_some((number - 1, true)),
        number.checked_add(1).map(|next| (next, true)),
        (!is_signed && number <= 3).then_some((-number.max(1), is_in_list)),
        (number >= 2).then_some((number - 2, false)),
        (number <= 2).then(|| (number + 2, false)),
    ];
    let others = others.into_iter().flatten();
    others
        .map(|(it, is_likely)| (it.to_string(), is_likely))
        .collect()
}

fn names(node: Node, token: Match, variables: &[Variable]) -> Others {
    let word = token.as_str();
    let Some(own) = variables
        .iter()
        .find(|it| it.name == word && !is_declared(node))
    else {
        return Vec::new();
    };
    let fits = |it: &&Variable| it.depth == own.depth && it.scope.contains(&token.start());
    let names = BTreeSet::from_iter(variables.iter().filter(fits).map(|it| it.name));
    let names = names.into_iter().filter(|&name| name != word);
    let mut others = Vec::from_iter(names.map(|name| (name.into(), are_twins(name, word))));
    let is_in_call = pattern!("argument|dimension").is_match(node.parent().map_or("", Node::sort));
    if own.depth == 0 && (is_in_call || node.is_child_of(Kind::Subscript)) {
        others.extend(["+", "-"].map(|by| (node.source.spell(&format!("{word} {by} 1")), false)));
    }
    others
}

/// Python finds an unknown name only when it runs. Its use may be mistyped, or its binding.
fn misnamed(source: &Source, variables: &[Variable]) -> impl Iterator<Item = Splice> {
    let mut names = source.all(Kind::Name);
    let is_foreign = |it: Node| {
        let parent = it.parent().map_or("", Node::sort);
        it.text() == "int"
            || is_called(it)
            || pattern!("attribute|dotted|keyword|decorator").is_match(parent)
    };
    names.retain(|&it| source.is_python() && !is_foreign(it));
    let is_unknown = |name: &Node| variables.iter().all(|it| it.name != name.text());
    let (unknown, mut bound): (Vec<Node>, Vec<Node>) = names.into_iter().partition(is_unknown);
    bound.retain(|&it| is_declared(it));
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
    let (names, elements) = (source.all(Kind::Name), source.all(Kind::Subscript));
    let is_scope = |it: &Node| match it.kind() {
        Kind::Block | Kind::Loop => !source.is_python(),
        kind => kind == Kind::Function,
    };
    let mut variables = Vec::new();
    for &node in names.iter().filter(|&&name| is_declared(name)) {
        let name = node.text();
        let uses = elements.iter().filter(|it| it.name() == name);
        let depth = uses.map(|it| it.indexes().len()).max().unwrap_or(0);
        let mut scope = node
            .ancestors()
            .find(is_scope)
            .unwrap_or(source.root())
            .range();
        // Java's fields and Python's globals are seen by functions above them too.
        if source.is_c_family() || node.within(Kind::Function).is_some() {
            scope.start = node.range().start;
        }
        if depth > 0 || !names.iter().any(|it| it.text() == name && is_called(*it)) {
            variables.push(Variable { name, depth, scope });
        }
    }
    variables
}

/// Whether this name is being declared, or in Python bound.
fn is_declared(name: Node) -> bool {
    let Some(parent) = name.parent() else {
        return false;
    };
    let is = |field| parent.fields(field).contains(&name);
    let is_in_head = parent.parent().is_some_and(|it| it.is_child_of(Kind::Loop));
    let binds = match parent.sort() {
        // The index of a loop that is a macro.
        "comma_expression" => is("left") && is_in_head,
        _ if !name.source.is_python() => false,
        "assignment" | "for_statement" | "for_in_clause" => is("left"),
        sort => sort == "parameters" || sort.contains("pattern"),
    };
    binds || is("declarator") || is("name") && parent.kind() != Kind::Call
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
