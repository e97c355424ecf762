//! One token for another, anywhere. Tokens come from the text, so those in macros count too.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Proposal;
use crate::source::{Edit, Family, Kind, Node, Source, Splice};

/// Each with what is most often meant in its place, and then with what is less often.
const SIGNS: [(&str, &str, &str); 28] = [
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
];

/// The likeliest first.
pub fn tokens(source: &Source) -> Vec<Proposal> {
    let (mut near, mut far) = (Vec::new(), Vec::new());
    let variables = variables(source);
    let lexer = pattern!(
        r"(?m)^\s*(?:# *(?:include|pragma)|import|from|using|package)\b.*|\w+(?:\.\d+)?|\*\*|//|<<|>>|->|&&|\|\||\+\+|--|[-+*/%<>=!]=?"
    );
    for token in lexer.find_iter(&source.code) {
        let (word, range) = (token.as_str(), token.range());
        let node = source.root().innermost(range.clone());
        let in_step = node.ancestors().any(|it| {
            it.parent()
                .is_some_and(|parent| parent.field("update") == Some(it))
        });
        let family = match word {
            _ if in_step => Family::Slip,
            "<" | "<=" | ">" | ">=" => Family::Comparison,
            "/" if source.is_python() => Family::Whole,
            _ => Family::Logic,
        };
        let add = |list: &mut Vec<Proposal>, text: &str| {
            list.push(vec![Edit {
                family,
                splices: vec![Splice::new(range.clone(), text)],
            }])
        };
        let is_operand = source.code[..range.start]
            .trim_end()
            .ends_with(|c: char| c.is_alphanumeric() || ")]_".contains(c));
        if let Some((_, likely, less)) = SIGNS.iter().find(|(sign, ..)| *sign == word)
            && is_free(node, word)
        {
            likely
                .split_whitespace()
                .filter(|&it| it != "//" || source.is_python())
                .for_each(|sign| add(&mut near, sign));
            less.split_whitespace()
                .filter(|&it| it != "==" || word != "=" || node.within(Kind::Parentheses).is_some())
                .for_each(|sign| add(&mut far, sign));
        }
        if ["!", "not"].contains(&word) || word == "-" && !is_operand {
            let end = source.code.len() - source.code[range.end..].trim_start_matches(' ').len();
            near.insert(
                0,
                vec![Edit {
                    family,
                    splices: vec![Splice::new(range.start..end, "")],
                }],
            );
        } else if let Ok(number) = word.parse::<i64>() {
            [number - 1, number + 1]
                .iter()
                .filter(|&&it| it >= 0)
                .for_each(|it| add(&mut near, &it.to_string()));
            let is_signed = source.code[..range.start].trim_end().ends_with(['-', '+']);
            let others = [
                (-number.max(1), !is_signed && number <= 3),
                (number - 2, number >= 2),
                (number + 2, number <= 2),
            ];
            let in_list = node.ancestors().any(|it| {
                pattern!("initializer|list|tuple").is_match(it.sort())
                    && !it.sort().contains("argument")
            });
            others.iter().filter(|it| it.1).for_each(|(it, _)| {
                add(
                    if in_list && *it < 0 {
                        &mut near
                    } else {
                        &mut far
                    },
                    &it.to_string(),
                )
            });
        } else if let Some(own) = variables
            .iter()
            .find(|it| it.name == word)
            .filter(|_| !is_declared(node))
        {
            let in_scope = variables.iter().filter(|it| {
                it.name != word && it.depth == own.depth && it.scope.contains(&range.start)
            });
            for name in BTreeSet::from_iter(in_scope.map(|it| it.name)) {
                add(
                    if are_twins(name, word) {
                        &mut near
                    } else {
                        &mut far
                    },
                    name,
                );
            }
            let is_index = node.parent().is_some_and(|it| {
                it.kind() == Kind::Subscript
                    || it.sort().contains("argument")
                    || it.sort().contains("dimension")
            });
            for by in ["+", "-"]
                .into_iter()
                .filter(|_| own.depth == 0 && is_index)
            {
                add(&mut far, &source.spell(&format!("{word} {by} 1")));
            }
        }
    }
    for condition in source.all(Kind::If).into_iter().filter_map(Node::condition) {
        let term = condition
            .descendants()
            .into_iter()
            .filter(|it| matches!(it.kind(), Kind::Subscript | Kind::Call | Kind::Name));
        let is_tested = |it: &Node| {
            *it == condition
                || it
                    .parent()
                    .and_then(Node::sides)
                    .is_some_and(|(_, sign, _)| ["&&", "||", "and", "or"].contains(&sign))
        };
        let negated = |it: Node| {
            vec![Edit {
                family: Family::Logic,
                splices: vec![it.replace(&source.negation(it.text()))],
            }]
        };
        near.extend(term.filter(is_tested).map(negated));
    }
    [near, far].concat()
}

