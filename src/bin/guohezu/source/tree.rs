//! Syntax trees, with the few kinds of node that C, C++, Java and Python have in common.

use std::iter::successors;
use std::ops::Range;

use tree_sitter::{Parser, Tree};

use super::{Syntax, code};

pub struct Source {
    pub text: String,
    /// The text without its comments, or what its strings hold.
    pub code: String,
    pub syntax: Syntax,
    tree: Tree,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    node: tree_sitter::Node<'a>,
    pub source: &'a Source,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Name,
    String,
    Subscript,
    Call,
    Assignment,
    Binary,
    Choice,
    Parentheses,
    /// One that holds no other.
    Statement,
    Declaration,
    Return,
    If,
    Loop,
    Block,
    Function,
    Other,
}

impl Source {
    pub fn parse(text: &str, syntax: Syntax) -> Self {
        let grammar = match syntax {
            Syntax::C | Syntax::Cpp => tree_sitter_cpp::LANGUAGE,
            Syntax::Java => tree_sitter_java::LANGUAGE,
            Syntax::Python => tree_sitter_python::LANGUAGE,
        };
        let mut parser = Parser::new();
        let is_set = parser.set_language(&grammar.into());
        is_set.expect("the grammar fits the parser");
        let tree = parser.parse(with_plain_loops(code(text, Some(syntax), true)), None);
        Self {
            text: text.into(),
            code: code(text, Some(syntax), false),
            syntax,
            tree: tree.expect("parsing is never cancelled"),
        }
    }

    pub fn root(&self) -> Node<'_> {
        Node {
            node: self.tree.root_node(),
            source: self,
        }
    }

    pub fn all(&self, kind: Kind) -> Vec<Node<'_>> {
        self.root().all(kind)
    }

    pub fn nodes(&self) -> Vec<Node<'_>> {
        self.root().descendants()
    }

    /// What its `if`s and its choices test.
    pub fn conditions(&self) -> Vec<Node<'_>> {
        let all = [self.all(Kind::If), self.all(Kind::Choice)].concat();
        all.into_iter().filter_map(Node::condition).collect()
    }

    pub fn is_python(&self) -> bool {
        self.syntax == Syntax::Python
    }

    pub fn is_c_family(&self) -> bool {
        matches!(self.syntax, Syntax::C | Syntax::Cpp)
    }
}

