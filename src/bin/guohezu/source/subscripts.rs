//! Checks on subscripts, written into the text.

use super::{Kind, Node, Source, Splice, spliced};

impl Source {
    /// Each index into a fixed array goes through `GUOHEZU_INDEX`. Every line stays where it was.
    pub fn with_checked_subscripts(&self) -> String {
        let declared = Vec::from_iter(self.all(Kind::Name).filter(|name| name.is_declared()));
        // A parameter is only a pointer, and a name that is declared twice may be either.
        let rank = |name: &Node| {
            let sorts = Vec::from_iter(name.ancestors().skip(1).map(Node::sort));
            let layers = sorts.iter().take_while(|&&sort| sort == "array_declarator");
            layers.count() * usize::from(!sorts.contains(&"parameter_declaration"))
        };
        let mut splices: Vec<Splice> = Vec::new();
        for element in self.all(Kind::Subscript) {
            let name = element.name();
            // The address just past the end is a lawful one.
            let is_address = element.parent_sort() == "pointer_expression";
            if is_address || !element.code()[name.len()..].trim_start().starts_with('[') {
                continue;
            }
            let ranks = declared
                .iter()
                .filter(|other| other.text() == name)
                .map(rank);
            for (depth, index) in (0..ranks.min().unwrap_or(0)).zip(element.indexes()) {
                let array = format!("{name}{}", "[0]".repeat(depth));
                splices.extend(index.wrap(&format!("GUOHEZU_INDEX({array}, @)")));
            }
        }
        spliced(&self.text, &splices).unwrap_or(self.text.clone())
    }
}