struct Variable<'a> {
    name: &'a str,
    /// How many indexes it takes.
    depth: usize,
    scope: Range<usize>,
}

fn variables(source: &Source) -> Vec<Variable<'_>> {
    let names = source.all(Kind::Name);
    let elements = source.all(Kind::Subscript);
    let depth = |name: &str| {
        elements
            .iter()
            .filter(|it| it.name() == name)
            .map(|it| it.indexes().len())
            .max()
            .unwrap_or(0)
    };
    let is_variable = |name: &&Node| {
        let is_used = |other: &Node| {
            other.text() == name.text() && source.code[other.range().end..].starts_with(['(', '.'])
        };
        is_declared(**name) && (depth(name.text()) > 0 || !names.iter().any(is_used))
    };
    let variable = |name: &Node<'_>| {
        let bounds = |it: &Node| {
            it.kind() == Kind::Function
                || !source.is_python() && matches!(it.kind(), Kind::Block | Kind::Loop)
        };
        let scope = name
            .ancestors()
            .find(bounds)
            .unwrap_or(source.root())
            .range();
        // Java's fields and Python's globals are seen by functions above them too.
        let is_global = name.within(Kind::Function).is_none() && !source.is_c_family();
        (
            name.range(),
            if is_global {
                scope.start
            } else {
                name.range().start
            }..scope.end,
        )
    };
    let described = names.iter().filter(is_variable).map(variable);
    described
        .map(|(name, scope)| Variable {
            name: &source.text[name.clone()],
            depth: depth(&source.text[name]),
            scope,
        })
        .collect()
}

/// Whether this name is being declared, or in Python bound.
fn is_declared(name: Node) -> bool {
    let Some(parent) = name.parent() else {
        return false;
    };
    let is_own = ["declarator", "name", "left"].map(|field| parent.fields(field).contains(&name));
    let is_macro_index = parent.sort() == "comma_expression"
        && parent
            .parent()
            .and_then(Node::parent)
            .is_some_and(|it| it.kind() == Kind::Loop)
        && is_own[2];
    let binds = name.source.is_python()
        && (parent.sort().contains("pattern")
            || parent.sort() == "parameters"
            || is_own[2]
                && ["assignment", "for_statement", "for_in_clause"].contains(&parent.sort()));
    is_own[0] || is_own[1] && parent.kind() != Kind::Call || is_macro_index || binds
}

/// Whether the sign is an operator, and not part of a type or a declaration.
fn is_free(node: Node, sign: &str) -> bool {
    !pattern!("template|declarator|type_arguments|assignment$").is_match(node.sort())
        || node.sort().ends_with("assignment")
            && (sign != "=" || node.children()[0].kind() != Kind::Other)
}

/// As `n` and `m` are, or `dx` and `dy`: one letter apart, in one place.
fn are_twins(a: &str, b: &str) -> bool {
    a.len() == b.len()
        && a.bytes()
            .zip(b.bytes())
            .map(|(a, b)| u32::from(a.abs_diff(b)))
            .sum::<u32>()
            == 1
}
