//! What a name stands for, and how values pass from one name to another.

use std::collections::BTreeSet;
use std::iter::{repeat, zip};

use super::{Kind, Node, Source};

/// Its spelling, and the function that declares it or else the whole source.
pub type Variable<'a> = (&'a str, Node<'a>);

impl<'a> Node<'a> {
    /// Whether this name is being declared, or in Python bound.
    pub fn is_declared(self) -> bool {
        let Some(parent) = self.parent() else {
            return false;
        };
        match parent.sort() {
            // The index of a loop that is a macro.
            "comma_expression" => {
                self.is_field("left") && self.is_in_head() && !parent.is_child_of(Kind::Other)
            }
            "assignment" | "for_in_clause" => self.is_field("left"),
            "for_statement" if self.source.is_python() => self.is_field("left"),
            "parameters"
            | "typed_parameter"
            | "pattern_list"
            | "tuple_pattern"
            | "reference_declarator" => true,
            "variable_declarator" | "formal_parameter" | "enumerator" => self.is_field("name"),
            _ => {
                self.is_field("declarator")
                    || self.is_field("name") && parent.field("body").is_some()
            }
        }
    }

    /// For a name, or for a member or an element of one.
    pub fn variable(self) -> Variable<'a> {
        let head = self.all(Kind::Name).next().map_or("", Self::text);
        let is_shared = |name: Self| {
            matches!(
                name.parent_sort(),
                "global_statement" | "nonlocal_statement"
            )
        };
        let declares = |function: &Self| {
            let mut own = function.all(Kind::Name).filter(|name| name.text() == head);
            !own.clone().any(is_shared) && own.any(Self::is_declared)
        };
        let scope = self
            .ancestors()
            .find(|outer| outer.kind() == Kind::Function && declares(outer));
        (self.text(), scope.unwrap_or(self.source.root()))
    }

    /// Itself, and each of the program's functions that it may call, however indirectly.
    pub fn reach(self) -> Vec<Self> {
        let (mut reached, mut next) = (vec![self], 0);
        while let Some(&node) = reached.get(next) {
            let callees = node.all(Kind::Call).map(Self::callee);
            for function in callees.filter_map(|callee| self.source.function(callee)) {
                reached.extend((!reached.contains(&function)).then_some(function));
            }
            next += 1;
        }
        reached
    }

    /// Whether it works a truth out by itself, with no function of the program's and no list.
    pub fn is_formula(self) -> bool {
        self.reach().len() == 1 && !self.has_sign(&["in", "not in"])
    }

    pub fn reaches_any(self, targets: &[Self]) -> bool {
        self.reach()
            .into_iter()
            .any(|node| targets.iter().any(|target| target.is_in(node)))
    }

    /// Whether it only defines something, and runs nothing.
    pub fn is_definition(self) -> bool {
        self.kind() == Kind::Function
            || pattern!("definition|class_|import|_specifier").is_match(self.sort())
    }

    /// The value with which a declarator begins.
    pub fn first_value(self) -> Option<Self> {
        self.field("value")
            .filter(|_| self.sort().ends_with("declarator"))
    }
}

impl Source {
    /// Each variable or element that is given a value, and that value.
    pub fn assignments(&self) -> Vec<(Node<'_>, Node<'_>)> {
        let mut all = Vec::new();
        for node in self.nodes() {
            let (target, value) = match node.sides() {
                Some((left, _, right)) if node.kind() == Kind::Assignment => {
                    (Some(left), Some(right))
                }
                _ if node.sort().starts_with("for_") && self.is_python() => {
                    (node.field("left"), node.field("right"))
                }
                _ => (node.first(), node.first_value()),
            };
            let Some((target, value)) = target.zip(value) else {
                continue;
            };
            if !target.sort().contains("pattern") {
                all.push((target, value));
            } else if value.sort() == "expression_list" {
                all.extend(zip(target.children(), value.children()));
            } else {
                all.extend(zip(target.children(), repeat(value)));
            }
        }
        all
    }

    /// What a macro or a variable of this name is first given, or else the node itself.
    pub fn definition<'a>(&'a self, node: Node<'a>) -> Node<'a> {
        let macros = self.of_sort("preproc_def");
        let macros =
            macros.filter_map(|define| Some((define.field("name")?, define.field("value")?)));
        let own = macros
            .chain(self.assignments())
            .find(|(name, _)| name.is_spelt_as(node));
        own.map_or(node, |(_, value)| value)
    }

