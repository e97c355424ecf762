//! Which of C++'s headers a source uses. Reading all of them is most of a compile.

use std::collections::{BTreeSet, HashSet};

use itertools::Itertools;

pub const EVERYTHING: &str = "bits/stdc++.h";
/// For where the compiler's own library has none.
pub const STAND_IN: (&str, &str) = ("judge/bits/stdc++.h", include_str!("support/stdc++.h"));

/// The names that learners use, by the header that declares them.
const HEADERS: [(&str, &str); 27] = [
    ("cstdio", "scanf printf puts getchar freopen stdin stdout"),
    ("cstring", "memset memcpy strlen"),
    ("cstdlib", "abs malloc calloc system exit"),
    ("climits", "INT_MAX INT_MIN LLONG_MAX"),
    ("iostream", "cin cout cerr endl ios"),
    ("cmath", "pow sqrt fabs"),
    (
        "algorithm",
        "max min sort swap fill fill_n reverse find lower_bound",
    ),
    ("utility", "pair make_pair"),
    ("vector", "vector"),
    ("string", "string"),
    ("queue", "queue priority_queue"),
    ("deque", "deque"),
    ("stack", "stack"),
    ("set", "set"),
    ("map", "map"),
    ("bitset", "bitset"),
    ("iomanip", "setw setprecision"),
    ("fstream", "ifstream ofstream"),
    ("functional", "function greater"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set"),
    ("array", "array"),
    ("tuple", "tuple make_tuple"),
    ("numeric", "accumulate iota"),
    ("limits", "numeric_limits"),
    ("sstream", "stringstream"),
    ("cctype", "isdigit"),
];
/// The first of those cost next to nothing.
const CHEAP: usize = 4;

pub fn declaring(name: &str) -> Option<&'static str> {
    let declares = |row: &(&str, &str)| row.1.split(' ').any(|known| known == name);
    HEADERS.into_iter().find(declares).map(|row| row.0)
}

/// The lines that include what `text` seems to use.
pub fn used_by(text: &str) -> String {
    let words: HashSet<&str> = text
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .collect();
    let is_used = |names: &str| names.split(' ').any(|name| words.contains(name));
    let used = HEADERS[CHEAP..].iter().filter(|row| is_used(row.1));
    let mut headers = HEADERS[..CHEAP].iter().chain(used).map(|row| row.0);
    format!("#include <{}>\n", headers.join(">\n#include <"))
}

/// The lines that include those costly standard headers before which `text` has nothing that could
/// change their meaning. Their order never does.
pub fn leading(text: &str) -> String {
    // A backslash, or its trigraph, may join the next line to a comment.
    let harmless = pattern!(
        r"\A\s*(?://[^\\?\r\n]*[\r\n]|/\*[^\\?]*?\*/|#[ \t]*include[ \t]*<([\w./+]+)>[ \t]*(?://[^\\?\r\n]*)?[\r\n])"
    );
    let of_c = pattern!(r"^c?(assert|ctype|float|limits|math|std(int|io|lib)|string|time)(\.h)?$");
    let (mut rest, mut costly) = (text, BTreeSet::new());
    while let Some(found) = harmless.captures(rest) {
        rest = &rest[found[0].len()..];
        match found.get(1).map(|name| name.as_str()) {
            Some(EVERYTHING) => return format!("#include <{EVERYTHING}>\n"),
            Some(name) if HEADERS[CHEAP..].iter().any(|(known, _)| *known == name) => {
                costly.insert(format!("#include <{name}>\n"));
            }
            Some(name) if !of_c.is_match(name) => break,
            _ => {}
        }
    }
    costly.into_iter().collect()
}
