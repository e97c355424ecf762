//! Many variants of a C or C++ source in one checked build, which runs them in turn.

use itertools::Itertools;

use super::c::{self, BOUNDS, OVERFLOW};
use super::headers::EVERYTHING;
use super::workshop::{Together, Workshop};
use super::{Build, RunError, hosts};
use crate::source::{Kind, Node, Source, Splice, Syntax, as_compiled, code, spliced};

/// What was never set is then never 0 by luck.
const POISONED: &str = "-ftrivial-auto-var-init=pattern";
const NO_RETURN: &str = "-fsanitize=return";

fn flags(shop: &Workshop) -> Result<String, RunError> {
    Ok(c::common_flags(shop)? + &c::checks(shop, &[BOUNDS, OVERFLOW, POISONED, NO_RETURN])?)
}

pub fn together(shop: &mut Workshop, texts: &[&str]) -> Result<Together, RunError> {
    let syntax = shop.language.syntax.expect("it is C or C++");
    let flags = flags(shop)?;
    let include = pattern!(r#"(?m)^[ \t]*# *include *[<"].*[>"]"#);
    let compiled = Vec::from_iter(
        texts
            .iter()
            .map(|text| as_compiled(code(text, Some(syntax), true))),
    );
    let includes = compiled.iter().flat_map(|text| include.find_iter(text));
    let mut includes = includes.map(|line| line.as_str()).unique().collect_vec();
    let everything = format!("#include <{EVERYTHING}>");
    if syntax == Syntax::Cpp {
        // One header stands for all of C++'s own, so that it may be precompiled.
        includes.retain(|line| line.contains(['.', '/']) && !line.contains(EVERYTHING));
        includes.insert(0, &everything);
    }
    let mut unit = includes.join("\n") + "\n";
    if let Some(stem) = &shop.settings.file_io {
        unit += &format!("#define STEM {stem:?}\n");
    }
    unit += include_str!("support/variants.h");
    let apart = |(index, text): (usize, &&str)| {
        let text = c::watched(shop, &include.replace_all(text, ""), &flags);
        kept_apart(&Source::parse(&text, syntax), index)
    };
    unit.extend(texts.iter().enumerate().map(apart));
    let numbers = Vec::from_iter((0..texts.len()).map(|index| index.to_string()));
    let entries = numbers
        .iter()
        .map(|number| format!("guohezu_{number}"))
        .join(", ");
    unit += &format!("PADDING(last)\n#line 1 \"host\"\nVARIANTS({entries})\n");
    shop.add(&shop.file, &unit)?;
    shop.text = includes.join("\n") + "\n" + &texts.concat();
    let files = format!("-w {}", shop.file);
    let (compiled, linking) = c::compile_checked(shop, &flags, &files, "-DHOST")?;
    let name = shop.executable(Build::Checked);
    let (host, with_host) = hosts::of_variants(shop, &name)?;
    let finished = c::link(shop, compiled, &format!("{linking} {with_host}"), &name)?;
    if !finished.is_success() {
        return Ok(Err(finished.stderr));
    }
    Ok(Ok((host, numbers)))
}

/// The variant under names of its own, and a function `guohezu_INDEX` that gives its status.
fn kept_apart(source: &Source, index: usize) -> String {
    let main = source.function("main");
    let is_void = main
        .and_then(|main| main.field("type"))
        .is_some_and(|kind| kind.text() == "void");
    // Only `main` itself may end without a return, and a variant's is called something else.
    let ending = main
        .filter(|_| !is_void)
        .map(|main| Splice::at(main.range().end - 1, ";return 0;"));
    let code = spliced(&source.text, &ending).unwrap_or_default();
    let code = format!("PADDING({index})\n#line 1 \"v{index}\"\n{code}\n");
    let defined = pattern!(r"# *define +(\w+)").captures_iter(&source.text);
    let mut macros = Vec::from_iter(defined.map(|found| found.extract::<1>().1[0]));
    let (mut text, mut call) = (String::new(), String::from("guohezu_main()"));
    if source.syntax == Syntax::Cpp {
        text = format!("namespace v{index} {{ {code} }}\n");
        call = format!("v{index}::{call}");
    } else {
        // C has no namespaces.
        let globals = source.nodes().filter(is_global).map(Node::text);
        let own = globals.filter(|&name| name != "main");
        for name in own.chain(["guohezu_main"]).unique() {
            text += &format!("#define {name} v{index}_{name}\n");
            macros.push(name);
        }
        text += &code;
        call = format!("v{index}_{call}");
    }
    text.extend(macros.iter().map(|name| format!("#undef {name}\n")));
    // A `main` that returns nothing leaves any status.
    let status = if is_void { ", 1" } else { "" };
    text + &format!("static int guohezu_{index}(void) {{ return {call}{status}; }}\n")
}

fn is_global(name: &Node) -> bool {
    let is_name = ["identifier", "type_identifier"].contains(&name.sort());
    let is_local = name
        .ancestors()
        .any(|outer| outer.sort() == "compound_statement" || outer.sort().starts_with("preproc_"));
    is_name && name.is_declared() && !is_local && name.within(Kind::Parameter).is_none()
}