    /// Each parameter's name, and an argument that is passed for it.
    pub fn passings(&self) -> Vec<(Node<'_>, Node<'_>)> {
        let mut all = Vec::new();
        for call in self.all(Kind::Call) {
            let function = self.function(call.callee());
            let parameters = function.into_iter().flat_map(Node::parameters);
            let names = parameters.filter_map(|parameter| {
                parameter
                    .all(Kind::Name)
                    .find(|name| name.text() == parameter.name())
            });
            all.extend(zip(names, call.arguments()));
        }
        all
    }

    /// Each variable that stands for an input, with its place in the input. A parameter does so if
    /// it never gets another value.
    pub(super) fn aliases<'a>(&'a self, inputs: &[Node<'a>]) -> Vec<(Variable<'a>, usize)> {
        let variables =
            |(name, argument): (Node<'a>, Node<'a>)| (name.variable(), argument.variable());
        let (own, outer): (Vec<_>, Vec<_>) =
            self.passings().into_iter().partition(|(name, argument)| {
                name.within(Kind::Function) == argument.within(Kind::Function)
            });
        let [own, outer] =
            [own, outer].map(|pairs| Vec::from_iter(pairs.into_iter().map(variables)));
        let mut steady = outer.clone();
        steady.retain(|(parameter, argument)| {
            outer
                .iter()
                .all(|(passed, other)| passed != parameter || other == argument)
                && own
                    .iter()
                    .all(|(passed, other)| passed != parameter || other == parameter)
        });
        let mut aliases = Vec::from_iter(inputs.iter().map(|input| input.variable()).zip(0..));
        let mut next = 0;
        while let Some(&(known, place)) = aliases.get(next) {
            let passed = steady.extract_if(.., |(_, argument)| *argument == known);
            aliases.extend(passed.map(|(parameter, _)| (parameter, place)));
            next += 1;
        }
        aliases
    }

    /// The variables and functions through which the printed values come, other than the `inputs`.
    /// Of a function that is `called`, it is the returned ones.
    pub(super) fn counts<'a>(
        &'a self,
        inputs: &[Node],
        called: Option<Node<'a>>,
    ) -> BTreeSet<&'a str> {
        // A size may be spelt with the grid, which may well hold counts.
        let is_given = |input: &&Node| called.is_none() || input.kind() == Kind::Name;
        let is_input = |name: &str| {
            inputs
                .iter()
                .filter(is_given)
                .any(|input| input.name() == name)
        };
        let printed = self.prints().into_iter().flat_map(|(_, values)| values);
        let mut found: BTreeSet<&str> = match called {
            Some(function) => [function.name()].into(),
            None => printed.flat_map(carried).collect(),
        };
        let mut flows = self.assignments();
        for (parameter, argument) in self.passings() {
            flows.push((parameter, argument));
            // It may be passed by reference.
            flows.extend((argument.kind() == Kind::Name).then_some((argument, parameter)));
        }
        for function in self.all(Kind::Function) {
            flows.extend(
                function
                    .returns()
                    .iter()
                    .map(|&(_, value)| (function, value)),
            );
        }
        flows.retain(|(target, _)| !is_input(target.name()));
        while let Some(index) = flows.iter().position(|flow| found.contains(flow.0.name())) {
            found.extend(carried(flows.swap_remove(index).1));
        }
        found.retain(|name| !is_input(name));
        found
    }
}

/// The names whose values go into this one, as against those that index, choose or size.
fn carried(value: Node<'_>) -> Vec<&str> {
    let is_conversion = || ["max", "min", "int", "str", "abs"].contains(&value.callee());
    match value.kind() {
        _ if pattern!("creation|comprehension|^argument_list").is_match(value.sort()) => Vec::new(),
        _ if value.has_sign(&["==", "!=", "<", "<=", ">", ">="]) => Vec::new(),
        _ if value.sort().contains("unary") && value.code().starts_with('!') => Vec::new(),
        _ if value.has_sign(&["*"]) && value.code().starts_with('[') => Vec::new(),
        Kind::Call if is_conversion() => value.arguments().into_iter().flat_map(carried).collect(),
        // Each name before the brackets, as in `board.ways[i][j]`.
        Kind::Name | Kind::Subscript | Kind::Call => {
            let head = value.code().split(['[', '(']).next().unwrap_or_default();
            head.split(['.', '-', '>']).map(str::trim).collect()
        }
        _ if value.sort() == "field_identifier" => vec![value.text()],
        _ => {
            let mut parts = value.children();
            parts.retain(|part| Some(part.bare()) != value.condition());
            parts.into_iter().flat_map(carried).collect()
        }
    }
}
