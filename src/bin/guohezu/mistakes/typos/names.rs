//! A word is misspelt. The nearest of the language's, the library's, her own and the compiler's
//! suggestion takes its place.
//!
//!     retrun 0;    →    return 0;

use crate::mistakes::prelude::*;
use crate::run::CompileError;

const COMMON: &str = "if else for while return break continue abs max min pow";
const OF_C: &str = "int long char void double float unsigned signed short bool const static struct typedef \
                    switch case default do sizeof true false include define main using namespace std \
                    cin cout endl scanf printf freopen stdin stdout memset sqrt system \
                    string vector queue pair sort push push_back pop front empty size first second";
const OF_JAVA: &str = "int long char void double boolean final static public private class new import switch case \
                       do true false main String System out in print println printf Scanner nextInt nextLong \
                       Math Arrays fill length java util";
const OF_PYTHON: &str = "def elif in not and or import from global True False None print input range int map \
                         list split len append";
/// Many a variable's name is one letter from these.
const CALLED: [&str; 5] = ["abs", "max", "min", "pow", "len"];
const HEADERS: &str = "bits/stdc++.h iostream cstdio cstring cmath cstdlib algorithm vector queue iomanip \
                       string map set stdio.h string.h math.h stdlib.h stdbool.h";

pub fn fixes(source: &Source, error: &CompileError, line: u32) -> Vec<Fix> {
    let library = match source.syntax {
        Syntax::Python => OF_PYTHON,
        Syntax::Java => OF_JAVA,
        _ => OF_C,
    };
    let library = chain(COMMON.split(' '), library.split_whitespace()).collect_vec();
    let own = source.all(Kind::Name).filter(|name| name.is_declared());
    let suggested = captures!(r"did you mean '(\w+)'", &error.first).map(|[name]| name);
    // Her own names are the likelier.
    let known = chain!(own.map(Node::text), library.clone(), suggested)
        .unique()
        .collect_vec();
    let code = &source.code[source.line(line)];
    let uses = |word: &str| source.renaming(word, "").len();

    let mut fixes = Vec::from_iter(header(source, line));
    let words = pattern!(r"\b[A-Za-z_]\w*")
        .find_iter(code)
        .map(|word| word.as_str());
    // In a line that does not parse, a misspelt keyword may seem to be declared.
    for word in
        words.filter(|word| !library.contains(word) && (!known.contains(word) || uses(word) == 1))
    {
        let is_called = code.contains(&format!("{word}("));
        // Every name of one letter is as near to another as any.
        let reach = usize::from(word.len() > 1 || uses(word) == 1) + usize::from(word.len() > 4);
        let mut others = known.clone();
        others.retain(|other| {
            *other != word
                && distance(word, other) <= reach
                && (is_called || !CALLED.contains(other))
        });
        let nearest = others
            .into_iter()
            .min_set_by_key(|other| distance(word, other));
        fixes.extend(nearest.iter().map(|new| respelt(source, word, new)));

        for (first, rest) in (1..word.len()).map(|place| word.split_at(place)) {
            if library.contains(&first) && (uses(rest) > 0 || known.contains(&rest) || rest == "0")
            {
                let why = text!(
                    "`{word}` is two words, and needs a space after {first}.",
                    "`{word}` 是两个词，{first} 后面要有空格。"
                );
                fixes.push(Fix::new(
                    why,
                    source.renaming(word, &format!("{first} {rest}")),
                ));
            }
        }
    }
    fixes
}

fn distance(a: &str, b: &str) -> usize {
    strsim::damerau_levenshtein(&a.to_lowercase(), &b.to_lowercase())
}

fn respelt(source: &Source, word: &str, new: &str) -> Fix {
    let why = if word.eq_ignore_ascii_case(new) {
        text!(
            "Capitals matter: `{word}` and {new} are two names.",
            "大小写要一致：`{word}` 和 {new} 是两个不同的名字。"
        )
    } else {
        text!(
            "The compiler knows no `{word}` here. The nearest word that it knows is {new}.",
            "编译器在这里不认识 `{word}`，拼写最接近的是 {new}。"
        )
    };
    Fix::new(why, source.renaming(word, new))
}

fn header(source: &Source, line: u32) -> Option<Fix> {
    let own = source.line(line);
    let [whole, old] = captures!(
        r"include *([^\w\s]* *(\w[\w./\\+ ]*)[^\w\s/]*)",
        &source.text[own.clone()]
    )?;
    let nearest = HEADERS
        .split_whitespace()
        .min_by_key(|header| distance(old, header))?;
    let why = text!(
        "The header must be written exactly so: <{nearest}>.",
        "头文件写错了，应该是 <{nearest}>。"
    );
    let start = own.start + source.text[own].rfind(whole)?;
    let splice = Splice::new(start..start + whole.len(), format!("<{nearest}>"));
    (2 * distance(old, nearest) < nearest.len()).then(|| Fix::new(why, [splice]))
}