/// A loop that is a macro, as in `rep(i, 0, n)`, parses once its name reads `if`.
fn with_plain_loops(mut text: String) -> String {
    let defined = pattern!(r"# *define +(\w+)\([^)]*\)\s*(?:for|while)\b").captures_iter(&text);
    let names: Vec<String> = defined.map(|found| found[1].into()).collect();
    for call in pattern!(r"#.*|(\s?\b(\w+)) *\(").captures_iter(&text.clone()) {
        // A name of one letter takes the space before it too.
        let mut places = [call.get(2), call.get(1)].into_iter().flatten();
        if let Some(place) = places.find(|it| it.len() >= 2)
            && names.iter().any(|name| *name == call[2])
        {
            text.replace_range(place.range(), &format!("{:1$}", "if", place.len()));
        }
    }
    text
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl<'a> Node<'a> {
    fn with(self, node: tree_sitter::Node<'a>) -> Self {
        Self { node, ..self }
    }

    pub fn kind(self) -> Kind {
        match self.node.kind() {
            "identifier" => Kind::Name,
            "string_literal" | "char_literal" | "character_literal" | "string" => Kind::String,
            "subscript_expression" | "array_access" | "subscript" => Kind::Subscript,
            "call_expression" | "method_invocation" | "call" => Kind::Call,
            "assignment_expression" | "assignment" | "augmented_assignment" => Kind::Assignment,
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Kind::Binary,
            "conditional_expression" | "ternary_expression" => Kind::Choice,
            "parenthesized_expression" | "condition_clause" => Kind::Parentheses,
            "expression_statement" | "break_statement" | "continue_statement" => Kind::Statement,
            "declaration" | "local_variable_declaration" | "field_declaration" => Kind::Declaration,
            "return_statement" => Kind::Return,
            "if_statement" if !pattern!(r"^if\b").is_match(self.text()) => Kind::Loop,
            "if_statement" | "elif_clause" => Kind::If,
            "for_statement"
            | "while_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "do_statement" => Kind::Loop,
            "compound_statement" | "block" | "translation_unit" | "module" | "class_body"
            | "program" => Kind::Block,
            "function_definition" | "method_declaration" => Kind::Function,
            _ => Kind::Other,
        }
    }

    /// The grammar's own name for it.
    pub fn sort(self) -> &'a str {
        self.node.kind()
    }

    pub fn range(self) -> Range<usize> {
        self.node.byte_range()
    }

    pub fn text(self) -> &'a str {
        &self.source.text[self.range()]
    }

    pub fn code(self) -> &'a str {
        &self.source.code[self.range()]
    }

    pub fn line(self) -> u32 {
        super::line_at(&self.source.text, self.range().start)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        Some(self.with(self.node.child_by_field_name(name)?))
    }

    pub fn fields(self, name: &str) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let nodes = self.node.children_by_field_name(name, &mut cursor);
        nodes.map(|node| self.with(node)).collect()
    }

    pub fn children(self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let nodes = self.node.named_children(&mut cursor);
        nodes.map(|node| self.with(node)).collect()
    }

    pub fn parent(self) -> Option<Self> {
        self.node.parent().map(|node| self.with(node))
    }

    /// Itself, and then outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| node.parent())
    }

    pub fn within(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|node| node.kind() == kind)
    }

    /// Itself and all within it, in the order of the text.
    pub fn descendants(self) -> Vec<Self> {
        let (mut found, mut stack) = (Vec::new(), vec![self]);
        while let Some(node) = stack.pop() {
            found.push(node);
            stack.extend(node.children().into_iter().rev());
        }
        found
    }

    pub fn all(self, kind: Kind) -> Vec<Self> {
        let nodes = self.descendants().into_iter();
        nodes.filter(|node| node.kind() == kind).collect()
    }

    /// The smallest node within it that holds these bytes.
    pub fn innermost(self, Range { start, end }: Range<usize>) -> Self {
        let inner = self.node.named_descendant_for_byte_range(start, end);
        self.with(inner.unwrap_or(self.node))
    }

    pub fn is_in(self, other: Self) -> bool {
        other.range().start <= self.range().start && self.range().end <= other.range().end
    }

    /// Without the brackets around it.
    pub fn bare(self) -> Self {
        match (self.kind(), self.children().pop()) {
            (Kind::Parentheses, Some(inner)) => inner.bare(),
            _ => self,
        }
    }

    /// The first name in it, as `f` in `f[i][j]`, in `f(i, j)` or in `f[30] = {}`.
    pub fn name(self) -> &'a str {
        let named = self.field("name").or(self.field("declarator"));
        let mut nodes = named.unwrap_or(self).descendants().into_iter();
        let name = nodes.find(|it| ["identifier", "field_identifier"].contains(&it.sort()));
        name.map_or("", Self::text)
    }

    /// `i` and `j` in `f[i][j]`. None for any other node, or for `f[i]` within that.
    pub fn indexes(self) -> Vec<Self> {
        let is_inner = self.parent().is_some_and(|it| {
            it.kind() == Kind::Subscript && it.range().start == self.range().start
        });
        let layers = successors(Some(self).filter(|_| !is_inner), |node| {
            node.children().first().copied()
        });
        let index = |layer: Self| match layer.children().pop()? {
            list if list.sort() == "subscript_argument_list" => list.children().pop(),
            index => Some(index),
        };
        let layers = layers.take_while(|node| node.kind() == Kind::Subscript);
        let mut indexes: Vec<Self> = layers.filter_map(index).collect();
        indexes.reverse();
        indexes
    }

    pub fn arguments(self) -> Vec<Self> {
        self.field("arguments").map_or(Vec::new(), Self::children)
    }

    /// Of a function.
    pub fn parameters(self) -> Vec<Self> {
        let mut nodes = self.descendants().into_iter();
        let list = nodes.find(|node| node.sort().contains("parameter"));
        list.map_or(Vec::new(), Self::children)
    }

    /// Each `return` in it that has a value, and that value.
    pub fn returns(self) -> Vec<(Self, Self)> {
        let with_value = |it: Self| Some((it, it.children().pop()?));
        let statements = self.all(Kind::Return).into_iter();
        statements.filter_map(with_value).collect()
    }

    /// The two sides of an assignment or an operator, and the sign between them.
    pub fn sides(self) -> Option<(Self, &'a str, Self)> {
        let (left, right) = (*self.children().first()?, self.children().pop()?);
        let is_binary = matches!(self.kind(), Kind::Assignment | Kind::Binary) && left != right;
        let sign = self.source.code.get(left.range().end..right.range().start);
        Some((left, sign.filter(|_| is_binary)?.trim(), right))
    }

    /// Whether it is an assignment or an operator with one of these signs.
    pub fn has_sign(self, signs: &[&str]) -> bool {
        self.sides().is_some_and(|it| signs.contains(&it.1))
    }

    pub fn is_child_of(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.kind() == kind)
    }

    pub fn is_if_without_else(self) -> bool {
        self.kind() == Kind::If && self.field("alternative").is_none()
    }

    pub fn outermost_loop(self) -> Option<Self> {
        self.ancestors().filter(|it| it.kind() == Kind::Loop).last()
    }

    /// What an `if` or a choice tests.
    pub fn condition(self) -> Option<Self> {
        let of_python =
            || (self.kind() == Kind::Choice).then(|| self.children().get(1).copied())?;
        Some(self.field("condition").or_else(of_python)?.bare())
    }

    /// The statement that it is part of.
    pub fn statement(self) -> Option<Self> {
        use Kind::*;
        let kinds = [Statement, Declaration, Return, If, Loop];
        self.ancestors().find(|node| kinds.contains(&node.kind()))
    }

    /// The `if` whose whole first branch this statement is.
    pub fn guard(self) -> Option<Self> {
        let is_wrapper = |it: &Self| it.kind() == Kind::Block && it.children().len() == 1;
        let branch = self.parent().filter(is_wrapper).unwrap_or(self);
        let guard = branch.parent().filter(|it| it.kind() == Kind::If)?;
        (guard.field("consequence") == Some(branch)).then_some(guard)
    }
}
