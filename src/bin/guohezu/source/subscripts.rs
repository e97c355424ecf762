//! Checks on subscripts, written into the text.

use super::{Kind, Node, Source, Splice, spliced};

impl Source {
    /// Each index into a fixed array goes through `GUOHEZU_INDEX`. Every line stays where it was.
    pub fn with_checked_subscripts(&self) -> String {
        let is_declarator = |name: &Node| {
            name.parent().is_some_and(|it| {
                it.fields("declarator").contains(name) || it.sort() == "reference_declarator"
            })
        };
        let declared = Vec::from_iter(self.all(Kind::Name).into_iter().filter(is_declarator));
        // A parameter is only a pointer, and a name that is declared twice may be either.
        let rank = |name: &str| {
            let rank = |it: &Node| {
                it.ancestors()
                    .skip(1)
                    .take_while(|it| it.sort() == "array_declarator")
                    .count()
            };
            let is_parameter = |it: &Node| {
                it.ancestors()
                    .any(|it| it.sort() == "parameter_declaration")
            };
            let all = declared.iter().filter(|it| it.text() == name);
            all.map(|it| if is_parameter(it) { 0 } else { rank(it) })
                .min()
                .unwrap_or(0)
        };
        let mut splices: Vec<Splice> = Vec::new();
        for element in self.all(Kind::Subscript) {
            let name = element.name();
            // The address just past the end is a lawful one.
            let is_address = element
                .parent()
                .is_some_and(|it| it.sort() == "pointer_expression");
            let is_plain =
                element.code()[name.len()..].trim_start().starts_with('[') && !is_address;
            for (depth, index) in element
                .indexes()
                .into_iter()
                .take(if is_plain { rank(name) } else { 0 })
                .enumerate()
            {
                splices.extend(
                    index.wrap(&format!("GUOHEZU_INDEX({name}{}, @)", "[0]".repeat(depth))),
                );
            }
        }
        spliced(&self.text, &splices).unwrap_or(self.text.clone())
    }
}
