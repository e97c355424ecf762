//! Patterns that look like the code that they match, such as `F[I][0] = 1`.
//!
//! A pattern is written once, as for C, and parsed by the source's own grammar. A capital letter
//! stands for any node, and for the same text wherever it comes again.

use std::collections::HashMap;
use std::iter::zip;
use std::sync::{LazyLock, Mutex};

use super::{Kind, Node, Source, Syntax};

impl Source {
    /// Each node that is like the pattern, with what its letters stand for.
    pub fn find<const N: usize>(&self, pattern: &'static str) -> Vec<(Node<'_>, [Node<'_>; N])> {
        self.root().find(pattern)
    }
}

impl<'a> Node<'a> {
    /// What the letters stand for, in the order in which they first come.
    pub fn like<const N: usize>(self, pattern: &'static str) -> Option<[Self; N]> {
        self.fitting(parsed(pattern, self.source.syntax))
    }

    pub fn find<const N: usize>(self, pattern: &'static str) -> Vec<(Self, [Self; N])> {
        let pattern = parsed(pattern, self.source.syntax);
        let alike = self
            .descendants()
            .filter(|node| node.sort() == pattern.sort());
        alike
            .filter_map(|node| Some((node, node.fitting(pattern)?)))
            .collect()
    }

    fn fitting<const N: usize>(self, pattern: Node<'static>) -> Option<[Self; N]> {
        let mut letters = Vec::new();
        let fits = self.fits(pattern, &mut letters);
        let nodes = Vec::from_iter(letters.into_iter().map(|(_, node)| node));
        nodes.try_into().ok().filter(|_| fits)
    }

    fn fits(self, pattern: Node<'static>, letters: &mut Vec<(&'static str, Self)>) -> bool {
        let (letter, pattern) = (pattern.text(), pattern.bare());
        if pattern.kind() == Kind::Name
            && letter.len() == 1
            && letter.starts_with(char::is_uppercase)
        {
            if let Some((_, known)) = letters.iter().find(|bound| bound.0 == letter) {
                return known.is_spelt_as(self);
            }
            letters.push((letter, self));
            return true;
        }
        let own = self.bare();
        own.sort() == pattern.sort()
            && own.signs() == pattern.signs()
            && zip(own.children(), pattern.children())
                .all(|(child, wanted)| child.fits(wanted, letters))
    }

    pub fn is_spelt_as(self, other: Node) -> bool {
        let [own, other] = [self.text(), other.text()].map(|text| text.replace(' ', ""));
        own == other
    }

    /// What stands around and between its children.
    fn signs(self) -> Vec<&'a str> {
        let (mut signs, mut from) = (Vec::new(), self.range().start);
        for child in self.children() {
            signs.push(self.source.code[from..child.range().start].trim());
            from = child.range().end;
        }
        signs.push(self.source.code[from..self.range().end].trim());
        signs
    }
}

fn parsed(pattern: &'static str, syntax: Syntax) -> Node<'static> {
    type Parsed = HashMap<(&'static str, Syntax), Node<'static>>;
    static PARSED: LazyLock<Mutex<Parsed>> = LazyLock::new(Mutex::default);
    let mut all = PARSED.lock().expect("the patterns are valid");
    *all.entry((pattern, syntax)).or_insert_with(|| {
        let (before, code, after) = match syntax {
            Syntax::Python => ("", super::style::as_python(pattern), ""),
            _ if pattern.ends_with(';') => ("class z { void z() { ", pattern.into(), " } };"),
            _ => ("class z { void z() { z = ", pattern.into(), "; } };"),
        };
        let source = Box::leak(Source::parse(&[before, &code, after].concat(), syntax).into());
        Source::root(source).innermost(before.len()..before.len() + code.len())
    })
}
